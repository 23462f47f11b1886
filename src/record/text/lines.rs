//! What each line of a text record is: a start, moves, tags or prose.

use super::syntax::{Item, Scanner, Token, square_length, unclosed};
use crate::core::Error;
use crate::record::typed::{is_wordlike, plain};
use crate::session::{Choice, Position, Variant};

/// No position is longer, even spaced out.
const LONGEST_START: usize = 1000;

pub struct Line<'a> {
    pub kind: Kind<'a>,
    pub number: usize,
    /// As the file has it.
    pub text: &'a str,
    pub items: Vec<Item<'a>>,
    pub follows_blank: bool,
}

pub enum Kind<'a> {
    /// A variant or a position, in plain form. It may not parse.
    Start(&'a str),
    /// The bare word, which is more often a title than a variant, and so only says what the rules are.
    Renju,
    /// It may be a row of a board's picture.
    Row,
    Moves,
    /// It goes on with a variation from the line before.
    Variation,
    Tag,
    /// Comments and marks alone.
    Notes,
    Prose,
    /// Nothing after it could be read.
    Fault(Error),
}

/// Whether `text`, which comes before what looks like another format, has begun a text record.
pub fn has_begun(text: &str) -> bool {
    let is_ours = |line: &str| {
        let line = plain(line);
        line.split_once('[').is_some_and(|(_, tag)| tag.contains(" \""))
            || line.len() <= LONGEST_START && split_start(&line).is_some_and(|head| head.contains(':'))
    };
    let last_close = text.rmatch_indices('}').map(|(at, _)| at).find(|&at| !text[..at].ends_with('\\'));
    text.rfind('{') > last_close
        || text.rsplit('\n').next().is_some_and(|line| line.starts_with('#'))
        || text.split('\n').any(is_ours)
}

/// The lines that are not blank. `plain` is the plain form of `raw`.
pub fn lines<'a>(raw: &'a str, plain: &'a str) -> Vec<Line<'a>> {
    let (mut scanner, mut lines) = (Scanner { raw, plain, line: 1, depth: 0 }, Vec::new());
    let (mut follows_blank, mut is_fresh, mut opened_on) = (false, true, 1);
    while !scanner.raw.is_empty() {
        let (number, from, depth) = (scanner.line, scanner.raw, scanner.depth);
        let mut items = Vec::new();
        let kind = match (is_fresh && depth == 0).then(|| whole_line(&mut scanner, &mut items)).flatten() {
            Some(kind) => Some(kind),
            None => match scanner.items() {
                Ok(found) => {
                    items = found;
                    if depth > 0 { Some(Kind::Variation) } else { kind_of(&items) }
                }
                Err(error) => {
                    (scanner.raw, scanner.depth) = ("", 0);
                    Some(Kind::Fault(error))
                }
            },
        };
        match kind {
            Some(Kind::Prose) => scanner.depth = 0,
            Some(Kind::Moves) => opened_on = number,
            _ => {}
        }
        if let Some(kind) = kind {
            let text = from[..from.len() - scanner.raw.len()].trim_matches([' ', '\t', '"', ',', ';']);
            lines.push(Line { kind, number, text, items, follows_blank });
            follows_blank = false;
        } else {
            follows_blank |= is_fresh;
        }
        is_fresh = scanner.raw.starts_with('\n');
        scanner.take(usize::from(is_fresh));
    }
    if scanner.depth > 0 {
        let kind = Kind::Fault(unclosed(opened_on));
        lines.push(Line { kind, number: opened_on, text: "", items: Vec::new(), follows_blank });
    }
    lines
}

