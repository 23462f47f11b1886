//! The brackets of SGF, without their meaning. One pass, and no recursion.

use super::report::{MAX_NESTING, fault, several_games, too_deep, variations};
use crate::core::{Error, Message, excerpt, message};

/// One value of a property: `AB[aa][bb]` makes two.
pub struct Property<'a> {
    /// In capitals, and padded with a space: `B `, `SZ`.
    pub name: [u8; 2],
    pub value: &'a str,
    pub line: usize,
}

/// Where the first game in `file` opens: at a `(` that a `;` or a property follows.
pub fn find_game(file: &str) -> Option<usize> {
    let bytes = file.as_bytes();
    (0..bytes.len()).find(|&at| {
        bytes[at] == b'(' && {
            let rest = bytes[at + 1..].trim_ascii_start();
            let node = rest.strip_prefix(b";").map(<[u8]>::trim_ascii_start);
            node.map_or(starts_with_property(rest), |node| node.is_empty() || starts_with_syntax(node))
        }
    })
}

fn name_length(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()
}

fn starts_with_property(bytes: &[u8]) -> bool {
    let length = name_length(bytes);
    length > 0 && bytes[length..].trim_ascii_start().starts_with(b"[")
}

fn starts_with_syntax(bytes: &[u8]) -> bool {
    matches!(bytes.first(), Some(b'(' | b')' | b';' | b'[')) || starts_with_property(bytes)
}

/// The properties along the main line of the game that opens at `start`. The main line takes the
/// first branch at each fork, so it is all that comes before the first `)`.
pub fn main_line<'a>(
    file: &'a str,
    start: usize,
    notices: &mut Vec<Message>,
) -> Result<Vec<Property<'a>>, Error> {
    let mut scanner = Scanner { file, at: 0, line: 1, garbled: file.contains(char::REPLACEMENT_CHARACTER) };
    scanner.advance(start);
    let (mut properties, mut name) = (Vec::new(), None);
    let (mut depth, mut on_main_line, mut has_variations) = (0, true, false);
    while let Some(&byte) = scanner.rest().first() {
        let line = scanner.line;
        let mut length = 1;
        match byte {
            b'(' if depth == MAX_NESTING => return Err(too_deep(line)),
            b'(' => (depth, has_variations) = (depth + 1, !on_main_line),
            b')' => (depth, on_main_line) = (depth - 1, false),
            b';' => name = None,
            b'[' => {
                let value = scanner
                    .value()
                    .ok_or_else(|| fault(line, message!("sgf.unclosed", "a [ is never closed")))?;
                length = value.len() + 2;
                if on_main_line {
                    let name = name.ok_or_else(|| scanner.stray())?;
                    properties.push(Property { name, value: value.trim(), line });
                }
            }
            _ if byte.is_ascii_whitespace() || !on_main_line => {}
            _ if starts_with_property(scanner.rest()) => {
                length = name_length(scanner.rest());
                name = Some(short_name(&scanner.rest()[..length]));
            }
            _ => return Err(scanner.stray()),
        }
        scanner.advance(length);
        if depth == 0 {
            break;
        }
    }
    let remarks = [
        (
            on_main_line,
            message!(
                "notice.cut-short",
                "The file stops short of its closing bracket, so moves may be missing."
            ),
        ),
        (has_variations, variations()),
        (find_game(&file[scanner.at..]).is_some(), several_games()),
    ];
    notices.extend(remarks.into_iter().filter(|&(applies, _)| applies).map(|(_, remark)| remark));
    Ok(properties)
}

/// Old files spell names out, with the capitals alone counting: `AddBlack` is `AB`.
fn short_name(name: &[u8]) -> [u8; 2] {
    let mut letters = name.iter().filter(|letter| name.len() <= 2 || letter.is_ascii_uppercase());
    let mut next = || letters.next().map_or(b' ', u8::to_ascii_uppercase);
    let short = [next(), next()];
    if next() == b' ' { short } else { *b"  " }
}

struct Scanner<'a> {
    file: &'a str,
    at: usize,
    line: usize,
    /// The file was not in UTF-8.
    garbled: bool,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.file.as_bytes()[self.at..]
    }

    fn advance(&mut self, length: usize) {
        self.line += self.rest()[..length].iter().filter(|&&byte| byte == b'\n').count();
        self.at += length;
    }

    /// What stands between the `[` here and its `]`.
    ///
    /// In GBK, Big5 and Shift JIS the second byte of a character may be `\` or `]`. So where one of
    /// those follows a foreign byte, it is what comes next that shows whether the value has ended.
    fn value(&self) -> Option<&'a str> {
        let bytes = self.rest();
        let is_foreign = |at: usize| self.garbled && !bytes[at].is_ascii();
        let mut escaped = false;
        let end = (1..bytes.len()).find(|&at| {
            let closes = bytes[at] == b']'
                && if is_foreign(at - 1) || escaped && is_foreign(at - 2) {
                    let after = bytes[at + 1..].trim_ascii_start();
                    after.is_empty() || starts_with_syntax(after)
                } else {
                    !escaped
                };
            escaped = !escaped && bytes[at] == b'\\';
            closes
        })?;
        Some(&self.file[self.at + 1..self.at + end])
    }

    fn stray(&self) -> Error {
        let text = excerpt(self.file[self.at..].lines().next().unwrap_or_default());
        fault(self.line, message!("sgf.property", "\"{text}\" is not a property, such as B[hh]", text = text))
    }
}
