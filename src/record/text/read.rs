//! Sorting the lines of each game into its start, its info and its moves.

use super::header::{Header, Start};
use super::lines::{Kind, Line, lines};
use super::moves::{feed, not_a_word};
use super::syntax::{Item, Token};
use super::{games, numbering, playok};
use crate::core::{Error, Side, excerpt, message};
use crate::record::info::{Info, key_of, known_key};
use crate::record::replay::replay;
use crate::record::report::{Notices, fault, left_out, skipped};
use crate::record::typed::{has_digit, is_wordlike, plain};
use crate::session::{GameTree, Position};

pub fn read(file: &str, most: usize) -> Vec<Result<GameTree, Error>> {
    let plain = plain(file);
    let (lines, mut earlier) = (lines(file, &plain), None);
    games::split(&lines).take(most).map(|lines| read_game(lines, &mut earlier)).collect()
}

#[derive(Default)]
struct Parts<'a> {
    header: Header<'a>,
    info: Info,
    items: Vec<&'a Item<'a>>,
    notices: Notices,
    /// PlayOK's tag `GameType`, and its line.
    game_type: Option<(&'a str, usize)>,
}

/// A game that states no start has the `earlier` one.
fn read_game<'a>(lines: &'a [Line<'a>], earlier: &mut Option<Start>) -> Result<GameTree, Error> {
    let Parts { mut header, mut info, mut items, mut notices, game_type } = Parts::of(lines)?;
    if let Some((game_type, line)) = game_type {
        header.set_size(playok::board_side(game_type, line)?);
        playok::read_turns(&mut items, &mut info, &mut notices)?;
    }
    if let Some(ordered) = numbering::reordered(&items) {
        notices.add(message!("notice.reordered", "The moves were taken in the order of their numbers."));
        items = ordered;
    }
    let (mut start, rule) = header.start(&items, earlier.as_ref(), lines[0].number, &mut notices)?;
    *earlier = Some((start.clone(), rule));
    if let Some(line) = white_starts(&items).filter(|_| start == Position::start(start.variant())) {
        let mut board = start.board().clone();
        board.turn = Side::Light;
        start = Position::new(start.variant(), board).map_err(|error| fault(line, error))?;
    }
    if header.stated.is_none_or(|(text, _)| !text.contains(':')) && may_skip_i(&items, &start) {
        notices.add(message!(
            "notice.no-i",
            "No move is on the file i. Some programs skip that letter; here the squares were read as written."
        ));
    }
    replay(start, rule, &|builder| feed(&items, builder), info, notices)
}

