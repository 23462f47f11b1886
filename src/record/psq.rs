//! Piskvork's .psq, the format of Gomocup's games.
//!
//! ```text
//! Piskvorky 20x20, 11:11, 0     the size; the players, 0 for a human; and who started
//! 10,10,456                     a move: x and y from 1 at the top left, and perhaps its time
//! one.zip                       from here on, all is optional: the two engines, or homo-N for a human,
//! two.zip
//! -1                            an error code,
//! 2,Freestyle1                  and the winner, in the order of play, with the tournament
//! ```

use super::info::{Info, result_of, winner};
use super::replay::{Feed, Rule, replay};
use super::report::{Notices, fault, left_out, refusal, skipped, unplayed_rules};
use super::typed::{is_wordlike, plain};
use crate::core::{Board, Cell, Error, Grid, Message, Move, Side, message};
use crate::games::mnk::{LineRule, Mnk};
use crate::session::text::not_a_move;
use crate::session::tree::ROOT;
use crate::session::{Action, GameTree, Position};

/// Our own property of SGF, for the milliseconds that a move took.
const MOVE_TIME: &str = "MT";

/// A line's number, and its text.
type Line<'a> = (usize, &'a str);

/// The values of a plain line, however a spreadsheet may have parted and quoted them.
fn fields(line: &str) -> Vec<&str> {
    line.split([',', ';', ' ', '"', '|']).filter(|field| !field.is_empty()).collect()
}

fn is_numeric(field: &str) -> bool {
    field.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
}

fn is_header(line: &str) -> bool {
    line.contains(['k', 'K', 'ｋ'])
        && matches!(fields(&plain(line))[..], ["piskvorky", size, ..] if is_numeric(size))
}

/// The byte at which the first header's line starts.
pub fn find_header(file: &str) -> Option<usize> {
    let mut at = 0;
    file.split('\n').find_map(|line| {
        at += line.len() + 1;
        is_header(line).then_some(at - line.len() - 1)
    })
}

pub fn read(file: &str, most: usize) -> Vec<Result<GameTree, Error>> {
    let lines = Vec::from_iter((1..).zip(file.split('\n')).filter(|(_, text)| text.contains(is_wordlike)));
    let mut games = lines.chunk_by(|_, (_, text)| !is_header(text)).peekable();
    let mut titles = games.next_if(|lines| !is_header(lines[0].1));
    games.take(most).map(|lines| read_game(titles.take().unwrap_or_default(), lines)).collect()
}

fn read_game(titles: &[Line], lines: &[Line]) -> Result<GameTree, Error> {
    let (mut info, mut notices) = (Info::default(), Notices::default());
    titles.iter().for_each(|(_, title)| info.add_title(title, &mut notices));
    let (line, header) = lines[0];
    let (mut rules, mut first) = read_header(&plain(header)).map_err(|cause| fault(line, cause))?;
    let (mut moves, mut trailer) = (Vec::new(), Trailer::default());
    for &(line, text) in &lines[1..] {
        let row = plain(text);
        let fields = fields(&row);
        let commas = row.trim_end_matches([',', ';', ' ']).matches([',', ';']).count();
        let is_result = matches!(fields[..], ["0" | "1" | "2", league, ..]
            if commas < 2 && (trailer.code.is_some() && fields.len() == 2 || league.len() > 3 && !is_numeric(league)));
        // An engine's name may hold a number, but not beside a comma.
        let is_move = matches!(fields[..], [x, y, ..] if is_numeric(x) && is_numeric(y))
            || commas > usize::from(!fields.iter().any(|field| is_numeric(field)));
        if row.trim_start().starts_with("# ") || row.starts_with('#') && !is_move {
            info.add("comment", text.trim_start_matches(['#', ' ']), &mut notices);
        } else if is_result || !is_move {
            trailer.add((line, text), &fields, is_result, &mut notices);
        } else if trailer.names.len() == 2 && trailer.code.is_some() {
            notices.add(skipped(line));
        } else if let Some(damaged) = trailer.first {
            // What looked like the end of the moves was a damaged one among them.
            return Err(not_a_row(damaged, rules.grid));
        } else {
            let (cell, time) =
                read_row(rules.grid, &row).ok_or_else(|| not_a_row((line, text), rules.grid))?;
            if time.is_none() {
                notices.add(left_out(line, message!("psq.time", "a time is a whole number of milliseconds")));
            }
            moves.push((line, cell, time.unwrap_or(0)));
        }
    }
    if let [(line, ..), _, _, ..] = moves[..]
        && is_numbered(rules.grid, &moves)
    {
        return Err(fault(
            line,
            message!("psq.numbered", "the rows seem to be numbered, but each starts with x and y"),
        ));
    }

    let league = plain(trailer.league);
    let rule = if league.starts_with("renju") {
        // In Renju whoever starts is Black.
        if first == Side::Light {
            trailer.names.reverse();
        }
        first = Side::Dark;
        Rule::Renju
    } else if league.starts_with("standard") {
        rules.rule = LineRule::Exact;
        Rule::Stated
    } else if league.starts_with("freestyle") || league.starts_with("fastgame") {
        Rule::Stated
    } else {
        notices.add_all(Vec::from_iter(league.starts_with("caro").then(|| unplayed_rules(trailer.league))));
        Rule::Unstated
    };
    trailer.tell(first, &mut info, &mut notices);
    let start = Position::new(rules.into(), Board::empty(rules.grid, first))?;
    let feed: Feed = &|builder| {
        moves.iter().try_for_each(|&(line, cell, time)| {
            builder.play(line, Ok(Move::at(cell).into()), None)?;
            if time != 0 {
                builder.keep(line, MOVE_TIME, &time.to_string());
            }
            Ok(())
        })
    };
    replay(start, rule, feed, info, notices)
}

