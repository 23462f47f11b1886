//! Piskvork's .psq, the format of Gomocup's games.
//!
//! ```text
//! Piskvorky 20x20, 11:11, 0     the size, the cursor, and who started
//! 10,10,456                     a move: x and y from 1 at the top left, and perhaps its time
//! one.zip                       from here on, all is optional: the two engines,
//! two.zip
//! -1                            an error code,
//! 2,Freestyle1                  and the result with the tournament
//! ```

use super::replay::{Listed, replay, replay_either_rule, replay_renju};
use super::report::{fault, refusal, several_games, unplayed_rules};
use crate::core::{Board, Cell, Error, Grid, Message, Move, Side, message};
use crate::games::mnk::{LineRule, Mnk};
use crate::session::text::{self, fold};
use crate::session::{Game, Position};

/// The values of a line, however a spreadsheet may have parted and quoted them.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';', ' ', '\t', '"', '|']).filter(|field| !field.is_empty())
}

fn is_numeric(field: &str) -> bool {
    field.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
}

fn has_numeric_column(line: &str) -> bool {
    line.trim_end_matches([',', ';']).contains([',', ';']) && fields(line).any(is_numeric)
}

pub fn is_header(line: &str) -> bool {
    let mut fields = fields(line);
    fields.next().is_some_and(|word| word.eq_ignore_ascii_case("piskvorky"))
        && fields.next().is_some_and(is_numeric)
}

pub fn read(file: &str, notices: &mut Vec<Message>) -> Result<Game, Error> {
    let mut lines = (1..).zip(file.lines()).skip_while(|(_, text)| !is_header(text));
    let (line, header) = lines.next().unwrap_or_default();
    let (mut rules, first) = read_header(header).map_err(|cause| fault(line, cause))?;
    let mut actions = Vec::new();
    let mut trailer: Option<(usize, &str)> = None;
    let (mut after_error_code, mut tournament) = (false, "");
    for (line, text) in lines {
        let mut fields = fields(text);
        let (Some(x), y) = (fields.next(), fields.next()) else { continue };
        if is_header(text) {
            notices.push(several_games());
            break;
        }
        let is_result = x.len() == 1
            && y.is_some_and(|y| {
                after_error_code && fields.next().is_none() || y.len() > 3 && !is_numeric(y)
            });
        match y {
            _ if x.starts_with('#') => continue,
            Some(y) if is_result => tournament = y,
            // An engine's name may hold a number, but not beside a comma.
            Some(y) if is_numeric(x) && is_numeric(y) || has_numeric_column(text) => {
                // What looked like the end of the moves was a damaged one among them.
                if let Some((line, text)) = trailer {
                    return Err(not_a_move(line, text, rules.grid));
                }
                let has_gap = text.trim_matches(',').contains(",,");
                let cell = read_cell(rules.grid, x, y).filter(|_| !has_gap);
                let cell = cell.ok_or_else(|| not_a_move(line, text, rules.grid))?;
                actions.push(Listed { line, action: Move::at(cell).into() });
                continue;
            }
            _ => {}
        }
        after_error_code = y.is_none() && x.parse::<i32>().is_ok() && trailer.is_some();
        trailer = trailer.or(Some((line, text)));
    }

    let league = fold(tournament);
    if league.starts_with("standard") {
        rules.rule = LineRule::Exact;
    }
    if league.starts_with("caro") {
        notices.push(unplayed_rules(tournament));
    }
    // In Renju whoever starts is Black.
    let first = if league.starts_with("renju") { Side::Dark } else { first };
    let start = Position::new(rules.into(), Board::empty(rules.grid, first))?;
    if league.starts_with("renju") {
        replay_renju(start, &actions, notices)
    } else if rules.rule == LineRule::Exact {
        replay(start, &actions)
    } else {
        replay_either_rule(start, &actions, notices)
    }
}

fn read_header(header: &str) -> Result<(Mnk, Side), Message> {
    let header = fold(header);
    let mut numbers = header.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let mut side = || numbers.next().map(|digits| digits.parse().unwrap_or(usize::MAX));
    let (Some(width), Some(height)) = (side(), side()) else {
        return Err(message!(
            "psq.header",
            "the header gives the board's size, as in Piskvorky 20x20, 11:11, 0"
        ));
    };
    let first = if numbers.nth(2) == Some("1") { Side::Light } else { Side::Dark };
    Ok((Mnk::new(width, height, 5, LineRule::Freestyle)?, first))
}

fn read_cell(grid: Grid, x: &str, y: &str) -> Option<Cell> {
    let from_zero = |field: &str| field.parse::<i32>().ok()?.checked_sub(1);
    grid.at(from_zero(x)?, from_zero(y)?)
}

fn not_a_move(line: usize, text: &str, grid: Grid) -> Error {
    let range = message!(
        "psq.range",
        "those run from 1,1 to {width},{height}",
        width = grid.width(),
        height = grid.height()
    );
    fault(line, text::not_a_move(text, range))
}

pub fn write(game: &Game) -> Result<String, Error> {
    let start = game.start().board();
    let Some(Mnk { grid, k: 5, rule, opening }) = game.start().variant().downcast() else {
        return Err(refusal(message!(
            "psq.game",
            ".psq holds only five in a row; save {variant} as text",
            variant = game.variant()
        )));
    };
    if opening.is_some() {
        return Err(refusal(message!(
            "psq.opening",
            ".psq cannot hold the choices of an opening; save this game as SGF or text"
        )));
    }
    if start.holes().count() < grid.area() {
        return Err(refusal(message!(
            "psq.set-up",
            ".psq cannot hold set-up stones; save this game as SGF or text"
        )));
    }
    let (middle_x, middle_y) = (grid.width() / 2 + 1, grid.height() / 2 + 1);
    let mut file = format!("Piskvorky {grid}, {middle_x}:{middle_y}, {}\n", start.turn as usize);
    for mv in game.board_moves().flatten() {
        let (x, y) = grid.xy(mv.to);
        file += &format!("{},{},0\n", x + 1, y + 1);
    }
    // The name of the tournament is the format's only place for the rule.
    if rule != LineRule::Freestyle {
        let league = if rule == LineRule::Exact { "Standard" } else { "Renju" };
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let result = winner.map_or(0, |winner| if winner == start.turn { 1 } else { 2 });
        file += &format!("first\nsecond\n-1\n{result},{league}\n");
    }
    Ok(file)
}
