//! What a file says about a game besides its moves, and whether its result agrees with them.

use super::report::Notices;
use crate::core::{Message, Side, excerpt, message};
use crate::session::GameTree;
use crate::session::notes::add_line;

/// Each key, and its property in SGF. A file's other tags are kept under their own names.
pub const KEYS: [(&str, &str); 20] = [
    ("name", "GN"),
    ("event", "EV"),
    ("round", "RO"),
    ("site", "PC"),
    ("date", "DT"),
    ("black", "PB"),
    ("white", "PW"),
    ("blackRank", "BR"),
    ("whiteRank", "WR"),
    ("blackTeam", "BT"),
    ("whiteTeam", "WT"),
    ("result", "RE"),
    ("timeLimit", "TM"),
    ("overtime", "OT"),
    ("opening", "ON"),
    ("annotator", "AN"),
    ("source", "SO"),
    ("user", "US"),
    ("copyright", "CP"),
    ("comment", "GC"),
];

const MAX_KEYS: usize = 100;

/// The facts that a reader has found.
#[derive(Default)]
pub struct Info(pub Vec<(String, String)>);

impl Info {
    /// The first value of a key stands, but the lines of a `comment` add up. One that only says
    /// that it is unknown is none.
    pub fn add(&mut self, key: &str, value: &str, notices: &mut Notices) {
        let value = match (key, value.trim()) {
            ("result", "1-0" | "1:0") => "B+",
            ("result", "0-1" | "0:1") => "W+",
            ("result", "1/2-1/2" | "½-½") => "0",
            (_, "" | "?" | "????.??.??") | ("result", "*") => return,
            (_, value) => value,
        };
        let has_room = self.0.len() < MAX_KEYS;
        match self.0.iter_mut().find(|(known, _)| known == key) {
            None if has_room => self.0.push((key.into(), value.into())),
            Some((_, text)) if key == "comment" => add_line(text, value),
            Some((_, first)) if first == value => {}
            Some((_, first))
                if key == "result" && winner(first).is_some_and(|it| Some(it) == winner(value)) => {}
            _ => notices.add(message!(
                "notice.extra-info",
                "A further {key}, \"{value}\", was left out.",
                key = excerpt(key),
                value = excerpt(value)
            )),
        }
    }

    /// A line of prose above the game: the first is its name.
    pub fn add_title(&mut self, text: &str, notices: &mut Notices) {
        let is_named = self.0.iter().any(|(key, _)| key == "name");
        self.add(if is_named { "comment" } else { "name" }, text, notices);
    }
}

/// The key for a tag's `name`: `Black` is `black`, and `BlackElo` is `blackElo`. `None` if it can be none.
pub fn key_of(name: &str) -> Option<String> {
    let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    // The text form has these two tags for the notes on a move.
    if !is_word || ["mark", "sgf"].iter().any(|tag| tag.eq_ignore_ascii_case(name)) {
        return None;
    }
    Some(known_key(name).map_or_else(|| name[..1].to_ascii_lowercase() + &name[1..], String::from))
}

pub fn known_key(name: &str) -> Option<&'static str> {
    KEYS.iter().map(|&(key, _)| key).find(|key| key.eq_ignore_ascii_case(name))
}

/// Who won by a `result` such as `W+R`: `Some(None)` for a draw, and `None` if it does not say.
pub fn winner(result: &str) -> Option<Option<Side>> {
    let result = result.to_ascii_lowercase();
    match result.split(['+', ' ']).next()? {
        "b" | "black" | "黑胜" => Some(Some(Side::Dark)),
        "w" | "white" | "白胜" => Some(Some(Side::Light)),
        "0" | "draw" | "jigo" | "和棋" => Some(None),
        _ => None,
    }
    .filter(|_| !result.contains(' ') || result.contains('+') || result.contains(" w"))
}

/// The result as SGF has it.
pub fn result_of(winner: Option<Side>) -> &'static str {
    winner.map_or("0", |side| ["B+", "W+"][side as usize])
}

/// A notice, if the main line comes to an end that is not the stated result.
pub fn contradiction(tree: &GameTree) -> Option<Message> {
    let result = tree.fact("result")?;
    let (stated, played) = (winner(result)?, tree.end().ending()?.winner);
    (stated != played).then(|| {
        let notice = message!(
            "notice.wrong-result",
            "The file gives the result as {result}, but by the moves {cause}.",
            result = excerpt(result)
        );
        notice.because(in_words(played, ""))
    })
}

/// The stated result as a sentence, unless the board shows how the game ended.
pub fn unseen_result(tree: &GameTree) -> Option<Message> {
    let result = tree.fact("result").filter(|_| tree.end().ending().is_none())?;
    let reason = result.split_once('+').map_or("", |(_, reason)| reason);
    let words = winner(result).map_or_else(
        || message!("result.other", "\"{result}\"", result = excerpt(result)),
        |winner| in_words(winner, reason),
    );
    Some(message!("notice.result", "The file's result: {cause}.").because(words))
}

fn in_words(winner: Option<Side>, reason: &str) -> Message {
    let won = match winner {
        Some(Side::Dark) => message!("result.black", "Black won"),
        Some(Side::Light) => message!("result.white", "White won"),
        None => return message!("result.draw", "it is a draw"),
    };
    match &*reason.to_ascii_lowercase() {
        "r" | "resign" => message!("result.resignation", "{cause} by resignation").because(won),
        "t" | "time" => message!("result.time", "{cause} on time").because(won),
        "f" | "forfeit" => message!("result.forfeit", "{cause} by forfeit").because(won),
        _ => won,
    }
}
