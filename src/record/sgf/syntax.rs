//! The brackets of SGF, without their meaning. One pass, and no recursion.

use super::properties::{OPENING_STEP, mover};
use crate::core::{Error, message};
use crate::record::report::{MAX_NESTING, fault, too_deep};

pub struct Item<'a> {
    pub token: Token<'a>,
    pub line: usize,
}

pub enum Token<'a> {
    Open,
    Close,
    /// A name in capitals, and one value with its escapes: `AB[aa][bb]` makes two.
    Property(String, &'a str),
    /// The rest of the file, from something that is not SGF.
    Stray(&'a str),
}

/// What stands within a game's outer brackets. In each node but the root, the move comes first.
pub struct Items<'a> {
    pub items: Vec<Item<'a>>,
    pub is_closed: bool,
}

/// Where the first game in `file` opens: at a `(` that a `;` or a property follows.
pub fn find_game(file: &str) -> Option<usize> {
    let bytes = file.as_bytes();
    (0..bytes.len()).find(|&at| {
        bytes[at] == b'(' && {
            let rest = file[at + 1..].trim_start();
            let node = rest.strip_prefix(';').map(str::trim_start);
            let is_node = |node: &str| node.is_empty() || node.starts_with(SYNTAX) || name_at(node).is_some();
            node.map_or(
                name_at(rest).is_some_and(|name| name.bytes().all(|c| c.is_ascii_alphabetic())),
                is_node,
            )
        }
    })
}

const SYNTAX: [char; 4] = ['(', ')', ';', '['];

/// The name that `text` starts with, if a value follows it. Renju's editors have `5A`.
fn name_at(text: &str) -> Option<&str> {
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    (!name.is_empty() && rest.trim_start().starts_with('[')).then_some(name)
}

/// Old files spell names out, with the capitals alone counting: `AddBlack` is `AB`.
fn short_name(name: &str) -> String {
    let is_spelled_out = name.len() > 2 && name.bytes().any(|letter| letter.is_ascii_uppercase());
    let letters = name.chars().filter(|letter| !is_spelled_out || !letter.is_ascii_lowercase());
    // Each value gets a copy, so a name must not be long.
    letters.take(32).map(|letter| letter.to_ascii_uppercase()).collect()
}

pub struct Scanner<'a> {
    pub rest: &'a str,
    pub line: usize,
}

impl<'a> Scanner<'a> {
    pub fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    /// Reads the game that opens here. After an error nothing is left to read.
    pub fn game(&mut self) -> Result<Items<'a>, Error> {
        self.take(1);
        self.items().inspect_err(|_| self.rest = "")
    }

    fn items(&mut self) -> Result<Items<'a>, Error> {
        let (mut items, mut name, mut depth) = (Vec::new(), None::<String>, 1);
        // Where the present node's move belongs, while it has none.
        let mut node_start = None;
        while let Some(c) = self.rest.chars().next() {
            let (line, mut length) = (self.line, c.len_utf8());
            let token = match (c, &name) {
                ('(', _) if depth == MAX_NESTING => return Err(too_deep(line)),
                ('(', _) => {
                    depth += 1;
                    Some(Token::Open)
                }
                (')', _) if depth == 1 => {
                    self.take(1);
                    return Ok(Items { items, is_closed: true });
                }
                (')', _) => {
                    depth -= 1;
                    Some(Token::Close)
                }
                ('[', _) => {
                    let value = self
                        .value()
                        .ok_or_else(|| fault(line, message!("sgf.unclosed", "a [ is never closed")))?;
                    length = value.len() + 2;
                    Some(name.clone().map_or(Token::Stray(self.rest), |name| Token::Property(name, value)))
                }
                _ if c == ';' || c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}') => None,
                _ => match name_at(self.rest) {
                    Some(spelled) => {
                        (length, name) = (spelled.len(), Some(short_name(spelled)));
                        None
                    }
                    None => {
                        length = self.rest.find(SYNTAX).unwrap_or(self.rest.len());
                        Some(Token::Stray(self.rest))
                    }
                },
            };
            if let Some(token) = token {
                let is_step = matches!(&token, Token::Property(name, _) if mover(name).is_some() || name == OPENING_STEP);
                let at = node_start.take_if(|_| is_step).unwrap_or(items.len());
                items.insert(at, Item { token, line });
            }
            if matches!(c, '(' | ')' | ';') {
                (name, node_start) = (None, (!items.is_empty()).then_some(items.len()));
            }
            self.take(length);
        }
        Ok(Items { items, is_closed: false })
    }

    /// What stands between the `[` here and its `]`.
    fn value(&self) -> Option<&'a str> {
        let mut escaped = false;
        let end = self.rest.bytes().position(|byte| {
            let closes = byte == b']' && !escaped;
            escaped = !escaped && byte == b'\\';
            closes
        })?;
        Some(&self.rest[1..end])
    }
}
