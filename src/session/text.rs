//! Squares and moves as people type them.

use crate::core::{Cell, Grid, Move, file_letter};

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

/// Reads one square, such as `b2`. Fails with the reason.
pub fn read_square(grid: Grid, text: &str) -> Result<Cell, String> {
    match split_square(grid, fold(text).trim())? {
        (cell, "") => Ok(cell),
        _ => Err(SQUARE_FORM.into()),
    }
}

/// Reads `b2`, `d3-d5`, `d3d5` or `d3-d5-d7`. Fails with the reason.
pub fn read_move(grid: Grid, text: &str) -> Result<Move, String> {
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

const SQUARE_FORM: &str = "a square is a letter and a number, as in b2";

/// The square that `text` starts with, and the text after it.
fn split_square(grid: Grid, text: &str) -> Result<(Cell, &str), String> {
    let Some(file @ b'a'..=b'z') = text.bytes().next() else { return Err(SQUARE_FORM.into()) };
    let digits = text[1..].bytes().take_while(u8::is_ascii_digit).count();
    if digits == 0 {
        return Err(SQUARE_FORM.into());
    }
    let (rank, rest) = text[1..].split_at(digits);
    let y = rank.parse::<i32>().map_or(-1, |rank| grid.height() as i32 - rank);
    let cell = grid.at(i32::from(file - b'a'), y).ok_or_else(|| {
        format!("this board's squares run from a1 to {}{}", file_letter(grid.width() - 1), grid.height())
    })?;
    Ok((cell, rest))
}

/// A move keeps only its two ends, so any stop named between them must be one that it makes.
fn check_last_leg(grid: Grid, stops: &[Cell]) -> Result<(), String> {
    let leg = |from: Cell, to: Cell| {
        let ((x0, y0), (x1, y1)) = (grid.xy(from), grid.xy(to));
        (((x1 - x0).signum(), (y1 - y0).signum()), (x1 - x0 + y1 - y0) % 2 == 0)
    };
    match *stops {
        [.., from, to] if from == to => Err("it names the same square twice".into()),
        [.., from, via, to] => match (leg(from, via), leg(via, to)) {
            ((before, _), (after, _)) if before != after => {
                Err("a jump goes straight on and never turns".into())
            }
            ((_, false), _) => {
                Err(format!("a jump from {} cannot land on {}", grid.square(from), grid.square(via)))
            }
            _ => Ok(()),
        },
        _ => Ok(()),
    }
}
