//! What every family must satisfy, on seeded random games.

use plyground::internals::core::{Board, Move, Random, Score, scramble};
use plyground::internals::games::clobber;
use plyground::internals::games::konane::bitboard::{Narrow, Wide};
use plyground::internals::games::konane::{self, Konane};
use plyground::internals::games::mnk::{self, Mnk};
use plyground::internals::search::alphabeta::AlphaBeta;
use plyground::internals::search::query::{Mode, Query, Search};
use plyground::internals::session::{Position, Variant};
use plyground::internals::traits::{Bounds, Candidate, Fuel, PLY, Parameter, Phase, Scope, Searchable};
use plyground::{Chances, Engine, Format, Game, Limits, Proof, Record};

use crate::support::{Minimax, action_names, random_ending, random_game, random_whole_game};

/// Runs each check on each of a family's variants: any for most, `small` where games are solved.
macro_rules! conform {
    ($family:ident, $make:expr, small: $small:expr, large: $large:expr) => {
        mod $family {
            use super::*;
            conform!(@each [&$small[..], &$large[..]].concat(), $make => undo_and_redo_restore_the_game,
                text_round_trips, the_description_is_true, a_readers_quick_check_equals_the_plain_one,
                incremental_state_equals_loaded_state, alpha_beta_equals_minimax_at_a_depth,
                a_paused_search_equals_an_unpaused_one, chances_sum_to_one);
            conform!(@each $small, $make => bounds_and_sound_moves_keep_the_score,
                exact_alpha_beta_equals_minimax, the_engine_plays_endings_perfectly,
                proofs_under_tight_limits_hold);
        }
    };
    (@each $variants:expr, $make:expr => $($check:ident),*) => {$(
        #[test]
        fn $check() {
            for (seed, name) in (1..).zip($variants) {
                let variant = name.parse().unwrap();
                super::$check(name, || $make(variant), &mut Random::new(seed));
            }
        }
    )*};
}

conform!(k_in_a_row, mnk_position,
    small: ["mnk:3x3x3", "mnk:4x3x3", "mnk:4x4x4", "mnk:5x3x3:exact", "mnk:2x7x3:exact", "mnk:5x5x4", "mnk:6x4x5"],
    large: ["mnk:9x9x5:exact", "mnk:10x9x5:renju", "mnk:15x15x5", "mnk:20x7x6", "mnk:20x20x20",
        "mnk:9x9x5:swap2", "mnk:9x11x5:exact:swap2", "mnk:9x9x5:renju:swap2", "mnk:15x15x5:renju:taraguchi10",
        "mnk:15x15x5:renju:soosyrv8"]);
conform!(narrow_konane, konane_position::<Narrow>,
    small: ["konane:4x4", "konane:4x4:traditional", "konane:6x4", "konane:6x6",
        "konane:5x4:traditional", "konane:5x5:traditional", "konane:5x7:traditional"],
    large: ["konane:8x8:traditional", "konane:4x8", "konane:7x7:traditional", "konane:7x8:traditional"]);
conform!(wide_konane, konane_position::<Wide>,
    small: ["konane:10x4", "konane:4x10:traditional", "konane:9x5:traditional"],
    large: ["konane:12x10:traditional", "konane:20x20", "konane:9x11:traditional", "konane:13x20:traditional"]);
conform!(toy_clobber, |variant: Variant| clobber::SearchState::new(variant.downcast().unwrap()),
    small: ["clobber:3x2", "clobber:4x3", "clobber:5x4"],
    large: ["clobber:8x8"]);

fn mnk_position(variant: Variant) -> impl Searchable {
    let Some(rules) = variant.downcast::<Mnk>() else { panic!("{variant} is of another family") };
    mnk::SearchState::new(rules)
}

fn konane_position<B: konane::bitboard::Bits>(variant: Variant) -> impl Searchable {
    let Some(rules) = variant.downcast::<Konane>() else { panic!("{variant} is of another family") };
    konane::SearchState::<B>::new(rules)
}

fn loaded<P: Searchable>(make: impl Fn() -> P, position: &Position) -> P {
    let mut searchable = make();
    searchable.load(position.board());
    searchable
}

fn sound_moves(searchable: &mut impl Searchable) -> Vec<Move> {
    let mut candidates = Vec::new();
    assert_eq!(searchable.moves(Scope::Sound, PLY, &mut candidates), Scope::Sound);
    candidates.iter().map(|candidate| candidate.mv).collect()
}

