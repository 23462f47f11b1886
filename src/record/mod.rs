//! Game files: plain text, SGF and Piskvork's .psq, read as people really have them.
//!
//! A reader never guesses in silence. What it assumes or leaves out becomes a notice, and what it
//! cannot settle becomes an error that names the line.

mod decode;
mod psq;
mod replay;
mod sgf;
mod sgf_syntax;
mod text;
mod text_syntax;

use std::fmt::Display;
use std::str::FromStr;

use crate::core::{Error, ErrorCode, excerpt};
use crate::session::Game;
use crate::session::text::fold;

/// The size above which a file is refused unread.
pub const MAX_BYTES: usize = 2 << 20;
/// How deep variations may nest.
const MAX_NESTING: usize = 1000;

/// A game read from a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// The main line of the file's first game, played to its end.
    pub game: Game,
    /// What was assumed or left out, in sentences for the user.
    pub notices: Vec<String>,
}

/// A way to write a game down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The variant or starting position, then the moves. Holds any game.
    Text,
    /// Smart Game Format, `GM[4]`. Holds any game of k in a row.
    Sgf,
    /// Piskvork's format. Holds five in a row from the empty board.
    Psq,
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match fold(name).trim() {
            "text" => Ok(Self::Text),
            "sgf" => Ok(Self::Sgf),
            "psq" => Ok(Self::Psq),
            _ => Err(refusal(format!("\"{}\" is not a format; try text, sgf or psq", excerpt(name)))),
        }
    }
}

impl Record {
    /// Reads a file of any [`Format`], which is told from its contents.
    ///
    /// ```
    /// let record = plyground::Record::read(b"(;GM[4]SZ[15]RU[Renju];B[hh];W[ig])")?;
    /// assert_eq!(record.game.history(), ["h8", "i9"]);
    /// assert!(record.notices[0].contains("Renju"));
    /// # Ok::<(), plyground::Error>(())
    /// ```
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > MAX_BYTES {
            return Err(refusal("the file is larger than 2 MB, which is more than any game needs"));
        }
        let file = decode::decode(bytes);
        let mut notices = Vec::new();
        let game = if let Some(start) = sgf_syntax::find_game(&file) {
            sgf::read(&file, start, &mut notices)
        } else if file.lines().any(psq::is_header) {
            psq::read(&file, &mut notices)
        } else {
            text::read(&file, &mut notices)
        }?;
        Ok(Self { game, notices })
    }
}

impl Game {
    /// Writes the start and the moves played, or says why `format` cannot hold them.
    pub fn to_record(&self, format: Format) -> Result<String, Error> {
        match format {
            Format::Text => Ok(text::write(self)),
            Format::Sgf => sgf::write(self),
            Format::Psq => psq::write(self),
        }
    }
}

const SEVERAL_GAMES: &str = "The file holds several games; this is the first.";
const VARIATIONS: &str = "The file has variations; this is the main line.";

fn unplayed_rules(name: &str) -> String {
    let name = excerpt(name);
    format!("The file's rules, \"{name}\", are not played here: no move is forbidden, and no sides swap.")
}

fn refusal(cause: impl Into<String>) -> Error {
    Error::new(ErrorCode::BadRecord, cause)
}

/// `line` counts from 1.
fn fault(line: usize, cause: &dyn Display) -> Error {
    refusal(format!("line {line}: {cause}"))
}

fn too_deep(line: usize) -> Error {
    fault(line, &"variations are nested more than 1,000 deep")
}
