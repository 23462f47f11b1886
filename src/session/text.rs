//! Squares and moves as people type them.

use crate::core::{Cell, Grid, Message, Move, excerpt, message};

/// `text` without the differences that input forgives: letter case, `×`, and the kind of dash or
/// space.
pub fn fold(text: &str) -> String {
    let plain = |c: char| match c {
        '×' => 'x',
        'ō' | 'Ō' => 'o',
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}' => '-',
        _ if c.is_whitespace() || c == '\u{feff}' => ' ',
        _ => c.to_ascii_lowercase(),
    };
    text.chars().map(plain).collect()
}

/// Reads one square, such as `b2`.
pub fn read_square(grid: Grid, text: &str) -> Result<Cell, Message> {
    match split_square(grid, fold(text).trim())? {
        (cell, "") => Ok(cell),
        _ => Err(square_form()),
    }
}

/// Reads `b2`, `d3-d5`, `d3d5` or `d3-d5-d7`.
pub fn read_move(grid: Grid, text: &str) -> Result<Move, Message> {
    let text = fold(text);
    let (from, mut rest) = split_square(grid, text.trim())?;
    let mut stops = vec![from];
    while !rest.is_empty() {
        let next = rest.trim_start();
        let (stop, after) = split_square(grid, next.strip_prefix('-').unwrap_or(next).trim_start())?;
        stops.push(stop);
        rest = after;
        check_last_leg(grid, &stops)?;
    }
    Ok(Move { from, to: stops[stops.len() - 1] })
}

pub fn not_a_move(text: &str, cause: Message) -> Message {
    message!("move.unreadable", "\"{text}\" is not a move: {cause}", text = excerpt(text)).because(cause)
}

fn square_form() -> Message {
    message!("square.form", "a square is a letter and a number, as in b2")
}

/// The square that `text` starts with, and the text after it.
fn split_square(grid: Grid, text: &str) -> Result<(Cell, &str), Message> {
    let Some(file @ b'a'..=b'z') = text.bytes().next() else { return Err(square_form()) };
    let digits = text[1..].bytes().take_while(u8::is_ascii_digit).count();
    if digits == 0 {
        return Err(square_form());
    }
    let (rank, rest) = text[1..].split_at(digits);
    let y = rank.parse::<i32>().map_or(-1, |rank| grid.height() as i32 - rank);
    let cell = grid.at(i32::from(file - b'a'), y).ok_or_else(|| {
        let last = grid.square(Cell(grid.width() as u16 - 1));
        message!("square.off-board", "this board's squares run from a1 to {last}", last = last)
    })?;
    Ok((cell, rest))
}

/// A move keeps only its two ends, so any stop named between them must be one that it makes.
fn check_last_leg(grid: Grid, stops: &[Cell]) -> Result<(), Message> {
    let leg = |from: Cell, to: Cell| {
        let ((x0, y0), (x1, y1)) = (grid.xy(from), grid.xy(to));
        (((x1 - x0).signum(), (y1 - y0).signum()), (x1 - x0 + y1 - y0) % 2 == 0)
    };
    match *stops {
        [.., from, to] if from == to => Err(message!("move.same-square", "it names the same square twice")),
        [.., from, via, to] => match (leg(from, via), leg(via, to)) {
            ((before, _), (after, _)) if before != after => {
                Err(message!("move.turns", "a jump goes straight on and never turns"))
            }
            ((_, false), _) => Err(message!(
                "move.stop",
                "a jump from {from} cannot land on {to}",
                from = grid.square(from),
                to = grid.square(via)
            )),
            _ => Ok(()),
        },
        _ => Ok(()),
    }
}
