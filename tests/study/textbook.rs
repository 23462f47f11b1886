//! The textbook searches, held against known counts and values.

use plyground::internals::core::{Random, Tally};
use plyground::internals::study::textbook::{
    Algorithm, Choice, Contestant, Event, Order, Textbook, evaluations, mix, named, play_pair,
};

use crate::{finish, position};

/// Asks a `question` about the tree of `root`.
pub fn ask<T>(root: &str, depth: u32, evaluation: &str, question: impl AsyncFnOnce(&mut Textbook) -> T) -> T {
    let root = position(root);
    let mut evaluation = named(root.variant(), evaluation).unwrap();
    finish(async |meter| question(&mut Textbook::new(&root, depth, &mut evaluation, meter).unwrap()).await)
}

fn choose(root: &str, depth: u32, evaluation: &str, algorithm: Algorithm, order: Order) -> Option<Choice> {
    ask(root, depth, evaluation, async |tree| tree.choose(algorithm, order).await)
}

fn nodes(root: &str, depth: u32, evaluation: &str, algorithm: Algorithm, order: Order) -> u64 {
    choose(root, depth, evaluation, algorithm, order).unwrap().nodes
}

fn minimal_tree(root: &str, depth: u32, evaluation: &str) -> u64 {
    ask(root, depth, evaluation, async |tree| tree.minimal_tree().await).unwrap()
}

fn worth(board: &str, evaluation: &str) -> i32 {
    let position = position(board);
    mix(position.variant(), evaluation).unwrap()(position.board())
}

#[test]
fn tic_tac_toe_has_its_known_counts() {
    let [minimax, alpha_beta, table] = [Algorithm::Minimax, Algorithm::AlphaBeta, Algorithm::Table]
        .map(|algorithm| nodes("tictactoe", 9, "lines", algorithm, Order::Reading));
    assert_eq!((minimax, alpha_beta), (549_946, 18_297));
    assert!(table < alpha_beta / 2, "{table}");
}

#[test]
fn minimax_visits_every_sequence_of_moves() {
    let all: u64 = (0..=4).map(|depth| position("konane:6x6").perft(depth)).sum();
    assert_eq!(nodes("konane:6x6", 4, "stones", Algorithm::Minimax, Order::Reading), all);
}

/// The classic example: open lines, two plies deep, make the centre worth 1, a corner -1, an edge -2.
#[test]
fn open_lines_give_the_values_of_the_textbooks() {
    let trace =
        ask("tictactoe", 2, "lines", async |tree| tree.trace(Algorithm::Minimax, Order::Reading).await);
    let returned = trace.unwrap().steps.into_iter().filter(|step| step.event == Event::Return);
    assert_eq!(
        Vec::from_iter(returned.map(|step| step.value as i32)),
        [-1, -2, -1, -2, 1, -2, -1, -2, -1, 1]
    );
}

/// No game of tic-tac-toe ends within four plies, so up to there the nodes of a level are alike.
#[test]
fn best_first_visits_the_minimal_tree_of_knuth_and_moore() {
    let levels = [1, 9, 9 + 8 - 1, 9 * 7 + 8 - 1, 9 * 7 + 8 * 6 - 1];
    for depth in 1..=4 {
        let expected: u64 = levels[..=depth as usize].iter().sum();
        assert_eq!(minimal_tree("tictactoe", depth, "lines"), expected);
        assert_eq!(nodes("tictactoe", depth, "lines", Algorithm::AlphaBeta, Order::BestFirst), expected);
    }
}

#[test]
fn in_an_uneven_tree_some_order_reaches_the_minimal_tree_and_none_beats_it() {
    for (root, depth, evaluation) in [("mnk:3x3x3 xo./.x./o.. x", 5, "lines"), ("konane:4x4", 4, "mobility")]
    {
        let shuffled = |seed| Order::Shuffled(Random::new(seed));
        let counts =
            (0..3000).map(|seed| nodes(root, depth, evaluation, Algorithm::AlphaBeta, shuffled(seed)));
        assert_eq!(counts.min(), Some(minimal_tree(root, depth, evaluation)), "{root}");
    }
}

#[test]
fn each_konane_feature_counts_what_its_name_says() {
    // Dark: a4-c4 and a4-e4, and the corners a4 and f1. Light: b4 and d4 on the edge, and no move.
    let board = "konane:6x4 bw.w../....../..b.../.b...b b";
    let features = ["stones", "edges", "corners", "mobility", "movable"];
    assert_eq!(features.map(|name| worth(board, name)), [4 - 2, 3 - 2, 2, 2, 1]);
}

#[test]
fn each_feature_of_k_in_a_row_counts_what_its_name_says() {
    // Open to x: the top row, the middle row and column, and the long diagonal through a3.
    // Open to o: the bottom row and the right column. The left column and a1's diagonal are dead.
    let board = "mnk:3x3x3 x../.x./o.. o";
    let features = ["lines", "threats", "near-threats", "centre"];
    assert_eq!(features.map(|name| worth(board, name)), [2 - 5, -1, 1 - 3, -1]);
}

#[test]
fn a_mix_is_the_weighted_sum_of_its_features() {
    let board = "konane:6x4 bw.w../....../..b.../.b...b b";
    assert_eq!(worth(board, "stones:3, corners:-10,movable"), 3 * 2 - 10 * 2 + 1);
    assert_eq!(worth(board, "results"), 0);
    let variant = position(board).variant();
    assert!(evaluations(variant).iter().all(|name| named(variant, name).is_ok()));
    for (text, cause) in [
        ("lines", "\"lines\" is not an evaluation of konane:6x4; try mobility, movable"),
        ("", "\"\" is not an evaluation"),
        ("stones:1.5", "\"stones:1.5\": a weight is a whole number from -10 to 10"),
        ("stones,edges, stones:2", "\"stones\" is in the mix twice"),
        ("edges,stones:11", "\"stones:11\": a weight"),
    ] {
        let error = mix(variant, text).err().unwrap().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn a_search_that_would_take_too_long_is_given_up() {
    assert_eq!(choose("mnk:20x20x5", 3, "results", Algorithm::Minimax, Order::Reading), None);
}

fn contest(variant: &str, players: [(&str, u32); 2], pairs: u64) -> Tally {
    let (variant, mut tally) = (position(variant).variant(), Tally::default());
    let mut players =
        players.map(|(name, depth)| Contestant { evaluation: mix(variant, name).unwrap(), depth });
    for seed in 0..pairs {
        tally.add(finish(async |meter| play_pair(variant, &mut players, seed, meter).await).unwrap());
    }
    tally
}

#[test]
fn a_contest_tells_a_good_evaluation_from_its_opposite() {
    let [low, _] = contest("konane:6x6", [("mobility", 2), ("mobility:-1", 2)], 20).interval();
    let [_, high] = contest("konane:6x6", [("mobility:-1", 2), ("mobility", 2)], 20).interval();
    assert!(low > 0.7 && high < 0.3, "{low}, {high}");
}

#[test]
fn perfect_players_share_each_opening_however_unfair() {
    let tally = contest("tictactoe", [("results", 9), ("lines", 9)], 20);
    let [losses, draws, wins] = tally.games;
    assert!(wins == losses && wins > 0 && draws > 0, "{tally:?}");
}
