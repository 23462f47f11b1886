//! A board that is known to be valid for its variant, and its text forms.

use std::fmt;
use std::str::FromStr;

use super::Variant;
use super::text::{fold, read_move, read_square};
use crate::core::{Board, Error, ErrorCode, Move, Side, excerpt, file_letter};
use crate::traits::{Destiny, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    variant: Variant,
    board: Board,
}

fn bad_position(cause: String) -> Error {
    Error::new(ErrorCode::BadPosition, cause)
}

impl Position {
    pub fn start(variant: Variant) -> Self {
        Self { variant, board: variant.rules().start() }
    }

    /// Checks `board`, which has the variant's grid.
    pub fn new(variant: Variant, board: Board) -> Result<Self, Error> {
        debug_assert_eq!(board.grid, variant.grid());
        variant.rules().flaw(&board).map_or(Ok(Self { variant, board }), |flaw| Err(bad_position(flaw)))
    }

    /// An empty board with the named squares filled.
    pub fn from_pieces(variant: Variant, dark: &[&str], light: &[&str], turn: Side) -> Result<Self, Error> {
        let mut board = Board::empty(variant.grid(), turn);
        for (side, squares) in [(Side::Dark, dark), (Side::Light, light)] {
            for square in squares {
                let cell = read_square(board.grid, square).map_err(|cause| {
                    bad_position(format!("\"{}\" is not a square: {cause}", excerpt(square)))
                })?;
                if board[cell].replace(side).is_some() {
                    return Err(bad_position(format!("{} is listed twice", board.grid.square(cell))));
                }
            }
        }
        Self::new(variant, board)
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.variant.rules().outcome(&self.board)
    }

    pub fn destiny(&self) -> Option<Destiny> {
        self.outcome().map_or_else(|| self.variant.rules().destiny(&self.board), |_| None)
    }

    /// The legal moves: none once the game is over.
    pub fn moves(&self) -> Vec<Move> {
        self.variant.rules().moves(&self.board)
    }

    /// The position after `mv`, which must be legal.
    pub fn after(&self, mv: Move) -> Self {
        Self { variant: self.variant, board: self.variant.rules().after(&self.board, mv) }
    }

    /// The legal move that `text` names.
    pub fn read_move(&self, text: &str) -> Result<Move, Error> {
        let mv = read_move(self.board.grid, text).map_err(|cause| {
            Error::new(ErrorCode::BadMove, format!("\"{}\" is not a move: {cause}", excerpt(text)))
        })?;
        self.check(mv).map(|()| mv)
    }

    /// Fails unless `mv`, whose cells are on the board, is legal.
    pub fn check(&self, mv: Move) -> Result<(), Error> {
        self.check_open()?;
        let rules = self.variant.rules();
        if rules.moves(&self.board).contains(&mv) {
            return Ok(());
        }
        let (name, cause) = (mv.name(self.board.grid), rules.objection(&self.board, mv));
        Err(Error::new(ErrorCode::IllegalMove, format!("{name} is not a legal move: {cause}")))
    }

    /// Fails if the game is over.
    pub fn check_open(&self) -> Result<(), Error> {
        let Some(outcome) = self.outcome() else { return Ok(()) };
        let result = match outcome.winner {
            Some(side) => format!("{} has won", self.variant.letter(side)),
            None => "it is a draw".into(),
        };
        Err(Error::new(ErrorCode::GameOver, format!("the game is over: {result}")))
    }

    /// The number of move sequences of exactly `depth` plies.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.moves().len() as u64,
            _ => self.moves().into_iter().map(|mv| self.after(mv).perft(depth - 1)).sum(),
        }
    }

    /// The board in ASCII, with its ranks and files.
    pub fn diagram(&self) -> String {
        let grid = self.board.grid;
        let margin = if grid.height() < 10 { 1 } else { 2 };
        let mut text = String::new();
        for (y, row) in self.rows().enumerate() {
            text += &format!("{:>margin$}", grid.height() - y);
            text.extend(row.flat_map(|symbol| [' ', symbol]));
            text.push('\n');
        }
        text += &" ".repeat(margin);
        text.extend((0..grid.width()).flat_map(|x| [' ', file_letter(x)]));
        text
    }

    fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = char>> {
        let symbol = |cell: &Option<Side>| cell.map_or('.', |side| self.variant.letter(side));
        self.board.cells().chunks(self.board.grid.width()).map(move |row| row.iter().map(symbol))
    }
}

/// Reads a position, or a variant for its start.
impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let folded = fold(text);
        let Some(slash) = folded.find('/') else {
            let first_word = folded.split_whitespace().next().unwrap_or_default();
            return match (text.parse(), first_word.parse::<Variant>()) {
                (Ok(variant), _) => Ok(Self::start(variant)),
                (Err(error), Err(_)) => Err(error),
                (Err(_), Ok(_)) => Err(bad_position(format!("{}: {POSITION_FORM}", excerpt(text)))),
            };
        };
        // The rows start with the word that the first slash ends, and end with the last one's.
        let rows_start = folded[..slash].trim_end().rfind(' ').unwrap_or_default();
        let (variant, rest) = folded.split_at(rows_start);
        if variant.trim().is_empty() {
            return Err(bad_position(format!("{}: {POSITION_FORM}", excerpt(text))));
        }
        let variant: Variant = variant.parse()?;
        let mut rows: Vec<&str> = rest.split('/').map(str::trim).collect();
        let Some((last_row, turn)) = rows.pop().and_then(|last| last.split_once(' ')) else {
            return Err(bad_position(format!("the side to move is missing: {POSITION_FORM}")));
        };
        rows.push(last_row);
        Self::new(variant, read_rows(variant, &rows, variant.side(turn)?).map_err(bad_position)?)
    }
}

const POSITION_FORM: &str =
    "a position is a variant, its rows from the top and the side to move, as in mnk:3x3x3 x.o/.x./... o";

fn read_rows(variant: Variant, rows: &[&str], turn: Side) -> Result<Board, String> {
    let grid = variant.grid();
    if rows.len() != grid.height() {
        return Err(format!("{variant} has {} rows, but {} are given", grid.height(), rows.len()));
    }
    for (number, row) in (1..).zip(rows) {
        let length = row.chars().count();
        if length != grid.width() {
            return Err(format!(
                "row {number} from the top has {length} cells, but {variant} has {}",
                grid.width()
            ));
        }
    }
    let [dark, light] = variant.rules().letters();
    let mut board = Board::empty(grid, turn);
    for (cell, symbol) in grid.cells().zip(rows.iter().flat_map(|row| row.chars())) {
        board[cell] = match symbol {
            '.' => None,
            _ if symbol == dark => Some(Side::Dark),
            _ if symbol == light => Some(Side::Light),
            _ => {
                let (symbol, square) = (excerpt(&symbol.to_string()), grid.square(cell));
                return Err(format!(
                    "unknown letter \"{symbol}\" on {square}: a cell is {dark}, {light} or a dot"
                ));
            }
        };
    }
    Ok(board)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<String> = self.rows().map(String::from_iter).collect();
        write!(f, "{} {} {}", self.variant, rows.join("/"), self.variant.letter(self.board.turn))
    }
}
