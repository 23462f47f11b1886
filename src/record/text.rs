//! Plain text: a variant or a position, then the moves.

use super::replay::{read_listed, replay, replay_either_rule, replay_renju};
use super::report::{fault, refusal, several_games, unplayed_rules};
use super::text_syntax::{
    Link, MoveList, Square, choice_length, mentions_square, starts_with_move, without_asides,
};
use crate::core::{Error, Message, excerpt, message};
use crate::games::mnk::{LineRule, Mnk};
use crate::session::text::{fold, read_square};
use crate::session::{Game, Position, Variant};
use crate::traits::Phase;

pub fn read(file: &str, notices: &mut Vec<Message>) -> Result<Game, Error> {
    let file = without_asides(&fold_lines(file), notices)?;
    let (start, squares, says_renju) = read_lines(&file, notices)?;
    let is_stated = start.is_some();
    let start = match start {
        Some(start) => start,
        None => assume_start(&squares, says_renju, notices)?,
    };
    if start.variant().describe().moves_stones {
        notices.extend(says_renju.then(|| unplayed_rules("Renju")));
        return replay_jumps(start, &squares);
    }
    let actions = squares.iter().map(|square| read_listed(start.board().grid, square.name, square.line));
    let actions = actions.collect::<Result<Vec<_>, _>>()?;
    match (is_stated, says_renju) {
        (false, true) => replay_renju(start, &actions, notices),
        (false, false) => replay_either_rule(start, &actions, notices),
        (true, _) => {
            let is_renju =
                start.variant().downcast::<Mnk>().is_some_and(|rules| rules.rule == LineRule::Renju);
            notices.extend((says_renju && !is_renju).then(|| unplayed_rules("Renju")));
            replay(start, &actions)
        }
    }
}

fn fold_lines(file: &str) -> String {
    file.lines().map(|line| fold(line) + "\n").collect()
}

/// The start, if the file gives one; the squares of its first game; and whether its prose says Renju.
fn read_lines<'a>(
    file: &'a str,
    notices: &mut Vec<Message>,
) -> Result<(Option<Position>, Vec<Square<'a>>, bool), Error> {
    let (mut start, mut moves) = (None, MoveList::default());
    // The first line of prose since the start, and the first since the moves began.
    let (mut preamble, mut postscript) = (None, None);
    let (mut rules, mut start_may_be_title) = (None, true);
    for (line, text) in (1..).zip(file.lines()) {
        let mut text = text.trim_matches([' ', '"', ',', ';']);
        // The bare word is more often a title than a variant, so it only says what the rules are.
        if let Some(rest) = text
            .strip_prefix("renju")
            .filter(|rest| rest.is_empty() || rest.starts_with(' ') && starts_with_move(rest))
        {
            (rules, text) = (Some("renju"), rest);
        } else if let Some((position, rest)) = split_start(text) {
            if !start_may_be_title || !moves.squares.is_empty() {
                notices.push(several_games());
                break;
            }
            let position = position.map_err(|error| fault(line, error))?;
            moves.has_choices = position.variant().rules().opening_rule().is_some();
            start = Some(position);
            (start_may_be_title, preamble, text) = (!text.contains(':'), None, rest);
        }
        if moves.takes(text, line) {
            if let Some((line, text)) = postscript.or(preamble.filter(|&(_, text)| mentions_square(text))) {
                return Err(not_a_move(line, text));
            }
            moves.read(text, line).map_err(|rest| not_a_move(line, rest))?;
        } else if text.contains(|c: char| c.is_ascii_alphanumeric()) {
            let prose = if moves.squares.is_empty() { &mut preamble } else { &mut postscript };
            *prose = prose.or(Some((line, text)));
            let mut words = text.split(|c: char| !c.is_ascii_alphabetic());
            rules = rules.or_else(|| words.find(|word| matches!(*word, "renju" | "caro")));
        }
    }
    notices.extend((rules == Some("caro")).then(|| unplayed_rules("Caro")));
    for (line, text) in [preamble, postscript].into_iter().flatten() {
        if mentions_square(text) {
            return Err(not_a_move(line, text));
        }
        notices.push(message!("notice.skipped", "Line {line} holds no moves, and was skipped.", line = line));
    }
    Ok((start, moves.squares, rules == Some("renju")))
}

