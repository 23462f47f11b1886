//! What the readers have to say: errors, and the notices that more than one of them gives.

use crate::core::{Error, ErrorCode, Message, excerpt, message};

/// How deep variations may nest.
pub const MAX_NESTING: usize = 1000;

pub fn refusal(cause: Message) -> Error {
    Error::new(ErrorCode::BadRecord, cause)
}

/// `line` counts from 1.
pub fn fault(line: usize, cause: impl Into<Message>) -> Error {
    refusal(message!("record.line", "line {line}: {cause}", line = line).because(cause))
}

pub fn too_deep(line: usize) -> Error {
    fault(line, message!("record.too-deep", "variations are nested more than 1,000 deep"))
}

pub fn several_games() -> Message {
    message!("notice.several-games", "The file holds several games; this is the first.")
}

pub fn variations() -> Message {
    message!("notice.variations", "The file has variations; this is the main line.")
}

pub fn unplayed_rules(name: &str) -> Message {
    message!(
        "notice.rules",
        "The file's rules, \"{name}\", are not played here: no move is forbidden, and no sides swap.",
        name = excerpt(name)
    )
}
