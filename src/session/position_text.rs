//! Positions as text: read, written, and drawn in ASCII.

use std::fmt;
use std::str::FromStr;

use super::families::Variant;
use super::position::{Position, bad_position};
use super::text::{fold, read_square};
use crate::core::{Board, Error, Message, Side, excerpt, file_letter, message};

impl Position {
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

    /// The board in ASCII, with its ranks and files.
    pub fn diagram(&self) -> String {
        let grid = self.board().grid;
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
        let symbol = |cell: &Option<Side>| cell.map_or('.', |side| self.variant().letter(side));
        self.board().cells().chunks(self.board().grid.width()).map(move |row| row.iter().map(symbol))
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
        let has_field = variant.rules().opening_rule().is_some();
        let (turn, field) = turn.trim().split_once(' ').filter(|_| has_field).unwrap_or((turn, ""));
        let position =
            Self::new(variant, read_rows(variant, &rows, variant.side(turn)?).map_err(bad_position)?)?;
        if field.is_empty() { Ok(position) } else { position.at_step(field) }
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
        write!(f, "{} {} {}", self.variant(), rows.join("/"), self.variant().letter(self.board().turn))?;
        self.opening().map_or(Ok(()), |opening| write!(f, " {}", opening.to_field(self.board().grid)))
    }
}
