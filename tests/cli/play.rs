use crate::{assert_in_order, output};

#[test]
fn a_whole_game_of_tic_tac_toe_is_played_by_number() {
    // Whatever the computer answers, trying the cells in order loses.
    let out = output(&["play", "tictactoe"], "1\n2\n3\n4\n5\n6\n7\n8\n9\n");
    assert_in_order(
        &out,
        &[
            "3 . . .      1 2 3\n2 . . .      4 5 6\n1 . . .      7 8 9\n  a b c\n",
            "The computer plays b2.",
            "The computer plays c3.",
            "c3 is not a legal move: that cell is already taken",
            "The computer wins: 3 in a row, from c3 to a1.",
        ],
    );
}

#[test]
fn a_whole_game_of_konane_is_played_from_the_list() {
    let out = output(&["play", "konane:4x4", "--side", "b"], "1\n".repeat(10));
    assert_in_order(
        &out,
        &["1. b1-b3\n", "The computer plays", "taking", "The computer wins: b has no move left."],
    );
}

#[test]
fn the_human_can_win_and_take_it_back() {
    let out = output(&["play", "mnk:3x3x3 xx./oo./... x"], "undo\nC3\na1\nundo\nquit\nc3\n");
    let win = "You win: 3 in a row, from a3 to c3.";
    assert_in_order(&out, &["no move to take back", win, "The game is over.", "3 x x .", "Your move (x):"]);
    assert_eq!(out.matches(win).count(), 1);
}

#[test]
fn undo_takes_back_the_reply_too() {
    let out = output(&["play", "tictactoe"], "a1\nundo\n");
    assert_in_order(&out, &["2 . o .", "3 . . .      1 2 3\n2 . . .      4 5 6\n1 . . .      7 8 9"]);
}

#[test]
fn a_slip_gets_a_reason_and_another_try() {
    let out = output(&["play", "tictactoe"], b"0\n99999999999999999999999\nd4\nhello\n\xff\xfe\n\n5\n");
    let reasons =
        ["from 1 to 9", "from 1 to 9", "from a1 to c3", "is not a move", "is not a move", "Give a move"];
    assert_in_order(&out, &[&reasons[..], &["2 . x ."]].concat());
}

#[test]
fn every_choice_is_asked_for() {
    let out = output(&["play"], "7\n2\n21\n5x4\n9\n4\no\ncomputer\nfast\ndepth 2\n");
    let steps = [
        "Answer 1, 2",
        "sides from 2 to 20",
        "k runs from 3",
        "Answer with a level",
        "mnk:5x4x4: you play o.",
    ];
    assert_in_order(&out, &[&steps[..], &["The computer plays", "Your move (o):"]].concat());

    let out = output(&["play"], "4\n7\n6\ntraditional\ndark\n50 ms\n");
    assert_in_order(&out, &["even sides", "konane:6x6:traditional: you play b.", "1. a6", "Your move (b):"]);
}

#[test]
fn either_symbol_may_go_first() {
    let out = output(&["play", "tictactoe", "--side", "o", "--first", "human"], "5\n");
    assert_in_order(&out, &["Your move (o):", "2 . o .", "The computer plays"]);
}

#[test]
fn the_two_hands_hold_different_colours() {
    let is_dark = |hand| output(&["play", "konane:4x4", "--seed", "3"], hand).contains("you play b.");
    assert_ne!(is_dark("left\n"), is_dark("r\n"));
}

#[test]
fn the_end_of_input_exits_cleanly_at_any_question() {
    let answers = ["4\n", "4\n", "\n", "\n", "left\n", "1\n", "1\n"];
    for count in 0..=answers.len() {
        assert!(output(&["play"], answers[..count].concat()).ends_with('\n'));
    }
}
