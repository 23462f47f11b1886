//! The bitboard position, held against the plain rules.

use plyground::internals::core::{Move, Random, Score};
use plyground::internals::games::konane::SearchState;
use plyground::internals::games::konane::bitboard::{Bits, Narrow, Wide};
use plyground::internals::traits::{PLY, Rules, Scope, Searchable};

use crate::support::{konane, miscoloured, traditional};

fn follows_the_rules<B: Bits>(sizes: &[(usize, usize)], games: usize) {
    let mut random = Random::new(1);
    for (&(width, height), game) in sizes.iter().flat_map(|size| (0..games).map(move |game| (size, game))) {
        let rules = [traditional, konane][game % 2](width, height);
        let mut board = if game % 4 < 2 { rules.start() } else { miscoloured(rules, 5, &mut random) };
        let mut position = SearchState::<B>::new(rules);
        position.load(&board);
        loop {
            let mut legal = rules.moves(&board);
            assert_eq!(position.bounds().upper == Score::loss_in(0), legal.is_empty(), "{board:?}");
            if legal.is_empty() {
                break;
            }
            let mut candidates = Vec::new();
            position.moves([Scope::Sound, Scope::Promising][random.below(2)], 4 * PLY, &mut candidates);
            let mut listed: Vec<Move> = candidates.iter().map(|candidate| candidate.mv).collect();
            listed.sort();
            legal.sort();
            assert_eq!(listed, legal, "{board:?}");

            let (mv, before) = (legal[random.below(legal.len())], (position.key(), position.evaluate()));
            position.play(mv);
            assert_ne!(position.key(), before.0);
            position.undo(mv);
            assert_eq!((position.key(), position.evaluate()), before);
            position.play(mv);
            board = rules.after(&board, mv);
        }
    }
}

#[test]
fn one_word_follows_the_rules() {
    follows_the_rules::<Narrow>(&[(4, 4), (6, 4), (4, 8), (6, 6), (8, 6), (8, 8)], 40);
    follows_the_rules::<Narrow>(&[(5, 4), (4, 5), (5, 5), (5, 7), (7, 6), (7, 7), (8, 7)], 40);
}

#[test]
fn wide_boards_follow_the_rules() {
    follows_the_rules::<Wide>(&[(8, 8), (10, 4), (4, 20), (20, 6), (12, 12), (20, 20)], 8);
    follows_the_rules::<Wide>(&[(9, 9), (9, 10), (9, 11), (14, 17), (19, 19)], 8);
}