impl<'a> Parts<'a> {
    fn of(lines: &'a [Line<'a>]) -> Result<Self, Error> {
        let mut parts = Self::default();
        let is_moves = |line: &Line| matches!(line.kind, Kind::Moves | Kind::Variation);
        let first_move = lines.iter().position(is_moves).unwrap_or(lines.len());
        let last_move =
            lines.iter().rposition(|line| line.items.iter().any(Item::is_square) && is_moves(line));
        let start = lines.iter().rposition(|line| matches!(line.kind, Kind::Start(_)));
        // Prose between the rows of a picture is a damaged row.
        let picture =
            match Vec::from_iter((0..first_move).filter(|&at| matches!(lines[at].kind, Kind::Row)))[..] {
                [first, _, .., last] => first..last + 1,
                _ => 0..0,
            };
        let mut depth = 0;
        for (at, line) in lines.iter().enumerate() {
            match line.kind {
                Kind::Fault(ref error) => return Err(error.clone()),
                Kind::Start(text) => {
                    parts.header.stated = Some((text, line.number));
                    line.items.iter().for_each(|item| parts.add_item(item, true, &mut depth));
                }
                Kind::Renju => parts.header.is_renju = true,
                Kind::Row | Kind::Prose if picture.contains(&at) => {
                    let (rows, _) = parts.header.picture.get_or_insert((Vec::new(), line.number));
                    rows.push(plain(line.text).replace(" ", ""));
                }
                Kind::Row if !line.text.contains(is_wordlike) => {}
                Kind::Row | Kind::Prose if Some(at) < start => parts.add_title(line),
                Kind::Row | Kind::Prose => {
                    let is_among_moves = at > first_move && Some(at) < last_move;
                    parts.add_prose(line, at < first_move, is_among_moves)?;
                }
                _ => line.items.iter().for_each(|item| parts.add_item(item, at < first_move, &mut depth)),
            }
        }
        Ok(parts)
    }

    fn add_item(&mut self, item: &'a Item<'a>, is_above: bool, depth: &mut usize) {
        let Self { header, info, notices, .. } = self;
        match item.token {
            Token::Remark(text) if is_above => return info.add("comment", text, notices),
            Token::Result(result) if *depth == 0 => return info.add("result", result, notices),
            Token::Tag(name, ref value) if *depth == 0 && item.is_info() => {
                let is_stated = header.stated.is_some();
                match key_of(name) {
                    Some(key) if key == "gameType" && !is_stated => self.game_type = Some((value, item.line)),
                    Some(key) => {
                        if !is_stated && matches!(&*key, "rule" | "rules" | "variant") {
                            header.read_title(&["rule ", value].concat());
                        }
                        info.add(&key, value, notices);
                    }
                    None => notices.add(left_out(
                        item.line,
                        message!("text.tag", "\"{name}\" is not the name of a tag", name = excerpt(name)),
                    )),
                }
                return;
            }
            Token::Comment(ref text) if is_above && item.text.starts_with('(') => _ = header.read_title(text),
            Token::Open => *depth += 1,
            Token::Close => *depth -= 1,
            _ => {}
        }
        self.items.push(item);
    }

    fn add_title(&mut self, line: &Line) {
        self.header.read_title(line.text);
        match labelled_fact(line.text) {
            Some((key, value)) => self.info.add(key, value, &mut self.notices),
            None => self.info.add_title(line.text, &mut self.notices),
        }
    }

    /// To skip a damaged move would swap the sides, so whatever may be one is an error.
    fn add_prose(&mut self, line: &Line, is_above: bool, is_among_moves: bool) -> Result<(), Error> {
        let is_fact = labelled_fact(line.text).is_some_and(|(key, _)| is_above || key == "result");
        if !is_fact && (is_among_moves || line.items.iter().any(Item::is_square) || is_figures(line.text)) {
            let word = line.items.iter().find(|item| item.is_word()).map_or(line.text, |item| item.text);
            return Err(fault(line.number, not_a_word(word)));
        }
        let is_understood = if is_above {
            let names_game = self.header.read_title(line.text);
            self.add_title(line);
            is_fact || names_game && self.header.stated.is_none()
        } else {
            let (key, value) = labelled_fact(line.text).filter(|_| is_fact).unwrap_or(("comment", line.text));
            self.info.add(key, value, &mut self.notices);
            is_fact
        };
        if !is_understood {
            self.notices.add(skipped(line.number));
        }
        Ok(())
    }
}

/// Reads `Black: one`, but not `Black: hh8`.
fn labelled_fact(text: &str) -> Option<(&'static str, &str)> {
    let (name, value) = text.split_once([':', '：'])?;
    let key = known_key(name.trim())?;
    let may_be_move = value.split([' ', ',']).any(|word| word.len() <= 4 && has_digit(word));
    (!may_be_move || !matches!(key, "black" | "white")).then_some((key, value))
}

/// Numbers alone and no year, as where moves are written `8,8`.
fn is_figures(text: &str) -> bool {
    let text = plain(text);
    let mut words = text.split(|c| !is_wordlike(c));
    has_digit(&text) && words.all(|word| word.len() < 4 && word.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The line of a `1...` or a label that gives the first move to White.
fn white_starts(items: &[&Item]) -> Option<usize> {
    let mut before = items.iter().take_while(|item| !item.is_square());
    let says_white = |item: &&&Item| match item.token {
        Token::Number(number) => number.is_reply && number.value == 1,
        Token::Colour(side) => side == Side::Light,
        _ => false,
    };
    before.find(says_white).map(|item| item.line)
}

/// Whether play straddles the file i and never touches it.
fn may_skip_i(items: &[&Item], start: &Position) -> bool {
    let count = |file| {
        items
            .iter()
            .filter(|item| matches!(item.token, Token::Square(name, _) if name.starts_with(file)))
            .count()
    };
    !start.variant().describe().moves_stones
        && count('i') == 0
        && count('h') > 0
        && count('j') > 0
        && count('h') + count('j') > 2
}