/// If `text` starts with a variant or a position: that, and the moves that follow on the line.
fn split_start(text: &str) -> Option<(Result<Position, Error>, &str)> {
    let family = Variant::names().find(|&name| text.starts_with(name))?;
    if let Ok(position) = text.parse() {
        return Some((Ok(position), ""));
    }
    // A position has three or four words, and only a few more if it is spaced out.
    let mut gaps = text.split_inclusive(' ').take(8).scan(0, |at, word| {
        *at += word.len();
        Some(*at)
    });
    let (head, rest) = text.split_at(
        gaps.find(|&at| starts_with_move(&text[at..]) || choice_length(&text[at..]).is_some())
            .unwrap_or(text.len()),
    );
    let position = head.parse::<Position>();
    // A title may start with a game's name too, but it has no size and no rows.
    let size = text[family.len()..].trim_start().strip_prefix(':').unwrap_or_default().trim_start();
    let is_meant = size.starts_with(|c: char| c.is_ascii_digit()) || head.contains("./");
    (position.is_ok() || is_meant).then_some((position, rest))
}

fn not_a_move(line: usize, text: &str) -> Error {
    let word = excerpt(text.trim_start().split(' ').next().unwrap_or_default());
    fault(line, message!("text.word", "\"{text}\" is not a move, such as h8 or d3-d5", text = word))
}

/// The game that a bare list of moves most likely belongs to.
fn assume_start(squares: &[Square], says_renju: bool, notices: &mut Vec<Message>) -> Result<Position, Error> {
    let is_dashed = |index: usize| squares.get(index).is_some_and(|square| square.link == Link::Dash);
    let variant = match squares {
        [] => {
            return Err(refusal(message!(
                "record.no-game",
                "no game was found: expected SGF, .psq, or a variant followed by moves"
            )));
        }
        _ if is_dashed(1) && !is_dashed(2) => "konane:8x8",
        _ if is_dashed(3) && !is_dashed(1) => "konane:8x8:traditional",
        _ => "mnk:15x15x5",
    };
    let start: Position = variant.parse()?;
    if !says_renju || start.variant().describe().moves_stones {
        notices.push(message!(
            "notice.assumed",
            "The file names no game, so it was read as {variant}.",
            variant = variant
        ));
    }
    Ok(start)
}

/// Where one jump ends and the next begins can take the board to tell: in `d3d5d7`, d7
/// is a second landing if it is empty.
fn replay_jumps(start: Position, mut squares: &[Square]) -> Result<Game, Error> {
    let mut game = Game::starting_at(start);
    while let Some(first) = squares.first() {
        let board = game.now().board();
        let goes_on = |square: &&Square| match square.link {
            Link::Apart => false,
            Link::Touching => read_square(board.grid, square.name).is_ok_and(|cell| board[cell].is_none()),
            Link::Dash => true,
        };
        let is_lift = game.now().phase() == Phase::Lifting;
        let length = if is_lift { 1 } else { 2 + squares.iter().skip(2).take_while(goes_on).count() };
        let (stops, rest) = squares.split_at(length.min(squares.len()));
        let name = stops[1..].iter().fold(first.name.to_owned(), |name, stop| name + "-" + stop.name);
        game.play(&name).map_err(|error| fault(first.line, error))?;
        squares = rest;
    }
    Ok(game)
}

pub fn write(game: &Game) -> String {
    let start = game.start();
    let is_usual = *start == Position::start(start.variant());
    let mut file = if is_usual { game.variant() } else { start.to_string() };
    for (ply, name) in game.history().iter().enumerate() {
        file.push(if ply % 10 == 0 { '\n' } else { ' ' });
        file += name;
    }
    file + "\n"
}
