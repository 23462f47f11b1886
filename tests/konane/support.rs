//! Random boards, and the truth about them by brute force on the plain rules.

use std::collections::HashMap;

use plyground::internals::core::{Board, Random, Side};
use plyground::internals::games::konane::{Konane, Opening};
use plyground::internals::traits::Rules;

/// Under the quick opening, where the board allows it.
pub fn konane(width: usize, height: usize) -> Konane {
    Konane::new(width, height, Opening::Quick).unwrap_or_else(|_| traditional(width, height))
}

pub fn traditional(width: usize, height: usize) -> Konane {
    Konane::new(width, height, Opening::Traditional).unwrap()
}

/// The start, with about one stone in `rarity` of the wrong colour.
pub fn miscoloured(rules: Konane, rarity: usize, random: &mut Random) -> Board {
    let mut board = rules.start();
    for cell in rules.grid.cells().filter(|_| random.below(rarity) == 0) {
        board[cell] = board[cell].map(|side: Side| !side);
    }
    board
}

/// The positions of a random game from `board` on, but for the last, where nobody can move.
pub fn random_game(rules: Konane, mut board: Board, random: &mut Random) -> Vec<Board> {
    let mut boards = Vec::new();
    loop {
        let moves = rules.moves(&board);
        if moves.is_empty() {
            return boards;
        }
        let next = rules.after(&board, moves[random.below(moves.len())]);
        boards.push(std::mem::replace(&mut board, next));
    }
}

/// Up to `stones` stones in a random 6×6 corner of the board; each of either colour, if `mixed`.
pub fn scattered(rules: Konane, stones: usize, mixed: bool, random: &mut Random) -> Board {
    let grid = rules.grid;
    let mut board = Board::empty(grid, [Side::Dark, Side::Light][random.below(2)]);
    let [left, top] = [grid.width(), grid.height()].map(|side| random.below(2) * side.saturating_sub(6));
    for _ in 0..stones {
        let (x, y) = (left + random.below(6), top + random.below(6));
        if let Some(cell) = grid.at(x as i32, y as i32) {
            board[cell] = Some([Side::Dark, Side::Light][if mixed { random.below(2) } else { (x + y) % 2 }]);
        }
    }
    board
}

/// The eight mirror images of a square board, or the four of any other.
pub fn images(board: &Board) -> impl Iterator<Item = Board> {
    (0..if board.grid.width() == board.grid.height() { 8 } else { 4 }).map(|image| mirrored(board, image))
}

fn mirrored(board: &Board, image: usize) -> Board {
    let grid = board.grid;
    let mut mirrored = Board::empty(grid, board.turn);
    for cell in grid.cells() {
        let (x, y) = grid.xy(cell);
        let x = if image % 2 == 1 { grid.width() as i32 - 1 - x } else { x };
        let y = if image % 4 >= 2 { grid.height() as i32 - 1 - y } else { y };
        let (x, y) = if image >= 4 { (y, x) } else { (x, y) };
        mirrored[grid.at(x, y).unwrap()] = board[cell];
    }
    mirrored
}

/// The plies that the game lasts under best play: odd if the side to move wins. `None` if that
/// takes more than a few hundred positions to find out.
pub fn true_length(rules: Konane, board: &Board) -> Option<u32> {
    minimax(rules, board, &mut HashMap::new())
}

fn minimax(rules: Konane, board: &Board, known: &mut HashMap<Board, u32>) -> Option<u32> {
    if known.len() > 400 || known.contains_key(board) {
        return known.get(board).copied();
    }
    let length = |&mv| Some(1 + minimax(rules, &rules.after(board, mv), known)?);
    let lengths: Vec<u32> = rules.moves(board).iter().map(length).collect::<Option<_>>()?;
    let fastest_win = lengths.iter().filter(|&plies| plies % 2 == 1).min();
    let plies = *fastest_win.or(lengths.iter().max()).unwrap_or(&0);
    known.insert(board.clone(), plies);
    Some(plies)
}

/// The last positions of a game with their true lengths, as far back as brute force reaches.
pub fn ending(rules: Konane, game: Vec<Board>) -> impl Iterator<Item = (Board, u32)> {
    game.into_iter().rev().map_while(move |board| true_length(rules, &board).map(|plies| (board, plies)))
}
