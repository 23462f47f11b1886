//! What the readers have to say: errors, and the notices that more than one of them gives.

use crate::core::{Error, ErrorCode, Message, excerpt, message};

/// How deep variations may nest.
pub const MAX_NESTING: usize = 1000;
/// Nobody reads more about one game.
const MAX_NOTICES: usize = 20;

/// What was assumed or left out. Each thing is said once.
#[derive(Clone, Default)]
pub struct Notices(pub Vec<Message>);

impl Notices {
    pub fn add(&mut self, notice: Message) {
        let notice = match self.0.len() {
            _ if self.0.contains(&notice) => return,
            ..MAX_NOTICES => notice,
            MAX_NOTICES => message!("notice.more", "More was left out or assumed than is listed here."),
            _ => return,
        };
        self.0.push(notice);
    }

    pub fn add_all(&mut self, notices: Vec<Message>) {
        notices.into_iter().for_each(|notice| self.add(notice));
    }
}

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

pub fn no_game() -> Error {
    refusal(message!(
        "record.no-game",
        "no game was found: expected SGF, .psq, or a variant followed by moves"
    ))
}

pub fn skipped(line: usize) -> Message {
    message!("notice.skipped", "Line {line} holds no moves, and was skipped.", line = line)
}

pub fn left_out(line: usize, cause: Message) -> Message {
    message!("notice.left-out", "Part of line {line} was left out: {cause}.", line = line).because(cause)
}

pub fn unplayed_rules(name: &str) -> Message {
    message!(
        "notice.rules",
        "The file's rules, \"{name}\", are not played here: no move is forbidden, and no sides swap.",
        name = excerpt(name)
    )
}
