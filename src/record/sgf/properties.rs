//! The properties that mean something here, and the points and texts in their values.

use crate::core::{Cell, Grid, Message, Side, excerpt, message};
use crate::record::info::KEYS;
use crate::session::text::read_square;

/// Our own, for what a tournament opening does between stones: its choices and offers.
pub const OPENING_STEP: &str = "OS";
/// Our own, for `key:value` of game info that SGF has no property for.
pub const OTHER_INFO: &str = "XI";
/// Our own, for `name:value` of a kept property that cannot stand under its name, such as `5A`.
pub const OTHER_PROPERTY: &str = "XP";

/// Each shape of a mark, and its property.
pub const SHAPES: [(&str, &str); 6] = [
    ("circle", "CR"),
    ("square", "SQ"),
    ("triangle", "TR"),
    ("cross", "MA"),
    ("arrow", "AR"),
    ("line", "LN"),
];

/// Each verdict, its property and its value.
pub const VERDICTS: [(&str, &str, &str); 6] = [
    ("!", "TE", "1"),
    ("!!", "TE", "2"),
    ("?", "BM", "1"),
    ("??", "BM", "2"),
    ("!?", "IT", ""),
    ("?!", "DO", ""),
];

pub fn is_understood(name: &str) -> bool {
    let others = ["B", "W", "AB", "AW", "AE", "PL", "GM", "FF", "CA", "SZ", "RU", "C", "LB"];
    others.contains(&name)
        || [OPENING_STEP, OTHER_INFO, OTHER_PROPERTY].contains(&name)
        || SHAPES.iter().chain(&KEYS).any(|&(_, known)| known == name)
        || VERDICTS.iter().any(|&(_, known, _)| known == name)
}

pub fn mover(name: &str) -> Option<Side> {
    match name {
        "B" => Some(Side::Dark),
        "W" => Some(Side::Light),
        _ => None,
    }
}

/// Reads `hh`, or `h8` as some programs have it.
pub fn read_point(grid: Grid, text: &str) -> Result<Cell, Message> {
    let index = |letter: u8| i32::from(letter.to_ascii_lowercase() - b'a');
    let cell = match *text.trim().as_bytes() {
        [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => grid.at(index(x), index(y)),
        _ => read_square(grid, text).ok(),
    };
    cell.ok_or_else(|| {
        message!(
            "sgf.point",
            "[{point}] is not a point of a {size} board",
            point = excerpt(text),
            size = grid
        )
    })
}

/// Reads `aa:cb`, or one point for both.
pub fn read_ends(grid: Grid, text: &str) -> Result<[Cell; 2], Message> {
    let (one, other) = text.split_once(':').unwrap_or((text, text));
    Ok([read_point(grid, one)?, read_point(grid, other)?])
}

/// The cells of the rectangle that has these two corners.
pub fn rectangle(grid: Grid, [one, other]: [Cell; 2]) -> impl Iterator<Item = Cell> {
    let ((x0, y0), (x1, y1)) = (grid.xy(one), grid.xy(other));
    (y0.min(y1)..=y0.max(y1)).flat_map(move |y| (x0.min(x1)..=x0.max(x1)).filter_map(move |x| grid.at(x, y)))
}

/// A backslash makes the next character plain, and joins two lines.
pub fn unescaped(value: &str) -> String {
    let (mut text, mut chars) = (String::new(), value.chars());
    while let Some(c) = chars.next() {
        text.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    text
}
