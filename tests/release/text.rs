//! Position strings and game files keep the meaning that the release gave them.

use std::fs;

use plyground::{Game, Record, Side};

use crate::data;

/// The rows of a table in `data/`, without its header.
fn rows<const N: usize>(name: &str) -> Vec<[String; N]> {
    let table = fs::read_to_string(data(name)).unwrap();
    let cells = |row: &str| Vec::from_iter(row.split('\t').map(String::from)).try_into().unwrap();
    let rows: Vec<_> = table.lines().skip(1).map(cells).collect();
    assert!(!rows.is_empty());
    rows
}

/// The legal moves, or else the result.
fn state(game: &Game) -> String {
    let letters = if game.variant().starts_with("konane") { ["b", "w"] } else { ["x", "o"] };
    match game.outcome().map(|outcome| outcome.winner) {
        None => Vec::from_iter(game.legal_moves().into_iter().map(|legal| legal.name)).join(" "),
        Some(Some(winner)) => format!("{} won", letters[usize::from(winner == Side::Light)]),
        Some(None) => "draw".into(),
    }
}

#[test]
fn positions_keep_their_spelling_and_their_moves() {
    for [text, position, expected] in rows("positions.tsv") {
        for spelling in [&text, &position] {
            let game = Game::new(spelling).unwrap();
            assert_eq!((&game.position(), &state(&game)), (&position, &expected), "{spelling}");
        }
    }
}

#[test]
fn saved_files_open_whole() {
    for [file, start, moves, end] in rows("files.tsv") {
        let Record { mut game, notices, .. } = Record::read(&fs::read(data(&file)).unwrap()).unwrap();
        assert_eq!((game.history().join(" "), game.position(), notices), (moves, end, vec![]), "{file}");
        while game.undo() {}
        assert_eq!(game.position(), start, "{file}");
    }
}