/// Takes a start or a row of a picture, which have a syntax of their own.
fn whole_line<'a>(scanner: &mut Scanner<'a>, items: &mut Vec<Item<'a>>) -> Option<Kind<'a>> {
    let chars =
        scanner.raw.chars().take(LONGEST_START).take_while(|c| !matches!(c, '\n' | '{' | '#' | '[')).count();
    let line = &scanner.plain[..scanner.plain.chars().take(chars).map(char::len_utf8).sum()];
    let text = line.trim_start_matches([' ', '"', ',', ';']);
    let margin = line.len() - text.len();
    let text = text.trim_end_matches([' ', '"', ',', ';']);
    if text.chars().all(|c| "bwox. ".contains(c)) && text.chars().filter(|&c| c != ' ').count() >= 3 {
        scanner.take(margin + text.len());
        return Some(Kind::Row);
    }
    let head = split_start(text)?;
    let is_tabbed = scanner.take(margin + head.len()).ends_with('\t');
    // A table of puzzles may have a number, such as the length of the win, after each position.
    let figure = scanner.raw.bytes().take_while(u8::is_ascii_digit).count();
    if is_tabbed && head.contains('/') && scanner.raw[figure..].starts_with('\t') {
        let text = scanner.take(figure);
        items.push(Item { token: Token::Remark(text), text, line: scanner.line });
    }
    Some(if head.trim() == "renju" { Kind::Renju } else { Kind::Start(head) })
}

/// The variant or the position that plain `text` starts with, if it does. Moves may follow.
fn split_start(text: &str) -> Option<&str> {
    let family = Variant::names().find(|&name| text.starts_with(name))?;
    if text.parse::<Position>().is_ok() {
        return Some(text);
    }
    // A position has three or four words, and only a few more if it is spaced out.
    let mut gaps = text.split_inclusive(' ').take(8).scan(0, |at, word| {
        *at += word.len();
        Some(*at)
    });
    let head = &text[..gaps.find(|&at| starts_with_action(&text[at..])).unwrap_or(text.len())];
    // A title may start with a game's name too, but it has no size and no rows.
    let size = text[family.len()..].trim_start().strip_prefix(':').unwrap_or_default().trim_start();
    let is_meant = size.starts_with(|c: char| c.is_ascii_digit()) || head.contains("./");
    (is_meant || head.parse::<Position>().is_ok()).then_some(head)
}

/// Whether the first word of `text`, move numbers aside, is a square or a choice.
fn starts_with_action(text: &str) -> bool {
    let word = text.trim_start_matches(|c: char| !is_wordlike(c) || c.is_ascii_digit());
    let is_in_size = text[..text.len() - word.len()].ends_with(|c: char| c.is_ascii_digit());
    square_length(word).is_some() && !is_in_size
        || Choice::read(text.split(' ').next().unwrap_or_default()).is_some()
}

/// `None` for a line that holds only punctuation.
fn kind_of(items: &[Item]) -> Option<Kind<'static>> {
    let has = |test: fn(&Token) -> bool| items.iter().any(|item| test(&item.token));
    let is_telling = |item: &&Item| item.is_square() || item.is_word();
    let mut depth = 0;
    let mut outside_brackets = items.iter().filter(|item| {
        depth += i32::from(matches!(item.token, Token::Open)) - i32::from(matches!(item.token, Token::Close));
        depth == 0
    });
    Some(match outside_brackets.find(is_telling).or_else(|| items.iter().find(is_telling)) {
        Some(first) if first.is_square() => Kind::Moves,
        Some(_) => Kind::Prose,
        None if items.last()?.is_info() => Kind::Tag,
        None if has(|token| matches!(token, Token::Choice(_) | Token::Result(_))) => Kind::Moves,
        None if has(|token| matches!(token, Token::Number(number) if !number.is_marked)) => Kind::Prose,
        // The heads of two columns.
        None if items.len() > 1 && !has(|token| !matches!(token, Token::Colour(_))) => Kind::Prose,
        None if has(|token| !matches!(token, Token::Comment(_) | Token::Remark(_) | Token::Tag(..))) => {
            Kind::Moves
        }
        None => Kind::Notes,
    })
}
