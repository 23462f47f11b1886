//! Game files: plain text, SGF and Piskvork's .psq, read as people really have them.
//!
//! A reader never guesses in silence. What it assumes or leaves out becomes a notice, and what it
//! cannot settle becomes an error that names the line.

mod decode;
mod psq;
mod replay;
mod report;
mod sgf;
mod sgf_syntax;
mod text;
mod text_syntax;

use std::str::FromStr;

use self::report::refusal;
use crate::core::{Error, Message, excerpt, message};
use crate::session::Game;
use crate::session::text::fold;
use crate::traits::Format;

/// The size above which a file is refused unread.
pub const MAX_BYTES: usize = 2 << 20;

/// A game read from a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// The main line of the file's first game, played to its end.
    pub game: Game,
    /// What was assumed or left out, in sentences for the user.
    pub notices: Vec<String>,
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let format =
            [Self::Text, Self::Sgf, Self::Psq].into_iter().find(|format| format.name() == fold(name).trim());
        format.ok_or_else(|| {
            refusal(message!(
                "record.format",
                "\"{name}\" is not a format; try text, sgf or psq",
                name = excerpt(name)
            ))
        })
    }
}

impl Record {
    /// Reads a file of any [`Format`], which is told from its contents.
    ///
    /// ```
    /// let record = plyground::Record::read(b"(;GM[4]SZ[15]RU[Caro];B[hh];W[ig])")?;
    /// assert_eq!(record.game.history(), ["h8", "i9"]);
    /// assert!(record.notices[0].contains("Caro"));
    /// # Ok::<(), plyground::Error>(())
    /// ```
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let (game, notices) = read(bytes)?;
        Ok(Self { game, notices: notices.iter().map(Message::to_string).collect() })
    }
}

/// As [`Record::read`], with the notices in a form that can be translated.
pub fn read(bytes: &[u8]) -> Result<(Game, Vec<Message>), Error> {
    if bytes.len() > MAX_BYTES {
        return Err(refusal(message!(
            "record.too-large",
            "the file is larger than 2 MB, which is more than any game needs"
        )));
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
    Ok((game, notices))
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
