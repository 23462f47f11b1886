use std::collections::HashSet;
use std::fs;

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
    for rule in [2, 6, 8, 9] {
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

/// The replies to `input`, and apart from them the text of each `MESSAGE`.
fn conversation(input: &str) -> (Vec<String>, Vec<String>) {
    let out = output(&["gomocup"], input.replace(';', "\n"));
    let messages = out.lines().filter_map(|line| line.strip_prefix("MESSAGE "));
    let replies = out.lines().filter(|line| !line.starts_with("MESSAGE "));
    (replies.map(String::from).collect(), messages.map(String::from).collect())
}

/// The replies to a file of commands. Its `END` is left out, since that would cut a search short.
fn replies_to_file(name: &str) -> Vec<String> {
    let text = fs::read_to_string(format!("{}/tests/data/gomocup/{name}.in", env!("CARGO_MANIFEST_DIR")));
    conversation(text.unwrap().to_lowercase().trim_end().strip_suffix("end").unwrap()).0
}

/// How many different cells of 15×15 `reply` lists, if it is nothing else.
fn count_cells(reply: &str) -> Option<usize> {
    let number = |text: &str| text.parse().ok().filter(|&number: &u8| number < 15);
    let cell = |text: &str| text.split_once(',').and_then(|(x, y)| number(x).zip(number(y)));
    reply.split(' ').map(cell).collect::<Option<HashSet<_>>>().map(|cells| cells.len())
}

/// The lines of a `BOARD` with these rows from the top, Black's first, for a brain that is Black.
fn stones(rows: &str) -> String {
    let cells =
        rows.split('/').enumerate().flat_map(|(y, row)| row.char_indices().map(move |(x, c)| (x, y, c)));
    let mut stones: Vec<_> = cells.filter(|&(.., c)| c != '.').collect();
    stones.sort_by_key(|&(.., c)| c != 'x');
    String::from_iter(stones.iter().map(|&(x, y, c)| format!("{x},{y},{};", if c == 'x' { 1 } else { 2 })))
        + "DONE"
}

#[test]
fn what_real_managers_send_gets_a_move() {
    for name in ["yixin-start", "renju", "time-left-before-start", "time-left-unlimited"] {
        let replies = replies_to_file(name);
        assert!(
            matches!(&replies[..], [ok, mv] if ok == "OK" && count_cells(mv) == Some(1)),
            "{name}: {replies:?}"
        );
    }
}

#[test]
fn yxboard_sets_the_position_in_silence() {
    assert_eq!(replies_to_file("yxboard"), ["OK"]);
    assert_eq!(
        replies(&format!("YXSHOWINFO;START 15;YX{OWN_FOUR};YXHASHCLEAR;YXSTOP;TURN 14,14")),
        ["OK", "4,0"]
    );
}

#[test]
fn yixin_board_gives_the_width_first_and_then_cells_by_row() {
    let four = "BOARD;0,9,1;1,9,1;2,9,1;3,9,1;0,0,2;0,2,2;4,1,2;2,4,2;DONE";
    assert_eq!(
        replies(&format!("START 10 5;{four};TURN 9,0")),
        ["OK", "4,9", "ERROR 9,0 is off the 10x5 board"]
    );
}

#[test]
fn a_search_without_end_answers_when_it_is_stopped() {
    for stop in ["YXSTOP", "INFO rule 0;YXSTOP", "INFO timeout_turn 0", "END"] {
        let (replies, _) = conversation(&format!("START 15;INFO timeout_turn 100000000;TURN 7,7;{stop};"));
        assert!(replies.len() == 2 && count_cells(&replies[1]) == Some(1), "{stop}: {replies:?}");
    }
}

#[test]
fn a_search_keeps_to_its_depth_or_nodes_and_tells_what_it_found() {
    let last_message = |limit: &str| {
        let input = format!("START 15;INFO timeout_turn 100000000;INFO {limit};BOARD;7,7,1;8,8,2;DONE;");
        let (replies, mut messages) = conversation(&input);
        let message = messages.pop().unwrap();
        assert!(message.contains(&format!(" ms, line {}", replies[1])), "{message}");
        Vec::from_iter(message.split(", ").map(String::from))
    };
    let parts = last_message("max_depth 3");
    assert!(parts[0] == "depth 3" && parts[1].starts_with("value ") && parts[1].ends_with('%'), "{parts:?}");
    let nodes: u32 = last_message("max_node 20000")[2].strip_suffix(" nodes").unwrap().parse().unwrap();
    assert!((10_000..25_000).contains(&nodes), "{nodes}");
    assert!(conversation(&format!("START 15;{OWN_FOUR};")).1[0].contains("value win within 1,"));
}

#[test]
fn under_renju_six_in_a_row_wins_only_for_white() {
    // With a stone fewer it is White. As Black it has to block.
    let board = "BOARD;0,0,1;1,0,1;2,0,1;3,0,1;5,0,1;0,9,2;1,9,2;2,9,2;3,9,2;9,5,2";
    let as_either = format!("START 15;INFO rule 4;{board};DONE;{board};12,12,2;DONE");
    assert_eq!(replies(&as_either), ["OK", "4,9", "4,0"]);
    assert!(
        replies("START 8;INFO rule 4;BEGIN")[1].starts_with("ERROR Renju is five in a row on sides from 9")
    );
}

#[test]
fn black_plays_elsewhere_when_its_only_block_is_forbidden() {
    // 3,0 would make six, and is where White's four ends.
    let board = stones("xxx.xx/...o../...o../...o../...o../...x../....../o....o");
    let replies = replies(&format!("START 15;INFO rule 4;YXBOARD;{board};YXSHOWFORBID;BOARD;{board}"));
    assert_eq!(replies[1], "FORBID 0300.");
    assert!(count_cells(&replies[2]) == Some(1) && replies[2] != "3,0", "{replies:?}");
}

#[test]
fn black_still_answers_when_it_has_no_legal_move() {
    let rows = "xxoxxxxxx/ooxxooxxo/xxooxxoox/ooxxooxxo/xxooxxoox/ooxxooxxo/xxooxxoox/ooxxooxxo/xxx.xxoox";
    let (replies, messages) = conversation(&format!("START 9;INFO rule 4;BOARD;{};", stones(rows)));
    assert_eq!(replies, ["OK", "3,8"]);
    assert_eq!(messages, ["Black has no legal move, which is a draw"]);
}

#[test]
fn yixin_board_is_shown_the_forbidden_points_under_its_own_number_for_renju() {
    // Two threes would cross on 7,12.
    let black = "7,10,2;0,0,1;7,11,2;0,2,1;5,12,2;0,4,1;6,12,2";
    let replies = replies(&format!("INFO rule 2;START 15 15;YXSHOWFORBID;YXBOARD;{black};DONE;YXSHOWFORBID"));
    assert_eq!(replies, ["OK", "FORBID .", "FORBID 0712."]);
}

#[test]
fn each_step_of_swap2_gets_one_reply() {
    let [ok, reply] = &replies_to_file("swap2board")[..] else { panic!() };
    assert!(ok == "OK" && (reply == "SWAP" || matches!(count_cells(reply), Some(1 | 2))), "{reply}");
    for rule in [0, 1, 4] {
        let replies = replies(&format!("START 15;INFO rule {rule};SWAP2BOARD;DONE"));
        assert_eq!((replies.len(), count_cells(&replies[1])), (2, Some(3)), "{replies:?}");
    }
    for stones in ["7,7", "7,7;7,7;8,8", "7,7;8,8;15,0", "7,7,1;8,8,2;9,9,1"] {
        let replies = replies(&format!("START 15;SWAP2BOARD;{stones};DONE"));
        assert!(replies.len() == 2 && replies[1].starts_with("ERROR "), "{stones}: {replies:?}");
    }
}

#[test]
fn under_swap2_it_takes_the_better_colour_and_remembers_the_stones() {
    let answer =
        |commands: &str| conversation(&format!("START 15;INFO max_node 20000;SWAP2BOARD;{commands};")).0;
    let taken = "ERROR 7,7 is already taken";
    assert_eq!(answer("7,7;0,0;8,7;DONE;TURN 7,7"), ["OK", "SWAP", taken]);
    assert_eq!(answer("7,7;0,0;8,7;14,0;8,8;DONE"), ["OK", "SWAP"]);
    for stones in ["0,0;7,7;14,14", "0,0;7,7;14,14;8,7;0,14"] {
        let replies = answer(&format!("{stones};DONE;TURN 7,7"));
        assert!(count_cells(&replies[1]) == Some(1) && replies[2] == taken, "{replies:?}");
    }
}
