use crate::{assert_in_order, output, run};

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

#[test]
fn an_odd_konane_board_is_played_under_the_traditional_opening() {
    let out = output(&["play"], "4\n9x11\n\ndark\n1\n");
    assert_in_order(&out, &["13x20", "konane:9x11:traditional: you play b.", "3. e7", "Your move (b):"]);
}

#[test]
fn renju_is_in_the_menu_with_its_openings() {
    let out = output(&["play"], "5\n\nwhite\n1\n");
    assert_in_order(
        &out,
        &["5  Renju", "mnk:15x15x5:renju: you play o.", "The computer plays", "Your move (o):"],
    );
    let out = output(&["play"], "5\ntara\ncomputer\n1\n");
    assert_in_order(&out, &["mnk:15x15x5:renju:taraguchi10", "places a black stone on h8", "Your choice:"]);
    let out = output(&["play", "renju:soosyrv8"], "a1\nh8\na1\n");
    assert_in_order(&out, &["must lie on the centre point", "must lie in the central 3×3 square"]);
}

#[test]
fn a_forbidden_point_is_marked_and_refused() {
    let position = "mnk:9x9x5:renju o.o.o.o../........./....x..../....x..../..xx...../........./........./........./......... x";
    let out = output(&["play", position], "e5\n");
    assert_in_order(
        &out,
        &["5 . . x x # . . . .", "# is forbidden to Black: e5 (two threes)", "makes two threes"],
    );
}

#[test]
fn under_swap2_the_player_keeps_a_seat_and_not_a_colour() {
    // Black's stones are so bad that the computer takes White.
    let args = ["play", "mnk:15x15x5:exact:swap2", "--nodes", "20000", "--seed", "1"];
    let out = output(&args, "a1\nh8\no15\nundo\nundo\n");
    let steps = [
        "Place stone 1, a black one, anywhere",
        "Place stone 2, a white one",
        "Place stone 3",
        "The computer takes white.\nThe opening is over: you play black (x).\nThe computer plays",
        "Your move (x):",
        "Place stone 3",
        "Place stone 2",
    ];
    assert_in_order(&out, &steps);

    let refused = run(&["play", "mnk:15x15x5:swap2", "--side", "x"], "");
    assert!(
        refused.code == Some(1) && refused.err.contains("the opening settles the colours"),
        "{}",
        refused.err
    );
}

#[test]
fn fifth_moves_are_offered_and_shown() {
    let mut game = plyground::Game::new("mnk:15x15x5:renju:soosyrv8").unwrap();
    for action in ["h8", "h9", "i9", "white", "g7", "offer-2"] {
        game.play(action).unwrap();
    }
    let play = |input| output(&["play", &game.position(), "--level", "1"], input);
    let as_black = [
        "Black then offers 2 fifth moves",
        "a choice is due",
        "You have black (x) for now.",
        "Offer fifth move 1 of 2",
        "10 . . . . . . . . . ? . . . . .",
        "already offered",
        "? is offered: j10, i8",
        "The computer keeps",
        "The opening is over: you play black (x).",
    ];
    assert_in_order(&play("j10\nb\nj10\nj10\ni8\n"), &as_black);
    let as_white = ["The computer offers", "The computer offers", "? is offered", "Name the offered square"];
    assert_in_order(&play("2\n"), &as_white);
}
