//! Errors in what a user or a program handed in.

use std::fmt;

use super::message::Message;

/// The kind of an [`Error`], for programs to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorCode {
    /// Not a game, size or option that is played here.
    BadVariant,
    /// The rows, the pieces or the side to move do not make a position.
    BadPosition,
    /// The text does not name a move on this board.
    BadMove,
    /// The rules do not allow this move now.
    IllegalMove,
    /// The game has ended.
    GameOver,
    /// A limit of a search is out of range.
    BadLimit,
    /// A game file cannot be read or written.
    BadRecord,
}

impl ErrorCode {
    /// The code as JavaScript sees it, such as `illegal-move`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::BadVariant => "bad-variant",
            Self::BadPosition => "bad-position",
            Self::BadMove => "bad-move",
            Self::IllegalMove => "illegal-move",
            Self::GameOver => "game-over",
            Self::BadLimit => "bad-limit",
            Self::BadRecord => "bad-record",
        }
    }
}

/// Says what was wrong and, where it can, what would be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    code: ErrorCode,
    message: Message,
}

impl Error {
    #[doc(hidden)]
    pub fn new(code: ErrorCode, message: Message) -> Self {
        Self { code, message }
    }

    /// The kind of error.
    pub fn code(&self) -> ErrorCode {
        self.code
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for Error {}

#[doc(hidden)]
impl From<Error> for Message {
    fn from(error: Error) -> Message {
        error.message
    }
}
