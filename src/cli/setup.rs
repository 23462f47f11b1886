//! The choices before a game in the terminal: from the options, or by asking.

use std::io;

use super::args::{Budget, Choices, Who};
use super::console::{Failure, ask, choose, say};
use crate::core::{Board, Random, Side, fresh_seed};
use crate::search::Limits;
use crate::session::Position;

pub struct Setup {
    pub start: Position,
    pub human: Side,
    pub limits: Limits,
}

impl Setup {
    /// A game named on the command line starts at once, with defaults for what is not given.
    pub fn new(choices: &Choices) -> Result<Self, Failure> {
        let is_interview = choices.position.is_empty();
        let text = choices.position.join(" ");
        let start = if is_interview { ask_game()? } else { text.parse()? };
        start.check_open()?;
        let (variant, turn) = (start.variant(), start.board().turn);
        let side = choices.side.as_deref().map(|side| variant.side(side)).transpose()?;

        let (start, human) = if variant.describe().either_starts && !text.contains('/') {
            let (human, first) = seat_freely(side, choices.first, is_interview)?;
            (Position::new(variant, Board::empty(variant.grid(), first))?, human)
        } else {
            let by_order = choices.first.map(|who| if who == Who::Human { turn } else { !turn });
            if side.zip(by_order).is_some_and(|(side, by_order)| side != by_order) {
                let letter = variant.letter(turn);
                return Err(format!("--side and --first disagree: {letter} moves first here").into());
            }
            let human = match side.or(by_order) {
                Some(side) => side,
                None if text.contains('/') => turn,
                None => ask_colour(choices.budget.seed, is_interview)?,
            };
            (start, human)
        };

        let is_unset =
            choices.level.is_none() && Budget { seed: None, ..choices.budget } == Budget::default();
        let limits = if is_interview && is_unset {
            ask_strength(choices.budget)?
        } else {
            choices.budget.limits(choices.level)
        };
        Ok(Self { start, human, limits })
    }
}

fn ask_game() -> io::Result<Position> {
    say!("  1  Tic-tac-toe\n  2  k in a row, on a board of your choice\n  3  Gomoku\n  4  Kōnane")?;
    let named = ask("Which game? [1]", |answer| match answer {
        "" | "1" | "tic-tac-toe" => read_position("tictactoe").map(Ok),
        "2" | "k in a row" => Ok(Err("mnk")),
        "3" => read_position("gomoku").map(Ok),
        "4" | "konane" => Ok(Err("konane")),
        _ if answer.parse::<i64>().is_ok() => Err("Answer 1, 2, 3 or 4.".into()),
        _ => answer.parse().map(|variant| Ok(Position::start(variant))).map_err(|error| error.to_string()),
    })?;
    named.or_else(|family| if family == "mnk" { ask_mnk() } else { ask_konane() })
}

fn ask_mnk() -> io::Result<Position> {
    let size = ask("Board size? [7x6]", |answer| {
        let size = read_size(answer, "7x6")?;
        read_position(&format!("mnk:{size}x3")).map(|_| size)
    })?;
    let default = if read_position(&format!("mnk:{size}x4")).is_ok() { "4" } else { "3" };
    ask(&format!("How many in a row? [{default}]"), |answer| {
        let k = if answer.is_empty() { default } else { answer };
        k.parse::<usize>().map_err(|_| "Answer with a number.")?;
        read_position(&format!("mnk:{size}x{k}"))
    })
}

fn ask_konane() -> io::Result<Position> {
    let quick =
        ask("Board size? [8x8]", |answer| read_position(&format!("konane:{}", read_size(answer, "8x8")?)))?;
    const OPENINGS: [&str; 2] = ["quick", "traditional"];
    let chosen = quick.variant().with("opening", OPENINGS[choose("Opening", &OPENINGS)?]);
    Ok(chosen.map_or(quick, Position::start))
}

fn read_position(text: &str) -> Result<Position, String> {
    text.parse::<Position>().map_err(|error| error.to_string())
}

/// `6` is short for `6x6`.
fn read_size(answer: &str, default: &str) -> Result<String, String> {
    let size = if answer.is_empty() { default } else { answer };
    let (width, height) = size.split_once('x').unwrap_or((size, size));
    match (width.trim().parse::<usize>(), height.trim().parse::<usize>()) {
        (Ok(width), Ok(height)) => Ok(format!("{width}x{height}")),
        _ => Err(format!("Answer with the width and the height, as in {default}.")),
    }
}

/// The human's side, and the side that starts.
fn seat_freely(side: Option<Side>, first: Option<Who>, is_interview: bool) -> io::Result<(Side, Side)> {
    let human = match side {
        None if is_interview => [Side::Dark, Side::Light][choose("Your symbol", &["x", "o"])?],
        None if first == Some(Who::Computer) => Side::Light,
        _ => side.unwrap_or(Side::Dark),
    };
    let first = match first {
        None if is_interview => {
            [Who::Human, Who::Computer][choose("Who goes first", &["human", "computer"])?]
        }
        _ => first.unwrap_or(Who::Human),
    };
    Ok((human, if first == Who::Human { human } else { !human }))
}

/// By custom, one player hides a stone of each colour and the other picks a hand.
fn ask_colour(seed: Option<u64>, is_interview: bool) -> io::Result<Side> {
    const COLOURS: [Side; 2] = [Side::Dark, Side::Light];
    if is_interview && let choice @ 1.. = choose("Your colour", &["choose a hand", "dark", "light"])? {
        return Ok(COLOURS[choice - 1]);
    }
    let dark_hand = Random::new(seed.unwrap_or_else(fresh_seed)).below(2);
    say!("The computer hides a dark stone in one hand and a light stone in the other.")?;
    let colour = usize::from(choose("Which hand", &["left", "right"])? != dark_hand);
    say!("That hand holds the {} stone.", ["dark", "light"][colour])?;
    Ok(COLOURS[colour])
}

fn ask_strength(budget: Budget) -> io::Result<Limits> {
    say!("Give a level from 1 to 8, a depth (depth 4), or a time a move (500 ms, 2 s).")?;
    ask("How strong? [8]", |answer| {
        let number = answer.trim_matches(|c: char| c.is_ascii_alphabetic() || c == ' ');
        let unit = answer.replacen(number, "", 1);
        let (whole, real) =
            (number.parse::<u32>().ok(), number.parse::<f64>().ok().filter(|&real| real > 0.0));
        let timed = |ms: f64| Budget { time_ms: Some(ms as u64), ..budget }.limits(None);
        match (unit.trim(), whole, real) {
            _ if answer.is_empty() => Ok(budget.limits(None)),
            ("" | "level", Some(1..=8), _) => Ok(budget.limits(whole)),
            ("depth", Some(1..), _) => Ok(Budget { depth: whole, ..budget }.limits(None)),
            ("ms", _, Some(ms)) => Ok(timed(ms)),
            ("s", _, Some(seconds)) => Ok(timed(seconds * 1000.0)),
            _ => Err("Answer with a level from 1 to 8, or as in: depth 4, 500 ms, 2 s.".into()),
        }
    })
}
