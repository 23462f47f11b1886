//! The commands, their flags, what they print on standard output, and their exit codes.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::data;

const X_WINS_AT_C3: &str = "mnk:3x3x3 xx./oo./... x";
const LIMITS: &str = "--time-ms 60000 --depth 9 --nodes 100000 --seed 1";

/// The exit code and the standard output of `program`.
pub fn run_program(program: &str, args: &[&str], input: &str) -> (Option<i32>, String) {
    let mut command = Command::new(program);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    // A program may end before it has read all of its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

/// Runs `plyground` with `args`, then with the words of `flags`.
fn run(args: &[&str], flags: &str, input: &str) -> (Option<i32>, String) {
    let args = Vec::from_iter(args.iter().copied().chain(flags.split_whitespace()));
    run_program(env!("CARGO_BIN_EXE_plyground"), &args, input)
}

#[track_caller]
pub fn output(args: &[&str], flags: &str, input: &str) -> String {
    let (code, output) = run(args, flags, input);
    assert_eq!(code, Some(0), "{args:?} {flags}");
    output
}

#[test]
fn best_prints_a_move_or_all_of_them() {
    assert_eq!(output(&["best", X_WINS_AT_C3, "--level=8"], LIMITS, ""), "c3\n");
    assert_eq!(output(&["best"], X_WINS_AT_C3, ""), "c3\n", "a position needs no quotes");
    assert_eq!(output(&["best", "tictactoe", "--moves", "a3 a2,b3 b2"], "", ""), "c3\n");
    let all = output(&["best", X_WINS_AT_C3, "--all"], "", "");
    let mut names = Vec::from_iter(all.lines().filter_map(|line| line.split(' ').next()));
    names[1..].sort_unstable();
    assert_eq!(names, ["c3", "a1", "b1", "c1", "c2"]);
}

#[test]
fn solve_prints_the_result() {
    assert_eq!(output(&["solve", "tictactoe", "--table-mb", "2"], LIMITS, ""), "draw\n");
    assert_eq!(output(&["solve", X_WINS_AT_C3], "", ""), "win in 1 ply\n");
    assert_eq!(output(&["solve", "mnk:3x3x3 x.x/.o./o.x o"], "", ""), "loss within 2 plies\n");
    assert_eq!(output(&["solve", "tictactoe"], "--moves a3,b2,c1,a1", ""), "win within 3 plies\n");
    assert_eq!(output(&["solve", "konane"], "--nodes 100", ""), "unknown\n");
}

#[test]
fn perft_prints_the_count() {
    assert_eq!(output(&["perft", "tictactoe", "3"], "", ""), "504\n");
    assert_eq!(output(&["perft"], &format!("{X_WINS_AT_C3} 1"), ""), "5\n");
}

#[test]
fn show_starts_with_the_last_position_of_a_file_or_of_standard_input() {
    let shown = output(&["show", "-"], "", "tictactoe\nb2 a1");
    assert!(shown.starts_with("mnk:3x3x3 .../.x./o.. x\n\n3 . . .\n2 . x .\n1 o . .\n  a b c\n"), "{shown}");
    assert!(output(&["show", &data("gomoku.sgf")], "", "").starts_with("mnk:15x15x5 "));
}

#[test]
fn bench_ends_with_its_total_and_speed() {
    let printed = output(&["bench"], "", "");
    let words = Vec::from_iter(printed.lines().last().unwrap().split(' '));
    assert!(matches!(words[..], [nodes, "nodes", _, "nps"] if nodes.parse::<u64>().is_ok()), "{printed}");
}

#[test]
fn play_takes_its_flags_and_typed_commands() {
    let play = |flags: &str, input| output(&["play", "tictactoe"], &format!("{flags} {LIMITS}"), input);
    let empty_boards = |input| play("", input).matches("2 . . .").count();
    assert!(play("--side o --first human --level 1", "b2\n").contains("2 . o ."));
    assert!(play("--side x", "5\n").contains("2 . x ."));
    assert!(play("--side x --first computer", "").contains(" o "));
    assert!(empty_boards("b2\nundo\n") > empty_boards("b2\n"));
    assert!(empty_boards("b2\nnew\n") > empty_boards("b2\n"));
    assert!(!play("", "quit\nb2\n").contains("2 . x ."));
    assert!(output(&["play", X_WINS_AT_C3], "", "hint\n").contains("c3"));
    assert!(output(&["play", "konane:4x4"], "--side b", "1\n").contains("b1-b3"));
    assert!(!output(&["play"], "", "").is_empty());
}

#[test]
fn help_and_version_succeed() {
    assert!(output(&["--help"], "", "").contains("gomocup"));
    assert!(output(&["--version"], "", "").starts_with("plyground "));
}

#[test]
fn bad_input_exits_with_1_and_a_bad_option_with_2() {
    for (line, code) in [
        ("best no-such-game", 1),
        ("best tictactoe --moves b2,b2", 1),
        ("solve mnk:3x3x3 xxx/oo./... o", 1),
        ("show no-such-file", 1),
        ("best tictactoe --level 0", 2),
        ("best tictactoe --no-such-flag", 2),
        ("perft tictactoe deep", 2),
        ("no-such-command", 2),
    ] {
        assert_eq!(run(&[], line, ""), (Some(code), String::new()), "{line}");
    }
}