/// What follows the moves.
#[derive(Default)]
struct Trailer<'a> {
    first: Option<Line<'a>>,
    names: Vec<Line<'a>>,
    code: Option<i32>,
    /// 1 or 2, or 0 for none.
    winner: usize,
    league: &'a str,
}

impl<'a> Trailer<'a> {
    fn add(&mut self, (line, text): Line<'a>, fields: &[&str], is_result: bool, notices: &mut Notices) {
        self.first = self.first.or(Some((line, text)));
        let bare = text.trim_matches([' ', '\t', '"', ',', ';']);
        let number = fields.first().and_then(|field| field.parse::<i32>().ok());
        match number {
            Some(winner) if is_result && self.league.is_empty() => {
                self.winner = winner as usize;
                self.league = bare
                    .trim_start_matches(['0', '1', '2'])
                    .trim_start_matches(|c| !is_wordlike(c) || c == '，');
            }
            // A code other than these two tells of a fault, or is half of a move.
            Some(code) if fields.len() == 1 && self.code.is_none() => {
                self.code = Some(code);
                if !matches!(code, -1 | 0) {
                    notices.add(skipped(line));
                }
            }
            _ if self.names.len() < 2 && self.code.is_none() => self.names.push((line, bare)),
            _ => notices.add(skipped(line)),
        }
    }

    fn tell(&self, first: Side, info: &mut Info, notices: &mut Notices) {
        match self.names[..] {
            [(line, _)] => notices.add(skipped(line)),
            // The first release wrote these in place of names.
            [(_, "first"), (_, "second")] => {}
            _ => {
                for (key, (_, name)) in ["black", "white"].into_iter().zip(&self.names) {
                    info.add(key, if plain(name).starts_with("homo-") { "" } else { name }, notices);
                }
            }
        }
        if self.winner > 0 {
            info.add("result", result_of(Some(if self.winner == 1 { first } else { !first })), notices);
        }
        if !matches!(self.league, "Freestyle" | "Standard" | "Renju") {
            info.add("event", self.league, notices);
        }
    }
}

fn read_header(header: &str) -> Result<(Mnk, Side), Message> {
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

/// A move's cell, and its time unless that is unreadable. A spreadsheet may have written 8 as `8.0`.
fn read_row(grid: Grid, row: &str) -> Option<(Cell, Option<i32>)> {
    let number = |field: &str| field.trim_end_matches(".0").parse::<i32>().ok();
    let has_gap =
        row.trim().trim_end_matches([',', ';']).split([',', ';']).any(|field| field.trim().is_empty());
    let fields = fields(row);
    let ([x, y] | [x, y, _]) = fields[..] else { return None };
    let cell = grid.at(number(x)?.checked_sub(1)?, number(y)?.checked_sub(1)?).filter(|_| !has_gap)?;
    Some((cell, fields.get(2).map_or(Some(0), |time| number(time))))
}

/// Whether the rows are more likely `number,x,y`: x counts up from 1, and each time could be a y.
fn is_numbered(grid: Grid, moves: &[(usize, Cell, i32)]) -> bool {
    (0..)
        .zip(moves)
        .all(|(x, &(_, cell, time))| grid.xy(cell).0 == x && (1..=grid.height() as i32).contains(&time))
}

fn not_a_row((line, text): Line, grid: Grid) -> Error {
    let cause = match fields(&plain(text)).len() {
        4.. => message!("psq.columns", "a row holds x, y and perhaps a time, and nothing else"),
        _ => message!(
            "psq.range",
            "those run from 1,1 to {width},{height}",
            width = grid.width(),
            height = grid.height()
        ),
    };
    fault(line, not_a_move(text, cause))
}

pub fn write(tree: &GameTree) -> Result<String, Error> {
    let start = tree.start.board();
    let Some(Mnk { grid, k: 5, rule, opening }) = tree.start.variant().downcast() else {
        return Err(refusal(message!(
            "psq.game",
            ".psq holds only five in a row; save {variant} as text",
            variant = tree.start.variant()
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
    let mut file = format!("Piskvorky {grid}, 0:0, {}\n", start.turn as usize);
    for action in tree.moves.continuation(ROOT) {
        if let Action::Move(mv) = action {
            let (x, y) = grid.xy(mv.to);
            file += &format!("{},{},0\n", x + 1, y + 1);
        }
    }
    // Piskvork would load any other names as engines. It reads no further than them, and the name of
    // the tournament is the format's only place for the rule.
    let league = match rule {
        LineRule::Freestyle => "Freestyle",
        LineRule::Exact => "Standard",
        LineRule::Renju => "Renju",
    };
    let winner = tree.end().ending().map(|ending| ending.winner).or_else(|| winner(tree.fact("result")?));
    let result = winner.flatten().map_or(0, |winner| if winner == start.turn { 1 } else { 2 });
    Ok(file + &format!("homo-1\nhomo-2\n-1\n{result},{league}\n"))
}
