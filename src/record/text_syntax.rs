//! The words of a plain list of moves, without their meaning.

use super::report::{MAX_NESTING, fault, too_deep, variations};
use crate::core::{Error, Message, message};
use crate::session::Choice;

/// How a square is tied to the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    /// `d3 d5`
    Apart,
    /// `d3d5`
    Touching,
    /// `d3-d5`
    Dash,
}

pub struct Square<'a> {
    pub name: &'a str,
    pub link: Link,
    pub line: usize,
}

/// `file` without `# comments`, `{comments}` and `(variations)`, and with its lines in place.
pub fn without_asides(file: &str, notices: &mut Vec<Message>) -> Result<String, Error> {
    let mut kept = String::with_capacity(file.len());
    let (mut line, mut opened_on, mut depth, mut comment_end) = (1, 1, 0, None);
    let (mut previous, mut has_variations) = (' ', false);
    for c in file.chars() {
        if depth == 0 && comment_end.is_none() {
            opened_on = line;
        }
        match c {
            _ if comment_end.is_some() => comment_end = comment_end.filter(|&end| end != c),
            '#' if !previous.is_ascii_digit() => comment_end = Some('\n'),
            '{' => comment_end = Some('}'),
            '(' if depth == MAX_NESTING => return Err(too_deep(line)),
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            _ if depth > 0 => has_variations |= previous.is_ascii_alphabetic() && c.is_ascii_digit(),
            '\n' => {}
            _ => kept.push(c),
        }
        match c {
            '\n' => {
                kept.push('\n');
                line += 1;
            }
            '(' | '{' => kept.push(' '),
            _ => {}
        }
        previous = c;
    }
    if depth > 0 || comment_end == Some('}') {
        return Err(fault(opened_on, message!("text.unclosed", "a bracket is never closed")));
    }
    notices.extend(has_variations.then(variations));
    Ok(kept)
}

fn is_separator(c: char) -> bool {
    c.is_ascii() && !c.is_ascii_alphanumeric() || matches!(c, '，' | '、' | '。' | '…' | '→' | '“' | '”')
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The length of the square that folded `text` starts with.
fn square_length(text: &str) -> Option<usize> {
    let rank = text.strip_prefix(|c: char| c.is_ascii_lowercase())?;
    matches!(digits(rank), 1 | 2).then(|| 1 + digits(rank))
}

/// The length of the opening's choice that folded `text` starts with.
pub fn choice_length(text: &str) -> Option<usize> {
    let length = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '-').unwrap_or(text.len());
    Choice::read(&text[..length]).map(|_| length)
}

/// Whether the first word of `text`, move numbers aside, starts with a square.
pub fn starts_with_move(text: &str) -> bool {
    square_length(text.trim_start_matches(|c: char| is_separator(c) || c.is_ascii_digit())).is_some()
}

/// Whether any word of `text` is a square.
pub fn mentions_square(text: &str) -> bool {
    text.split(is_separator).any(|word| square_length(word) == Some(word.len()))
}

/// Collects the squares of a game, line by line.
#[derive(Default)]
pub struct MoveList<'a> {
    pub squares: Vec<Square<'a>>,
    /// The game has a tournament opening, whose choices are collected among the squares.
    pub has_choices: bool,
    move_number: usize,
}

impl<'a> MoveList<'a> {
    /// Whether a folded line is one of moves. "White resigns" starts with a choice, and is none.
    pub fn takes(&self, text: &str, line: usize) -> bool {
        let mut trial = MoveList { squares: Vec::new(), ..*self };
        starts_with_move(text)
            || self.has_choices && trial.read(text, line).is_ok() && !trial.squares.is_empty()
    }

    /// Reads a folded line. Fails with the rest of it, from the first word that is out of place.
    pub fn read(&mut self, mut text: &'a str, line: usize) -> Result<(), &'a str> {
        let (mut link, mut word) = (Link::Apart, text);
        while let Some(c) = text.chars().next() {
            let length = if let Some(length) =
                square_length(text).or_else(|| choice_length(text).filter(|_| self.has_choices))
            {
                self.squares.push(Square { name: &text[..length], link, line });
                link = Link::Touching;
                length
            } else if matches!(c, '-' | '→') || c == 'x' && link == Link::Touching {
                link = Link::Dash;
                c.len_utf8()
            } else if is_separator(c) {
                link = if link == Link::Dash && c == ' ' { link } else { Link::Apart };
                word = &text[c.len_utf8()..];
                c.len_utf8()
            } else if matches!(text.trim_end(), "1-0" | "0-1" | "1/2-1/2" | "½-½") {
                break;
            } else {
                link = Link::Apart;
                self.skip_number(text).ok_or(word)?
            };
            text = &text[length..];
        }
        Ok(())
    }

    /// The length of the move number that `text` starts with. One without a full stop or the like
    /// must be the next in order, or it may be a square that lost its letter.
    fn skip_number(&mut self, text: &str) -> Option<usize> {
        let (number, after) = text.split_at(digits(text));
        let number = number.parse().ok()?;
        let is_next = number == self.move_number.saturating_add(1) && after.starts_with(is_separator);
        self.move_number = number;
        (is_next || after.starts_with(['.', ')', ':', '、'])).then_some(text.len() - after.len())
    }
}