/// Searches with a pause after every `slice` nodes. Returns the score, the best move and the nodes.
fn search(
    searchable: impl Searchable,
    board: &Board,
    query: Query,
    slice: u64,
) -> (Score, Option<Move>, u64) {
    let (mut search, mut fuel) = (AlphaBeta::new(searchable), Fuel::new(0));
    search.reserve(1 << 16);
    search.load(board);
    search.start(query);
    loop {
        fuel.allowance = fuel.burned.saturating_add(slice);
        if let Some(score) = search.resume(&mut fuel) {
            return (score, search.leader().map(|(mv, _)| mv), fuel.burned);
        }
    }
}

/// Whether `proof` has the result of the `exact` score, and a distance that holds.
pub fn holds(proof: Proof, exact: Score) -> bool {
    match proof {
        Proof::Win { plies } => exact >= Score::win_in(plies),
        Proof::Draw => exact == Score::DRAW,
        Proof::Loss { plies } => exact <= Score::loss_in(plies),
    }
}

fn undo_and_redo_restore_the_game<P>(variant: &str, _: impl Fn() -> P, random: &mut Random) {
    let view =
        |game: &Game| (game.position(), game.history(), game.legal_moves(), game.outcome(), game.seat());
    let mut game = Game::new(variant).unwrap();
    let mut views = vec![view(&game)];
    while game.outcome().is_none() {
        let names = action_names(&game);
        game.play(&names[random.below(names.len())]).unwrap();
        views.push(view(&game));
    }
    for expected in views.iter().rev().skip(1) {
        assert!(game.undo());
        assert_eq!(&view(&game), expected);
    }
    assert!(!game.undo());
    for expected in &views[1..] {
        assert!(game.redo());
        assert_eq!(&view(&game), expected);
    }
    assert!(!game.redo());
}

fn text_round_trips<P>(variant: &str, _: impl Fn() -> P, random: &mut Random) {
    for position in random_whole_game(variant, random) {
        assert_eq!(position.to_string().parse(), Ok(position.clone()));
        for mv in position.moves().into_iter().step_by(37) {
            assert_eq!(position.read_move(&mv.name(position.board().grid)), Ok(mv));
        }
    }
}

fn a_readers_quick_check_equals_the_plain_one<P>(name: &str, _: impl Fn() -> P, random: &mut Random) {
    let mut position: Position = name.parse().unwrap();
    loop {
        let actions = position.actions();
        let Some(&last) = actions.get(random.below(actions.len())) else { return };
        position = position.after(last);
        let legal = position.actions();
        for action in actions {
            assert_eq!(position.check_after(last, action).is_ok(), legal.contains(&action), "{position}");
        }
    }
}

fn the_description_is_true<P>(name: &str, _: impl Fn() -> P, random: &mut Random) {
    let variant: Variant = name.parse().unwrap();
    let (description, mut game) = (variant.describe(), Game::new(name).unwrap());
    while game.outcome().is_none() {
        let (names, jumps) =
            (action_names(&game), description.moves_stones && game.now().phase() == Phase::Playing);
        assert_eq!(game.play(&names[random.below(names.len())]).unwrap().from.is_some(), jumps);
    }
    assert!(description.draws || game.outcome().unwrap().winner.is_some());
    for format in [Format::Text, Format::Sgf, Format::Psq] {
        let read = game.to_record(format).ok().map(|file| Record::read(file.as_bytes()).unwrap().game);
        assert_eq!(read.as_ref(), description.formats.contains(&format).then_some(&game), "{name}");
    }
    assert!(description.features.iter().all(|name| variant.feature(name).is_some()));
    for preset in description.presets {
        assert_eq!(Game::new(&preset.variant).unwrap().variant(), preset.variant);
    }
    for Parameter { name, choices, .. } in description.parameters {
        assert_eq!(variant.with(name, "none such"), None);
        for choice in choices {
            let changed = variant.with(name, &choice).unwrap();
            assert_eq!(changed.to_string().parse(), Ok(changed));
            let parameters = changed.describe().parameters;
            assert!(
                parameters.iter().all(|parameter| parameter.choices.contains(&parameter.value)),
                "{changed}"
            );
            assert!(parameters.iter().any(|parameter| parameter.name == name && parameter.value == choice));
        }
    }
}

fn incremental_state_equals_loaded_state<P: Searchable>(
    variant: &str,
    make: impl Fn() -> P,
    random: &mut Random,
) {
    let view = |searchable: &mut P| {
        let Bounds { lower, upper } = searchable.bounds();
        (searchable.key(), lower, upper, (lower < upper).then(|| searchable.evaluate()))
    };
    let mut position = variant.parse::<Position>().unwrap().without_opening();
    let (mut running, mut fresh, mut trail) = (loaded(&make, &position), make(), Vec::new());
    while position.ending().is_none() {
        fresh.load(position.board());
        assert_eq!(view(&mut running), view(&mut fresh), "{position}");
        let moves = position.moves();
        let mv = moves[random.below(moves.len())];
        trail.push((mv, view(&mut running)));
        running.play(mv);
        position = position.after(mv);
    }
    assert_eq!(running.bounds(), Bounds::exactly(Minimax::default().score(&position)));
    for (mv, before) in trail.into_iter().rev() {
        running.undo(mv);
        assert_eq!(view(&mut running), before);
    }
}

