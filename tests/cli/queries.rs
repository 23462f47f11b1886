use std::process::{Command, Stdio};

use crate::{Run, assert_in_order, output, run};

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(output(&["perft", "tictactoe", "4"], ""), "3024\n");
    assert_eq!(output(&["perft", "mnk:3x3x3", "xx./oo./...", "x", "2"], ""), "16\n");
}

#[test]
fn best_prints_the_move_alone() {
    assert_eq!(output(&["best", "mnk:3x3x3 xx./oo./... o"], ""), "c2\n");
    assert_eq!(output(&["best", "gomoku", "--moves", "a1,h8 a2 h9 a3 h10 a4", "--time-ms", "0"], ""), "a5\n");
}

#[test]
fn best_can_list_every_move() {
    let list = output(&["best", "mnk:3x3x3 xx./oo./... o", "--all"], "");
    assert_eq!(list.lines().count(), 5);
    assert_in_order(&list, &["c2      win in 1 ply\n", "c3", "loss within 2 plies"]);
}

#[test]
fn solve_prints_a_proof_or_says_that_it_has_none() {
    assert_eq!(output(&["solve", "tictactoe"], ""), "draw\n");
    assert!(output(&["solve", "konane:4x4", "--table-mb", "1"], "").starts_with("loss within"));
    assert_eq!(output(&["solve", "konane:12x12", "--nodes", "1000"], ""), "unknown\n");
}

#[test]
fn show_prints_the_last_position_and_the_notices() {
    let Run { out, err, .. } = run(&["show", "-"], "(;GM[4]SZ[5]RU[Renju];B[aa];W[be])");
    assert_in_order(
        &out,
        &["mnk:5x5x5 x..../...../...../...../.o... x\n", "5 x . . . .", "2 moves, x is to move"],
    );
    assert!(err.contains("Renju"));
}

#[test]
fn show_prints_every_game_with_its_result_and_variations() {
    let out = output(&["show", "-"], "(;GM[4]RE[W+R];B[hh]C[a note](;W[ig])(;W[gg]))(;GM[4];B[aa])");
    assert_in_order(&out, &["White won by resignation", "h8 {a note} i9\n  (g9)", "Game 2 of 2", "\na15"]);
}

#[test]
fn bench_counts_the_same_nodes_in_every_run() {
    let total =
        || output(&["bench"], "").lines().last().unwrap().split(' ').next().unwrap().parse::<u64>().unwrap();
    assert_eq!(total(), total());
}

#[test]
fn bad_input_fails_with_its_cause() {
    let cases: [(&[&str], &str); 10] = [
        (&["best", "konane:7x7"], "even sides"),
        (&["best", "mnk:3x3x3 xxx/oo./... o"], "the game is over: x has won"),
        (&["best", "tictactoe", "--moves", "b2 b2"], "already taken"),
        (&["best", "tictactoe", "--time-ms", "-1"], "--time-ms"),
        (&["best", "tictactoe", "--level", "9"], "--level"),
        (&["solve", "mnk:3x3x3 x./.../... o"], "row 1"),
        (&["perft", "tictactoe", "NaN"], "NaN"),
        (&["show", "no-such-file.sgf"], "no-such-file.sgf"),
        (&["play", "konane", "--side", "w", "--first", "human"], "b moves first"),
        (&["play", "tictactoe", "--side", "b"], "the sides are x and o"),
    ];
    for (args, cause) in cases {
        let Run { code, out, err } = run(args, "");
        assert!(matches!(code, Some(1 | 2)) && out.is_empty() && err.contains(cause), "{args:?}: {err}");
    }
}

#[test]
fn perft_deeper_than_any_game_is_zero() {
    for (variant, depth) in [("gomoku", "226"), ("konane", "4000000000"), ("tictactoe", "10")] {
        assert_eq!(output(&["perft", variant, depth], ""), "0\n");
    }
    assert_eq!(output(&["perft", "tictactoe", "9"], ""), "127872\n");
}

#[test]
#[cfg(target_os = "linux")]
fn tables_too_large_for_memory_are_refused_with_their_size() {
    let limited = format!("ulimit -v 1000000; exec '{}' \"$@\"", env!("CARGO_BIN_EXE_plyground"));
    let args = ["-c", &limited, "sh", "solve", "konane:4x4", "--table-mb", "65536"];
    let Run { code, out, err } = crate::run_program("sh", &args, "");
    assert!(code == Some(1) && out.is_empty() && err.contains("tables of 65536 MB"), "{err}");
}

#[test]
fn answers_and_exit_codes_survive_a_broken_standard_error() {
    let cases: [(&[&str], i32, &str); 4] = [
        (&["best", "mnk:3x3x3 xx./oo./... o"], 0, "c2\n"),
        (&["solve", "tictactoe"], 0, "draw\n"),
        (&["best", "chess"], 1, ""),
        (&["no-such-command"], 2, ""),
    ];
    for (args, code, answer) in cases {
        let (_, unread) = std::io::pipe().unwrap();
        let full = std::fs::File::options().write(true).open("/dev/full").ok().map(Stdio::from);
        for stream in full.into_iter().chain([unread.into()]) {
            let run =
                Command::new(env!("CARGO_BIN_EXE_plyground")).args(args).stderr(stream).output().unwrap();
            assert_eq!((run.status.code(), &run.stdout[..]), (Some(code), answer.as_bytes()), "{args:?}");
        }
    }
}

#[test]
fn an_opening_is_shown_and_refused_as_what_it_is() {
    let Run { out, .. } = run(&["show", "-"], "renju:taraguchi10 h8 white h9");
    assert!(out.contains("After 2 moves, the opening goes on with the first player."), "{out}");
    assert!(run(&["solve", "gomoku:swap2"], "").err.contains("opening is not solved"));
}
