//! What people write beside the moves: comments, verdicts, marks, and facts about the game.

use super::text::read_square;
use crate::core::{Cell, Grid, Message, Move, excerpt, message};

/// The verdicts on a move, in the order of chess's numeric glyphs `$1` to `$6`.
pub const VERDICTS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// The notes on one node.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub comment: String,
    /// One of [`VERDICTS`].
    pub verdict: Option<&'static str>,
    pub marks: Vec<Mark>,
    /// Properties of SGF that mean nothing here: each name, and one value as the file spelled it.
    pub properties: Vec<(String, String)>,
}

impl Notes {
    /// Adds `text` as a line of the comment.
    pub fn add_comment(&mut self, text: &str) {
        add_line(&mut self.comment, text);
    }

    pub fn merge(&mut self, mut other: Self) {
        self.add_comment(&other.comment);
        self.verdict = other.verdict.or(self.verdict);
        self.marks.append(&mut other.marks);
        self.properties.append(&mut other.properties);
    }
}

/// Adds `line` to `text`, unless it is blank.
pub fn add_line(text: &mut String, line: &str) {
    let line = line.trim();
    if !text.is_empty() && !line.is_empty() {
        text.push('\n');
    }
    *text += line;
}

/// Something drawn on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Both ends are the same, but for an arrow or a line.
    pub at: Move,
    pub sign: Sign,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sign {
    /// One of [`SHAPES`] on a cell, or of [`STROKES`] between two.
    Shape(&'static str),
    Label(String),
}

pub const SHAPES: [&str; 4] = ["circle", "square", "triangle", "cross"];
pub const STROKES: [&str; 2] = ["arrow", "line"];

impl Mark {
    /// `None` if `text` is blank. A label is one line.
    pub fn label(cell: Cell, text: &str) -> Option<Self> {
        let text = String::from_iter(text.trim().chars().map(|c| if c.is_control() { ' ' } else { c }));
        (!text.is_empty()).then_some(Self { at: Move::at(cell), sign: Sign::Label(text) })
    }

    /// Reads `g7:A`, `i8:circle` or `d3-d5:arrow`. After `=` comes a label, whatever it says.
    pub fn read(grid: Grid, text: &str) -> Result<Self, Message> {
        let read = || {
            let (place, sign) = text.split_once(':')?;
            let (from, to) = place.split_once('-').unwrap_or((place, place));
            let at = Move { from: read_square(grid, from).ok()?, to: read_square(grid, to).ok()? };
            let shapes: &[&str] = if at.is_jump() { &STROKES } else { &SHAPES };
            match shapes.iter().find(|&&shape| shape == sign) {
                Some(shape) => Some(Self { at, sign: Sign::Shape(shape) }),
                None if at.is_jump() => None,
                None => Self::label(at.to, sign.strip_prefix('=').unwrap_or(sign)),
            }
        };
        read().ok_or_else(|| {
            message!(
                "mark.form",
                "\"{text}\" is not a mark on this board, such as b2:A, b2:circle or a1-b2:arrow",
                text = excerpt(text)
            )
        })
    }

    /// The inverse of [`Mark::read`].
    pub fn name(&self, grid: Grid) -> String {
        let (guard, sign) = match &self.sign {
            Sign::Shape(shape) => ("", *shape),
            Sign::Label(text) if text.starts_with('=') || SHAPES.contains(&&**text) => ("=", &**text),
            Sign::Label(text) => ("", &**text),
        };
        [&self.at.name(grid), ":", guard, sign].concat()
    }
}
