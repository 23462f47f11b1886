//! The Gomocup protocol, under both of its names.

use crate::cli::{output, run_program};

const OWN_FOUR: &str = "BOARD;0,0,1;9,2,2;1,0,1;2,0,1;9,4,2;7,1,2;3,0,1;6,4,2;DONE";

/// The replies to `commands`, which are parted by semicolons here. A manager ignores remarks.
fn replies(commands: &str) -> Vec<String> {
    let input = format!("INFO timeout_turn 20;{commands};").replace(';', "\r\n");
    let is_reply = |line: &&str| !line.starts_with("MESSAGE") && !line.starts_with("DEBUG");
    output(&["gomocup"], "", &input).lines().filter(is_reply).map(String::from).collect()
}

#[test]
fn pbrain_needs_no_arguments_and_stops_at_end() {
    let input = "ABOUT\nSTART 20\nEND\nABOUT\n";
    let (code, printed) = run_program(env!("CARGO_BIN_EXE_pbrain-plyground"), &[], input);
    assert_eq!(code, Some(0));
    assert!(
        printed.starts_with("name=\"Plyground\", version=\"") && printed.ends_with("\nOK\n"),
        "{printed}"
    );
}

#[test]
fn every_command_gets_its_reply() {
    let commands = format!("RECTSTART 10,5;{OWN_FOUR};TAKEBACK 4,0;TURN 8,3;RESTART;NO-SUCH-COMMAND");
    assert_eq!(replies(&commands), ["OK", "4,0", "OK", "4,0", "OK", "UNKNOWN"]);
}

#[test]
fn it_opens_under_every_kind_of_info() {
    let info = "INFO timeout_match 9000;INFO time_left 9000;INFO max_memory 20000000;INFO no_such_key 1";
    let replies = replies(&format!("START 9;{info};BEGIN"));
    let (x, y) = replies[1].split_once(',').unwrap();
    assert!(replies.len() == 2 && x.parse::<u8>().unwrap() < 9 && y.parse::<u8>().unwrap() < 9);
}

#[test]
fn rule_0_is_freestyle_and_rule_1_exactly_five() {
    let board = "BOARD;0,0,1;1,0,1;2,0,1;3,0,1;5,0,1;0,9,2;1,9,2;2,9,2;3,9,2;9,5,2;DONE";
    assert_eq!(replies(&format!("START 15;INFO rule 1;{board};INFO rule 0;{board}")), ["OK", "4,9", "4,0"]);
}

#[test]
fn a_bad_command_gets_an_error_and_changes_nothing() {
    let replies = replies(&format!("START 15;{OWN_FOUR};TAKEBACK 4,0;TURN 0,0;START -1;TURN 14,14"));
    assert!(replies[3].starts_with("ERROR ") && replies[4].starts_with("ERROR "), "{replies:?}");
    assert_eq!(replies[5..], ["4,0"]);
}
