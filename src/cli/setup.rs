//! The choices before a game in the terminal: from the options, or by asking.

use std::io;

use super::args::{Budget, Choices, Who};
use super::console::{Failure, ask, choose, say};
use crate::core::{Board, Random, Seat, Side, fresh_seed};
use crate::search::Limits;
use crate::session::{Game, Position, Variant};

pub struct Setup {
    pub start: Position,
    pub human: Seat,
    pub limits: Limits,
}

impl Setup {
    /// A game named on the command line starts at once, with defaults for what is not given.
    pub fn new(choices: &Choices) -> Result<Self, Failure> {
        let is_interview = choices.position.is_empty();
        let text = choices.position.join(" ");
        let start = if is_interview { ask_game()? } else { text.parse()? };
        start.check_open()?;
        let variant = start.variant();
        let side = choices.side.as_deref().map(|side| variant.side(side)).transpose()?;

        let (start, human) = if variant.describe().either_starts && !text.contains('/') {
            let (human, first) = seat_freely(side, choices.first, is_interview)?;
            let seat = if human == first { Seat::First } else { Seat::Second };
            (Position::new(variant, Board::empty(variant.grid(), first))?, seat)
        } else {
            let game = Game::starting_at(start.clone());
            let human = match seat_by_options(&game, side, choices.first)? {
                Some(seat) => seat,
                None if text.contains('/') => game.seat(),
                None => ask_seat(&game, choices.budget.seed, is_interview)?,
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
    const MENU: [&str; 6] = [
        "Tic-tac-toe",
        "k in a row, on a board of your choice",
        "Gomoku",
        "Kōnane",
        "Renju",
        "Gomoku as clubs play it: exactly five, under Swap2",
    ];
    (1..).zip(MENU).try_for_each(|(number, game)| say!("  {number}  {game}"))?;
    // A game that needs more questions comes back as the function that asks them.
    type Interview = fn() -> io::Result<Position>;
    let named = ask::<Result<Position, Interview>>("Which game? [1]", |answer| match answer {
        "" | "1" | "tic-tac-toe" => read_position("tictactoe").map(Ok),
        "2" | "k in a row" => Ok(Err(ask_mnk)),
        "3" => read_position("gomoku").map(Ok),
        "4" | "konane" => Ok(Err(ask_konane)),
        "5" | "renju" => Ok(Err(|| ask_opening(known("renju")))),
        "6" => read_position("mnk:15x15x5:exact:swap2").map(Ok),
        _ if answer.parse::<i64>().is_ok() => Err("Answer 1, 2, 3, 4, 5 or 6.".into()),
        _ => answer.parse().map(|variant| Ok(Position::start(variant))).map_err(|error| error.to_string()),
    })?;
    named.or_else(|interview| interview())
}

fn known(alias: &str) -> Variant {
    alias.parse().expect("a family has this alias")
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
    let historical =
        known("konane").describe().presets.into_iter().map(|preset| preset.name.replace('×', "x"));
    say!("Historical boards: {}.", Vec::from_iter(historical).join(" "))?;
    let mut default = String::from("8x8");
    loop {
        let (size, traditional) = ask(&format!("Board size? [{default}]"), |answer| {
            let size = read_size(answer, &default)?;
            read_position(&format!("konane:{size}:traditional")).map(|start| (size, start))
        })?;
        match traditional.variant().with("opening", "quick") {
            Some(quick) => return ask_opening(quick),
            None if size == default => return Ok(traditional),
            None => say!(
                "The quick opening needs even sides. Keep {size} for the traditional one, or change it."
            )?,
        }
        default = size;
    }
}

fn ask_opening(variant: Variant) -> io::Result<Position> {
    let parameters = variant.describe().parameters;
    let openings = parameters.iter().filter(|parameter| parameter.name == "opening");
    let names = Vec::from_iter(openings.flat_map(|parameter| &parameter.choices).map(String::as_str));
    Ok(Position::start(variant.with("opening", names[choose("Opening", &names)?]).unwrap_or(variant)))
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

/// The seat that has `side` at the start of `game`, if either has yet.
fn seat_of(game: &Game, side: Side) -> Option<Seat> {
    [Seat::First, Seat::Second].into_iter().find(|&seat| game.side_of(seat) == Some(side))
}

/// The human's seat, if the options name one, where the game itself says who starts.
fn seat_by_options(game: &Game, side: Option<Side>, first: Option<Who>) -> Result<Option<Seat>, Failure> {
    let unsettled = "--side does not apply: the opening settles the colours. --first says who opens it";
    let by_side = side.map(|side| seat_of(game, side).ok_or(unsettled)).transpose()?;
    let by_order = first.map(|who| if who == Who::Human { game.seat() } else { !game.seat() });
    if by_side.zip(by_order).is_some_and(|(by_side, by_order)| by_side != by_order) {
        let letter = game.now().variant().letter(game.side_of(game.seat()).unwrap_or(game.turn()));
        return Err(format!("--side and --first disagree: {letter} moves first here").into());
    }
    Ok(by_side.or(by_order))
}

/// The human's seat at the start of a game that Dark begins.
fn ask_seat(game: &Game, seed: Option<u64>, is_interview: bool) -> io::Result<Seat> {
    let is_first = if game.now().variant().describe().moves_stones {
        ask_colour(seed, is_interview)? == Side::Dark
    } else if game.now().opening().is_some() {
        !is_interview || choose("Who places the first stone", &["human", "computer"])? == 0
    } else {
        !is_interview || choose("Your colour", &["black", "white"])? == 0
    };
    Ok(if is_first { Seat::First } else { Seat::Second })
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
