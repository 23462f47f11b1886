//! The words of a text record, without their meaning.

use std::borrow::Cow;

use crate::core::{Error, Side, message};
use crate::record::report::{MAX_NESTING, fault, too_deep};
use crate::record::typed::is_wordlike;
use crate::session::Choice;
use crate::session::notes::VERDICTS;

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

#[derive(Clone, Copy)]
pub struct Number {
    pub value: usize,
    /// A full stop or the like follows. Without one, it may be a square that lost its letter.
    pub is_marked: bool,
    /// `1...`, which numbers the second move of a pair.
    pub is_reply: bool,
}

pub enum Token<'a> {
    /// In lower case and ASCII.
    Square(&'a str, Link),
    /// A choice of a tournament opening, or a label on the next move.
    Colour(Side),
    /// Any other choice.
    Choice(Choice),
    /// `--`: a pass, or in PlayOK a turn without a stone.
    Pass,
    Number(Number),
    Verdict(&'static str),
    Result(&'a str),
    /// `{comment}`, or words in round brackets.
    Comment(Cow<'a, str>),
    /// `# comment`
    Remark(&'a str),
    /// `[Name "value"]`
    Tag(&'a str, String),
    Open,
    Close,
    /// Anything else.
    Word,
}

pub struct Item<'a> {
    pub token: Token<'a>,
    /// As the file has it.
    pub text: &'a str,
    pub line: usize,
}

pub const MARK_TAG: &str = "Mark";
pub const PROPERTY_TAG: &str = "SGF";

impl Item<'_> {
    /// Whether it is a tag about the game, and not about a move.
    pub fn is_info(&self) -> bool {
        matches!(self.token, Token::Tag(name, _) if name != MARK_TAG && name != PROPERTY_TAG)
    }

    pub fn is_square(&self) -> bool {
        matches!(self.token, Token::Square(..))
    }

    pub fn is_word(&self) -> bool {
        matches!(self.token, Token::Word)
    }
}

/// Walks a file and its [plain](crate::record::typed::plain) form in step: the one for what people
/// wrote, and the other for what it means.
pub struct Scanner<'a> {
    pub raw: &'a str,
    pub plain: &'a str,
    pub line: usize,
    /// How many round brackets are open.
    pub depth: usize,
}

impl<'a> Scanner<'a> {
    /// Passes so many bytes of the plain form, and gives what the file has there.
    pub fn take(&mut self, length: usize) -> &'a str {
        self.take_chars(self.plain[..length].chars().count())
    }

    fn take_chars(&mut self, count: usize) -> &'a str {
        let split =
            |text: &'a str| text.split_at(text.char_indices().nth(count).map_or(text.len(), |(at, _)| at));
        let taken;
        ((taken, self.raw), self.plain) = (split(self.raw), split(self.plain).1);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    /// The items up to the end of the line, which a comment may put off. A result or a tag about the
    /// game ends one too, since another game may follow.
    pub fn items(&mut self) -> Result<Vec<Item<'a>>, Error> {
        let (mut items, mut link, mut has_words) = (Vec::<Item>::new(), Link::Apart, false);
        // For each round bracket that opened on this line: its item, and the file from there.
        let mut opened = Vec::new();
        while let Some(c) = self.plain.chars().next().filter(|_| !self.raw.starts_with('\n')) {
            let (line, from) = (self.line, self.raw);
            let Some(mut token) = self.token(c, link)? else {
                link = match c {
                    '-' | '→' | 'x' => Link::Dash,
                    ' ' if link == Link::Dash => link,
                    _ => Link::Apart,
                };
                self.take(c.len_utf8());
                continue;
            };
            let mut text = &from[..from.len() - self.raw.len()];
            match token {
                Token::Open => opened.push((items.len(), from)),
                Token::Close => {
                    if let Some((at, from)) = opened.pop()
                        && is_prose(&items[at + 1..])
                    {
                        text = &from[..from.len() - self.raw.len()];
                        let mut within = text.chars();
                        within.next();
                        within.next_back();
                        token = Token::Comment(within.as_str().into());
                        items.truncate(at);
                    }
                }
                _ => {}
            }
            let item = Item { token, text, line };
            link = if item.is_square() { Link::Touching } else { Link::Apart };
            has_words |= item.is_word() && self.depth == 0;
            let ends =
                self.depth == 0 && !has_words && (item.is_info() || matches!(item.token, Token::Result(_)));
            items.push(item);
            if ends {
                break;
            }
        }
        Ok(items)
    }

    /// Takes the token that starts with `c`. `None` for punctuation, which is not taken.
    fn token(&mut self, c: char, link: Link) -> Result<Option<Token<'a>>, Error> {
        let text = self.plain;
        let (token, length) = match c {
            '{' => return self.comment().map(Some),
            '[' => return Ok(self.tag()),
            '#' if link != Link::Touching => {
                self.take(1);
                let length = self.raw.chars().take_while(|&c| c != '\n').count();
                return Ok(Some(Token::Remark(self.take_chars(length))));
            }
            '(' if self.depth == MAX_NESTING => return Err(too_deep(self.line)),
            '(' => {
                self.depth += 1;
                (Token::Open, 1)
            }
            ')' if self.depth > 0 => {
                self.depth -= 1;
                (Token::Close, 1)
            }
            '!' | '?' => {
                let length = text.bytes().take_while(|byte| b"!?".contains(byte)).count();
                let verdict = VERDICTS.into_iter().find(|&known| known == &text[..length.min(2)]);
                (verdict.map_or(Token::Word, Token::Verdict), length)
            }
            '$' if matches!(text.as_bytes(), [_, b'1'..=b'6', ..]) && digits(&text[1..]) == 1 => {
                (Token::Verdict(VERDICTS[usize::from(text.as_bytes()[1] - b'1')]), 2)
            }
            '-' if link == Link::Apart && (text == "--" || text.starts_with("-- ")) => (Token::Pass, 2),
            'x' if link == Link::Touching => return Ok(None),
            '黑' | '黒' | '흑' | '●' => (Token::Colour(Side::Dark), c.len_utf8()),
            '白' | '백' | '○' => (Token::Colour(Side::Light), c.len_utf8()),
            _ if is_wordlike(c) => self.word(link),
            _ => return Ok(None),
        };
        self.take(length);
        Ok(Some(token))
    }

    /// The token that starts with a letter or a digit here, and its length.
    fn word(&self, link: Link) -> (Token<'a>, usize) {
        let text = self.plain;
        let ends_at = |length: usize| !text[length..].starts_with(is_wordlike);
        if let Some(length) = square_length(text) {
            return (Token::Square(&text[..length], link), length);
        }
        let results = ["1-0", "0-1", "1/2-1/2", "½-½"];
        if let Some(result) =
            results.into_iter().find(|result| text.starts_with(result) && ends_at(result.len()))
        {
            return (Token::Result(result), result.len());
        }
        if let Some(count) = text.strip_prefix("offer-").map(digits)
            && let Some(choice) = Choice::read(&text[..6 + count])
        {
            return (Token::Choice(choice), 6 + count);
        }
        let length = text.find(|c| !is_wordlike(c)).unwrap_or(text.len());
        let token = match &text[..length] {
            "black" | "b" | "x" => Token::Colour(Side::Dark),
            "white" | "w" | "o" => Token::Colour(Side::Light),
            "more" => Token::Choice(Choice::More),
            "pass" => Token::Pass,
            word => match word.parse() {
                Ok(value) if length <= 6 => return self.number(value, length),
                _ => Token::Word,
            },
        };
        (token, length)
    }

    fn number(&self, value: usize, length: usize) -> (Token<'a>, usize) {
        let after = &self.plain[length..];
        // The plain form has a comma for `、`, and a space for a line's end.
        let mut raw = self.raw.chars().skip(length);
        let is_bracket = after.starts_with(')') && self.depth == 0;
        let is_marked = after.starts_with(['.', '…', ':']) || is_bracket || raw.clone().next() == Some('、');
        let run = after.chars().take_while(|c| matches!(c, '.' | '…' | ' ') && raw.next() != Some('\n'));
        let dots: usize = run.map(|c| if c == '…' { 3 } else { usize::from(c == '.') }).sum();
        (Token::Number(Number { value, is_marked, is_reply: dots >= 3 }), length)
    }

    /// Only `\}` and `\\` are escapes, so that other programs' backslashes stay.
    fn comment(&mut self) -> Result<Token<'a>, Error> {
        let end = if self.raw.starts_with('{') { '}' } else { '｝' };
        let (mut comment, mut chars) = (String::new(), self.raw.chars().zip(1..).skip(1).peekable());
        while let Some((c, count)) = chars.next() {
            if c == end {
                self.take_chars(count);
                return Ok(Token::Comment(comment.into()));
            }
            let escaped = chars.next_if(|&(next, _)| c == '\\' && matches!(next, '}' | '\\'));
            comment.push(escaped.map_or(c, |(next, _)| next));
        }
        Err(unclosed(self.line))
    }

    /// `None` if the `[` here opens no tag.
    fn tag(&mut self) -> Option<Token<'a>> {
        let rest = self.raw.strip_prefix('[')?;
        let (name, rest) =
            rest.split_at(rest.bytes().take_while(|&c| c.is_ascii_alphanumeric() || c == b'_').count());
        let rest = rest.trim_start_matches(' ');
        let end = if rest.starts_with('"') { '"' } else { '”' };
        let (mut value, mut chars) =
            (String::new(), rest.strip_prefix(['"', '“']).filter(|_| !name.is_empty())?.chars());
        loop {
            match chars.next()? {
                '“' if end == '”' => return None,
                '\n' => return None,
                '\\' if chars.as_str().starts_with(['"', '\\', 'n']) => {
                    value.extend(chars.next().map(|c| if c == 'n' { '\n' } else { c }));
                }
                c if c == end => break,
                c => value.push(c),
            }
        }
        let after = chars.as_str().trim_start_matches(' ').strip_prefix(']')?;
        self.take_chars(self.raw[..self.raw.len() - after.len()].chars().count());
        Some(Token::Tag(name, value))
    }
}

pub fn unclosed(line: usize) -> Error {
    fault(line, message!("text.unclosed", "a bracket is never closed"))
}

/// Whether the items in a pair of round brackets are words or a figure, such as a move's time, and
/// not moves. Two bare numbers are more likely a move.
fn is_prose(items: &[Item]) -> bool {
    let is_figure = |item: &&Item| matches!(item.token, Token::Number(Number { is_marked: false, .. }));
    // Looking from the end, an inner pair stops this at once, so no item is looked at twice.
    !items.iter().rev().any(|item| item.is_square() || matches!(item.token, Token::Close))
        && (items.iter().any(Item::is_word) || items.iter().filter(is_figure).count() == 1)
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The length of the square that plain `text` starts with.
pub fn square_length(text: &str) -> Option<usize> {
    let rank = text.strip_prefix(|c: char| c.is_ascii_lowercase())?;
    matches!(digits(rank), 1 | 2).then(|| 1 + digits(rank))
}
