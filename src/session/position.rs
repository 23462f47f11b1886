//! A board that is known to be valid for its variant, and its text forms.

use std::fmt;
use std::str::FromStr;

use super::families::Variant;
use super::text::{fold, not_a_move, read_move, read_square};
use crate::core::{Board, Error, ErrorCode, Message, Move, Side, excerpt, file_letter, message};
use crate::traits::{Ban, Ending, Fate, Phase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    variant: Variant,
    board: Board,
}

fn bad_position(cause: Message) -> Error {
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
                    let message = message!(
                        "position.square",
                        "\"{text}\" is not a square: {cause}",
                        text = excerpt(square)
                    );
                    bad_position(message.because(cause))
                })?;
                if board[cell].replace(side).is_some() {
                    let square = board.grid.square(cell);
                    return Err(bad_position(message!(
                        "position.twice",
                        "{square} is listed twice",
                        square = square
                    )));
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

    pub fn phase(&self) -> Phase {
        self.variant.rules().phase(&self.board)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.variant.rules().ending(&self.board)
    }

    /// `None` once the game is over.
    pub fn fate(&self) -> Option<Fate> {
        self.ending().map_or_else(|| self.variant.rules().fate(&self.board), |_| None)
    }

    /// The forbidden points of the side to move: none once the game is over.
    pub fn bans(&self) -> Vec<Ban> {
        self.ending().map_or_else(|| self.variant.rules().bans(&self.board), |_| Vec::new())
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
        let mv = read_move(self.board.grid, text)
            .map_err(|cause| Error::new(ErrorCode::BadMove, not_a_move(text, cause)))?;
        self.check(mv).map(|()| mv)
    }

    /// Fails unless `mv`, whose cells are on the board, is legal.
    pub fn check(&self, mv: Move) -> Result<(), Error> {
        self.check_open()?;
        let rules = self.variant.rules();
        if rules.moves(&self.board).contains(&mv) {
            return Ok(());
        }
        let message =
            message!("move.illegal", "{name} is not a legal move: {cause}", name = mv.name(self.board.grid));
        Err(Error::new(ErrorCode::IllegalMove, message.because(rules.objection(&self.board, mv))))
    }

    /// Fails if the game is over.
    pub fn check_open(&self) -> Result<(), Error> {
        let Some(ending) = self.ending() else { return Ok(()) };
        let message = match ending.winner.map(|side| self.variant.letter(side)) {
            Some(side) => message!("over.won", "the game is over: {side} has won", side = side),
            None => message!("over.drawn", "the game is over: it is a draw"),
        };
        Err(Error::new(ErrorCode::GameOver, message))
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
                (Err(_), Ok(_)) => Err(misshapen(text)),
            };
        };
        // The rows start with the word that the first slash ends, and end with the last one's.
        let rows_start = folded[..slash].trim_end().rfind(' ').unwrap_or_default();
        let (variant, rest) = folded.split_at(rows_start);
        if variant.trim().is_empty() {
            return Err(misshapen(text));
        }
        let variant: Variant = variant.parse()?;
        let mut rows: Vec<&str> = rest.split('/').map(str::trim).collect();
        let Some((last_row, turn)) = rows.pop().and_then(|last| last.split_once(' ')) else {
            let message = message!("position.no-turn", "the side to move is missing: {cause}");
            return Err(bad_position(message.because(position_form())));
        };
        rows.push(last_row);
        Self::new(variant, read_rows(variant, &rows, variant.side(turn)?).map_err(bad_position)?)
    }
}

fn position_form() -> Message {
    message!(
        "position.form",
        "a position is a variant, its rows from the top and the side to move, as in mnk:3x3x3 x.o/.x./... o"
    )
}

fn misshapen(text: &str) -> Error {
    bad_position(message!("quoted", "{text}: {cause}", text = excerpt(text)).because(position_form()))
}

fn read_rows(variant: Variant, rows: &[&str], turn: Side) -> Result<Board, Message> {
    let grid = variant.grid();
    if rows.len() != grid.height() {
        return Err(message!(
            "position.rows",
            "{variant} has {height} rows, but {given} are given",
            variant = variant,
            height = grid.height(),
            given = rows.len()
        ));
    }
    for (number, row) in (1..).zip(rows) {
        let length = row.chars().count();
        if length != grid.width() {
            return Err(message!(
                "position.row",
                "row {row} from the top has {given} cells, but {variant} has {width}",
                row = number,
                given = length,
                variant = variant,
                width = grid.width()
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
                return Err(message!(
                    "position.letter",
                    "unknown letter \"{letter}\" on {square}: a cell is {dark}, {light} or a dot",
                    letter = excerpt(&symbol.to_string()),
                    square = grid.square(cell),
                    dark = dark,
                    light = light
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