fn bounds_and_sound_moves_keep_the_score<P: Searchable>(
    variant: &str,
    make: impl Fn() -> P,
    random: &mut Random,
) {
    let mut minimax = Minimax::default();
    for _ in 0..30 {
        let position = random_ending(variant, random);
        let (exact, mut searchable) = (minimax.score(&position), loaded(&make, &position));
        let Bounds { lower, upper } = searchable.bounds();
        assert!(lower <= exact && exact <= upper, "{position}");
        let moves = sound_moves(&mut searchable);
        assert!(moves.iter().all(|mv| position.moves().contains(mv)), "{position}");
        let best = moves.iter().map(|&mv| minimax.score(&position.after(mv)).for_parent()).max();
        assert_eq!(best, Some(exact), "{position}");
    }
}

/// A game with nothing selective about it but its patience, whose keys differ from ply to ply.
struct Plain<P>(P, u64, usize);

impl<P: Searchable> Searchable for Plain<P> {
    const ASPIRATION: i32 = P::ASPIRATION;

    fn load(&mut self, board: &Board) {
        self.0.load(board);
    }
    fn key(&self) -> u64 {
        self.0.key() ^ scramble(self.1)
    }
    fn play(&mut self, mv: Move) {
        self.0.play(mv);
        self.1 += 1;
    }
    fn undo(&mut self, mv: Move) {
        self.0.undo(mv);
        self.1 -= 1;
    }
    fn bounds(&self) -> Bounds {
        Some(self.0.bounds()).filter(|bounds| bounds.lower == bounds.upper).unwrap_or(Bounds::OPEN)
    }
    fn evaluate(&mut self) -> Score {
        self.0.evaluate()
    }
    fn moves(&mut self, _: Scope, depth: i32, out: &mut Vec<Candidate>) -> Scope {
        self.0.moves(Scope::Sound, depth, out)
    }
    fn patience(&self, _: i32) -> usize {
        self.2
    }
    fn chances(&mut self, estimate: Score) -> Chances {
        self.0.chances(estimate)
    }
    fn nodes_per_second(&self) -> u64 {
        self.0.nodes_per_second()
    }
}

fn best_of(searchable: &mut impl Searchable, moves: &[Move], depth: u32) -> Score {
    let score = |&mv: &Move| {
        searchable.play(mv);
        let score = match searchable.bounds() {
            Bounds { lower, upper } if lower == upper => lower,
            _ if depth == 1 => searchable.evaluate(),
            _ => {
                let replies = sound_moves(searchable);
                best_of(searchable, &replies, depth - 1)
            }
        };
        searchable.undo(mv);
        score.for_parent()
    };
    moves.iter().map(score).max().unwrap()
}

fn alpha_beta_equals_minimax_at_a_depth<P: Searchable>(
    variant: &str,
    make: impl Fn() -> P,
    random: &mut Random,
) {
    for _ in 0..4 {
        let positions = random_game(variant, random);
        let position = &positions[random.below(positions.len() - 1)];
        let (moves, plain) = (position.moves(), || Plain(loaded(&make, position), 0, usize::MAX));
        let depth = if position.board().grid.area() <= 25 { 4 } else { 2 };
        let (score, ..) = search(plain(), position.board(), Query::open(&moves, depth), u64::MAX);
        assert_eq!(score, best_of(&mut plain(), &moves, depth), "{position}");
    }
}

fn exact_alpha_beta_equals_minimax<P: Searchable>(variant: &str, make: impl Fn() -> P, random: &mut Random) {
    let mut minimax = Minimax::default();
    for _ in 0..20 {
        let position = random_ending(variant, random);
        let moves = position.moves();
        let query = Query { mode: Mode::Exact, ..Query::open(&moves, 1) };
        assert_eq!(
            search(make(), position.board(), query, u64::MAX).0,
            minimax.score(&position),
            "{position}"
        );
    }
}

