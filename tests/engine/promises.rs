//! The distance of a proved win, along whole games.

use plyground::internals::core::Random;
use plyground::{Engine, Limits, Proof};

use crate::support::game;

#[derive(Clone, Copy, Debug)]
enum Defence {
    Slowest,
    /// Half of its moves are random.
    Careless,
}

/// Plays `limits` against a weak level until it proves a win, and against `defence` from then on.
/// Returns the distances that it promised, which the rules then bore out; none if it did not win.
fn promises(variant: &str, limits: Limits, defence: Defence, seed: u64) -> Vec<u32> {
    let (mut game, mut random, mut promised) = (game(variant), Random::new(seed), Vec::new());
    let (mut attacker, mut defender, side) = (Engine::new(), Engine::new(), game.turn());
    while game.outcome().is_none() {
        let seed = random.bits();
        // Kōnane's openings would hardly vary by themselves.
        let is_random = match defence {
            Defence::Careless if !promised.is_empty() => game.turn() != side && random.below(2) == 0,
            _ => game.history().len() < 2 && variant.starts_with("konane"),
        };
        let name = if is_random {
            game.legal_moves().swap_remove(random.below(game.legal_moves().len())).name
        } else if game.turn() == side {
            let best = attacker.best_move(&game, &limits.seed(seed)).unwrap();
            match (best.proof, promised.last()) {
                (Some(Proof::Win { plies }), last) if last.is_none_or(|&last| plies < last) => {
                    promised.push(plies)
                }
                (_, None) => {}
                _ => panic!(
                    "{best:?} after {promised:?}, against {defence:?}: {variant} {}",
                    game.history().join(" ")
                ),
            }
            best.name
        } else {
            let reply = match defence {
                _ if promised.is_empty() => Limits::new().level(5),
                Defence::Slowest => Limits::new().nodes(10_000),
                Defence::Careless => Limits::new().level(2),
            };
            defender.best_move(&game, &reply.seed(seed)).unwrap().name
        };
        game.play(&name).unwrap();
    }
    assert!(promised.is_empty() || game.outcome().unwrap().winner == Some(side));
    promised
}

fn check(variant: &str, limits: Limits, games: u64) {
    let defences = [Defence::Slowest, Defence::Careless];
    let longest = (0..games)
        .filter_map(|seed| promises(variant, limits, defences[seed as usize % 2], seed).first().copied());
    assert!(longest.max() >= Some(7), "{variant} tests no long win");
}

#[test]
fn the_distance_falls_with_every_move_in_k_in_a_row() {
    check("gomoku", Limits::new().nodes(8_000), 8);
    check("mnk:7x6x4", Limits::new().nodes(8_000), 8);
    check("gomoku", Limits::new().level(6), 4);
}

#[test]
fn the_distance_falls_with_every_move_in_konane() {
    check("konane:6x6", Limits::new().nodes(30_000), 8);
    check("konane:8x8", Limits::new().nodes(30_000), 6);
    check("konane:10x6", Limits::new().nodes(30_000), 4);
}

#[test]
#[ignore = "takes minutes"]
fn the_distance_falls_in_hundreds_of_games() {
    let cases = [
        ("gomoku", 4_000),
        ("gomoku", 40_000),
        ("mnk:15x15x5:exact", 15_000),
        ("mnk:8x8x5", 15_000),
        ("mnk:6x5x4", 20_000),
        ("konane:6x6", 20_000),
        ("konane:8x8", 100_000),
        ("konane:10x10", 40_000),
    ];
    let broken = cases.map(|(variant, nodes)| {
        let play = |seed| {
            promises(
                variant,
                Limits::new().nodes(nodes),
                [Defence::Slowest, Defence::Careless][seed as usize % 2],
                seed,
            )
        };
        (100..130).filter(|&seed| std::panic::catch_unwind(|| play(seed)).is_err()).count()
    });
    assert_eq!(broken, [0; 8]);
}

#[test]
fn a_fresh_engine_spends_its_budget_on_a_shorter_win() {
    let mut game = game("gomoku");
    "j8 i8 i7 h6 k7 j7 l6 m5 k6 k5 l8 m6".split(' ').for_each(|name| drop(game.play(name).unwrap()));
    // The first win to be proved takes 17 plies, and a moment's search brings that to 13.
    let best = Engine::new().best_move(&game, &Limits::new().nodes(450_000).seed(1)).unwrap();
    assert!(matches!(best.proof, Some(Proof::Win { plies: ..=11 })), "{best:?}");
}
