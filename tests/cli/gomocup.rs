use crate::{output, run_program};

/// The replies to `commands`, which are parted by semicolons here.
fn replies(commands: &str) -> Vec<String> {
    let input = format!("INFO timeout_turn 20;{commands};").replace(';', "\r\n");
    output(&["gomocup"], input).lines().map(String::from).collect()
}

const OWN_FOUR: &str = "BOARD;0,0,1;9,2,2;1,0,1;2,0,1;9,4,2;7,1,2;3,0,1;6,4,2;DONE";

#[test]
fn pbrain_speaks_the_protocol_without_arguments() {
    let run = run_program(env!("CARGO_BIN_EXE_pbrain-plyground"), &[], "about\nSTART 20\nEND\nABOUT\n");
    assert_eq!(run.out, format!("name=\"Plyground\", version=\"{}\"\nOK\n", env!("CARGO_PKG_VERSION")));
    assert_eq!(run.code, Some(0));
}

#[test]
fn it_wins_and_blocks_on_square_and_oblong_boards() {
    for start in ["START 15", "START 20", "RECTSTART 10,5"] {
        assert_eq!(replies(&format!("{start};{OWN_FOUR}")), ["OK", "4,0"]);
        let their_four = "BOARD;9,0,2;9,3,2;9,2,2;9,1,2;0,0,1;2,3,1;4,1,1;DONE";
        assert_eq!(replies(&format!("{start};INFO timeout_turn 0;{their_four}")), ["OK", "9,4"]);
    }
}

#[test]
fn six_in_a_row_wins_only_in_freestyle() {
    let board = "BOARD;0,0,1;1,0,1;2,0,1;3,0,1;5,0,1;0,9,2;1,9,2;2,9,2;3,9,2;9,5,2;DONE";
    assert_eq!(replies(&format!("START 15;INFO rule 1;{board};INFO rule 0;{board}")), ["OK", "4,9", "4,0"]);
}

#[test]
fn it_remembers_the_board_through_turns_and_takebacks() {
    let commands = format!("START 15;{OWN_FOUR};TAKEBACK 4,0;TURN 9,2;TURN 14,14;RESTART;TAKEBACK 0,0");
    let expected =
        ["OK", "4,0", "OK", "ERROR 9,2 is already taken", "4,0", "OK", "ERROR there is no stone on 0,0"];
    assert_eq!(replies(&commands), expected);
}

#[test]
fn it_opens_within_a_small_memory() {
    let replies = replies("START 9;INFO max_memory 1000000;INFO folder C:\\My Games;INFO colour blue;BEGIN");
    let (x, y) = replies[1].split_once(',').unwrap();
    assert!(replies.len() == 2 && x.parse::<u8>().unwrap() < 9 && y.parse::<u8>().unwrap() < 9);
}

#[test]
fn it_refuses_rules_that_it_does_not_play() {
    for rule in [2, 4, 8, 9] {
        let replies = replies(&format!("START 15;INFO rule {rule};BEGIN;INFO rule 0;{OWN_FOUR}"));
        assert!(replies[1].starts_with(&format!("ERROR unsupported rule {rule}")));
        assert_eq!(replies[2], "4,0");
    }
}

#[test]
fn a_bad_command_gets_one_error_and_changes_nothing() {
    for command in ["BEGIN", "RESTART", "TURN 1,1"] {
        assert_eq!(replies(command), ["ERROR there is no game yet: send START first"]);
    }
    let bad =
        ["START 21", "START 4", "START -1", "START", "RECTSTART 9", "TURN 15,0", "TURN a,b", "TAKEBACK 8,8"];
    for command in
        [&bad[..], &["BOARD;1,1,1;1,1,2;DONE", "BOARD;1,1,3;2,2,1;DONE", "BOARD;1,1;DONE"]].concat()
    {
        let replies = replies(&format!("START 15;{OWN_FOUR};TAKEBACK 4,0;{command};;HELLO;TURN 14,14"));
        assert!(replies[3].starts_with("ERROR "), "{command}");
        assert_eq!(replies[4..], ["UNKNOWN", "4,0"], "{command}");
    }
}
