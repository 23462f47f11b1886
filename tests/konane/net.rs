//! The learned evaluation: its fast paths, its symmetry, and its judgement.

use plyground::internals::core::{Board, Random};
use plyground::internals::games::konane::bitboard::{Bits, Narrow, Stones, Wide};
use plyground::internals::games::konane::eval::cache::SHIPPED_WEIGHTS;
use plyground::internals::games::konane::eval::network::*;
use plyground::internals::games::konane::eval::window::{SPAN, Window};
use plyground::internals::games::konane::eval::{Evaluation, Judgement, MoveRatio, Net};
use plyground::internals::games::konane::{Konane, Opening};
use plyground::internals::traits::Rules;

use crate::support::{ending, images, konane, miscoloured, random_game};

/// The network's judgement with nothing remembered and nothing incremental.
fn from_scratch(board: &Board, reader: &Reader, head: &Head) -> Judgement {
    let (stones, mut pool) = (Stones::<Wide>::new(board), Pool::EMPTY);
    let [right, bottom] = [board.grid.width(), board.grid.height()].map(|side| side - SPAN);
    for (x, y) in (0..bottom.max(1)).flat_map(|y| (0..right.max(1)).map(move |x| (x, y))) {
        pool.add([0, 1, 2, 3].map(|corner| {
            let start = ((x + corner % 2).min(right), (y + corner / 2).min(bottom));
            reader.read(Window::at(&stones, board.grid, start))[3 - corner]
        }));
    }
    head.judge(&pool, counts(&stones))
}

fn agrees_with_the_plain_network<B: Bits>(sizes: &[(usize, usize)]) {
    let (reader, head, mut random) =
        (Reader::new(SHIPPED_WEIGHTS), Head::new(SHIPPED_WEIGHTS), Random::new(1));
    for &(width, height) in sizes {
        let rules = Konane::new(width, height, Opening::Traditional).unwrap();
        let mut net = Net::<B>::new(rules.grid);
        for start in [usize::from(u16::MAX), 10, 2, 1].map(|rarity| miscoloured(rules, rarity, &mut random)) {
            for board in random_game(rules, start, &mut random) {
                assert_eq!(
                    net.judge(&Stones::new(&board)),
                    from_scratch(&board, &reader, &head),
                    "{board:?}"
                );
            }
        }
    }
}

#[test]
fn remembered_windows_give_what_the_plain_network_does() {
    agrees_with_the_plain_network::<Narrow>(&[(4, 4), (8, 4), (4, 6), (6, 6), (6, 8), (8, 8)]);
    agrees_with_the_plain_network::<Wide>(&[(10, 4), (4, 20), (12, 12), (20, 6), (20, 20)]);
    agrees_with_the_plain_network::<Narrow>(&[(5, 4), (5, 5), (6, 7), (7, 7), (7, 8)]);
    agrees_with_the_plain_network::<Wide>(&[(9, 9), (9, 10), (5, 19), (19, 7)]);
}

#[test]
fn mirror_images_are_worth_the_same() {
    let mut random = Random::new(2);
    for rules in [konane(8, 8), konane(7, 7), konane(5, 7), konane(7, 6)] {
        let mut net = Net::<Narrow>::new(rules.grid);
        for start in [rules.start(), miscoloured(rules, 6, &mut random)] {
            for board in random_game(rules, start, &mut random) {
                let points = net.evaluate(&Stones::new(&board));
                assert!(
                    images(&board).all(|image| net.evaluate(&Stones::new(&image)) == points),
                    "{board:?}"
                );
            }
        }
    }
}

#[test]
fn the_network_names_the_winner_more_often_than_the_move_ratio_on_and_off_the_pattern() {
    [konane(6, 6), konane(5, 7), konane(7, 7), konane(6, 7)].into_iter().for_each(beats_the_move_ratio);
}

fn beats_the_move_ratio(rules: Konane) {
    let (mut net, mut random) = (Net::<Narrow>::new(rules.grid), Random::new(3));
    for rarity in [usize::from(u16::MAX), 8] {
        let (mut by_net, mut by_ratio) = (0, 0);
        for _ in 0..80 {
            let game = random_game(rules, miscoloured(rules, rarity, &mut random), &mut random);
            for (board, plies) in ending(rules, game).skip(1) {
                let (stones, wins) = (Stones::new(&board), plies % 2 == 1);
                by_net += u32::from((net.evaluate(&stones).points > 0) == wins);
                by_ratio += u32::from((MoveRatio.evaluate(&stones).points > 0) == wins);
            }
        }
        assert!(
            by_net > by_ratio,
            "{by_net} against {by_ratio} on {rules}, one stone in {rarity} miscoloured"
        );
    }
}