#[test]
fn a_node_that_is_given_up_proves_nothing() {
    let (variant, mut random, mut minimax) = ("konane:6x6", Random::new(1), Minimax::default());
    let (mut proofs, mut guesses) = (0, 0);
    for _ in 0..200 {
        let position = random_ending(variant, &mut random);
        let (moves, exact) = (position.moves(), minimax.score(&position));
        let impatient = Plain(konane_position::<Narrow>(variant.parse().unwrap()), 0, 1);
        let query = Query { alpha: Score::DRAW, beta: Score::DRAW + 1, ..Query::open(&moves, 36) };
        let (score, ..) = search(impatient, position.board(), query, u64::MAX);
        assert!(score.proof().is_none_or(|proof| holds(proof, exact)), "{position}");
        *if score.is_decisive() { &mut proofs } else { &mut guesses } += 1;
    }
    assert!(proofs > 10 && guesses > 10, "{proofs} proofs and {guesses} guesses");
}

fn a_paused_search_equals_an_unpaused_one<P: Searchable>(
    variant: &str,
    make: impl Fn() -> P,
    random: &mut Random,
) {
    let positions = random_game(variant, random);
    let position = &positions[positions.len() / 4];
    let moves = position.moves();
    // Deep enough for extensions, where that is quick.
    let depth = if position.board().grid.area() <= 64 { 5 } else { 3 };
    let sliced = |slice| search(make(), position.board(), Query::open(&moves, depth), slice);
    for slice in [1, 7, 256] {
        assert_eq!(sliced(slice), sliced(u64::MAX), "{position}");
    }
}

fn chances_sum_to_one<P: Searchable>(variant: &str, make: impl Fn() -> P, random: &mut Random) {
    let positions = random_game(variant, random);
    let mut searchable = loaded(make, &positions[positions.len() / 3]);
    for estimate in [-20_000, -500, -1, 0, 80, 3_000, 20_000] {
        let Chances { win, draw, loss } = searchable.chances(Score(estimate));
        assert!([win, draw, loss].iter().all(|chance| (0.0..=1.0).contains(chance)), "{variant}: {estimate}");
        assert!((win + draw + loss - 1.0).abs() < 1e-5, "{variant}: {estimate}");
    }
}

fn the_engine_plays_endings_perfectly<P>(variant: &str, _: impl Fn() -> P, random: &mut Random) {
    let (mut engine, mut minimax) = (Engine::new(), Minimax::default());
    for seed in 0..20 {
        let position = random_ending(variant, random);
        let (game, limits) = (Game::starting_at(position.clone()), Limits::new().seed(seed));
        let exact = minimax.score(&position);
        let mut score_of =
            |name: &str| minimax.score(&position.after(position.read_move(name).unwrap())).for_parent();

        let best = engine.best_move(&game, &limits).unwrap();
        assert_eq!((score_of(&best.name), best.proof.map(Score::from)), (exact, Some(exact)), "{position}");
        assert!(holds(engine.solve(&game, &limits).unwrap().unwrap(), exact), "{position}");
        let every = engine.analyse(&game, &limits).unwrap();
        assert_eq!(every.len(), position.moves().len(), "{position}");
        assert!(every.is_sorted_by_key(|entry| -score_of(&entry.name)), "{position}");
        for entry in every {
            assert_eq!(
                entry.proof.map(Score::from),
                Some(score_of(&entry.name)),
                "{position}: {}",
                entry.name
            );
        }
    }
}

fn proofs_under_tight_limits_hold<P>(variant: &str, _: impl Fn() -> P, random: &mut Random) {
    let (mut engine, mut minimax) = (Engine::with_memory(1 << 12), Minimax::default());
    for seed in 0..150 {
        let position = random_ending(variant, random);
        let game = Game::starting_at(position.clone());
        let limits = match Limits::new().seed(seed) {
            limits if seed % 3 == 0 => limits.depth(1 + random.below(6) as u32),
            limits if seed % 3 == 1 => limits.nodes(random.below(1500) as u64),
            limits => limits.level(1 + random.below(7) as u32),
        };
        let exact = minimax.score(&position);
        assert!(engine.solve(&game, &limits).unwrap().is_none_or(|proof| holds(proof, exact)), "{position}");
        let best = engine.best_move(&game, &limits).unwrap();
        assert!(best.proof.is_none_or(|proof| holds(proof, exact)), "{position}: {best:?}");
        for entry in engine.analyse(&game, &limits).unwrap().into_iter().chain([best]) {
            let exact = minimax.score(&position.after(position.read_move(&entry.name).unwrap())).for_parent();
            assert!(entry.proof.is_none_or(|proof| holds(proof, exact)), "{position}: {entry:?}");
            let mut replay = game.clone();
            assert!(entry.line.iter().all(|name| replay.play(name).is_ok()), "{position}: {entry:?}");
        }
    }
}
