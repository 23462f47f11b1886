//! The textbook searches, held against known counts and values.

use std::cmp::Ordering;

use plyground::internals::session::Position;
use plyground::internals::study::{Algorithm, Branch, Textbook, evaluations};

use crate::{finish, position};

fn counts(root: &str, depth: u32, evaluation: &str) -> [Option<u64>; 3] {
    let root = position(root);
    [Algorithm::Minimax, Algorithm::AlphaBeta, Algorithm::Table].map(|algorithm| {
        finish(async |meter| Textbook::new(&root, depth, evaluation, meter).unwrap().count(algorithm).await)
    })
}

fn branches(root: &Position, depth: u32, evaluation: &str, path: &[String]) -> Vec<Branch> {
    let path: Vec<&str> = path.iter().map(String::as_str).collect();
    finish(async |meter| Textbook::new(root, depth, evaluation, meter)?.branches(&path).await).unwrap()
}

#[test]
fn tic_tac_toe_has_its_known_counts() {
    let [minimax, alpha_beta, table] = counts("tictactoe", 9, "lines").map(Option::unwrap);
    assert_eq!((minimax, alpha_beta), (549_946, 18_297));
    assert!(table < alpha_beta / 2, "{table}");
}

#[test]
fn minimax_visits_every_sequence_of_moves() {
    let all = (0..=4).map(|depth| position("konane:6x6").perft(depth)).sum();
    assert_eq!(counts("konane:6x6", 4, "stones")[0], Some(all));
}

/// The classic example: open lines, two plies deep, make the centre worth 1, a corner -1, an edge -2.
#[test]
fn open_lines_give_the_values_of_the_textbooks() {
    let root = position("tictactoe");
    let values: Vec<i32> = branches(&root, 2, "lines", &[]).iter().map(|branch| branch.value).collect();
    assert_eq!(values, [-1, -2, -1, -2, 1, -2, -1, -2, -1]);
    assert!(branches(&root, 9, "lines", &[]).iter().all(|branch| branch.result == Some(Ordering::Equal)));
}

#[test]
fn each_konane_evaluation_counts_what_its_name_says() {
    // After the only move, a4-c4, Dark has 3 stones, 2 on the edge, and no move; Light has 3, 3 and 1.
    let root = position("konane:6x4 bw..../....../....bw/ww.b.. b");
    assert_eq!(root.moves().len(), 1);
    let values = ["stones", "edges", "mobility"].map(|name| branches(&root, 1, name, &[])[0].value);
    assert_eq!(values, [0, -1, -1]);
}

/// Opens the whole tree. Returns the nodes below `path` that are not cut, and its backed-up value.
fn walk(root: &Position, depth: u32, evaluation: &str, path: &mut Vec<String>) -> (u64, i32) {
    let (children, mut visited) = (branches(root, depth, evaluation, path), 0);
    for child in &children {
        visited += u64::from(!child.cut);
        if !child.leaf {
            path.push(child.mv.name(root.board().grid));
            let (below, value) = walk(root, depth, evaluation, path);
            assert!(value == child.value && (below == 0) == child.cut, "{path:?}");
            visited += below;
            path.pop();
        }
    }
    let values = children.iter().map(|child| child.value);
    let value = if path.len().is_multiple_of(2) { values.max() } else { values.min() }.unwrap();
    assert!(children.iter().filter(|child| child.best).map(|child| child.value).eq([value]));
    (visited, value)
}

#[test]
fn the_tree_backs_values_up_and_shows_just_what_alpha_beta_visits() {
    for (text, depth) in [("mnk:3x3x3 x../.o./..x o", 5), ("konane:6x6", 4)] {
        let root = position(text);
        for evaluation in evaluations(root.variant()) {
            let (visited, _) = walk(&root, depth, evaluation, &mut Vec::new());
            assert_eq!(Some(1 + visited), counts(text, depth, evaluation)[1], "{text} by {evaluation}");
        }
    }
}

#[test]
fn a_count_that_would_take_too_long_is_given_up() {
    let root = position("mnk:20x20x5");
    let count = finish(async |meter| {
        Textbook::new(&root, 3, "results", meter).unwrap().count(Algorithm::Minimax).await
    });
    assert_eq!(count, None);
}
