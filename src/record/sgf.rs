//! Smart Game Format, for k in a row. Black is x, and `aa` is the top left.

use super::replay::{Listed, read_listed, replay, replay_either_rule, replay_renju};
use super::report::{fault, refusal, unplayed_rules};
use super::sgf_syntax::{Property, main_line};
use crate::core::{Board, Cell, Error, Grid, Message, Move, Side, excerpt, file_letter, message};
use crate::games::mnk::{LineRule, Mnk};
use crate::session::text::{fold, read_square};
use crate::session::{Game, Position, Variant};

/// Our own property, for what a tournament opening does between stones: its choices and offers.
const OPENING_STEP: &str = "OS";

/// Reads the game that opens at the byte `start` of `file`.
pub fn read(file: &str, start: usize, notices: &mut Vec<Message>) -> Result<Game, Error> {
    let properties = main_line(file, start, notices)?;
    let label = find(&properties, b"GM");
    match label.map_or("1", |label| label.value) {
        "4" => read_game(&properties, notices),
        "1" => {
            // Editors made for Go put their own label on any game, and no label means Go as well.
            let game = read_game(&properties, notices);
            let ends_in_five =
                game.as_ref().is_ok_and(|game| !game.played().is_empty() && winner(game).is_some());
            let says_renju = find(&properties, b"RU").is_some_and(|rule| fold(rule.value).contains("renju"));
            if !ends_in_five && !says_renju && looks_like_go(&properties) {
                return Err(refusal(message!(
                    "sgf.go",
                    "this is a game of Go, which is not played here; five in a row is labelled GM[4]"
                )));
            }
            notices.extend(label.map(|_| {
                message!("notice.labelled-go", "The file is labelled as Go, but was read as five in a row.")
            }));
            game
        }
        other => Err(fault(
            label.map_or(1, |label| label.line),
            message!(
                "sgf.game",
                "GM[{label}] is a game that is not played here; five in a row is GM[4]",
                label = excerpt(other)
            ),
        )),
    }
}

fn find<'a>(properties: &'a [Property<'a>], name: &[u8; 2]) -> Option<&'a Property<'a>> {
    properties.iter().find(|property| property.name == *name && !property.value.is_empty())
}

fn winner(game: &Game) -> Option<Side> {
    game.outcome()?.winner
}

/// A board of Go's sizes, or komi, a handicap, territory or a result in points.
fn looks_like_go(properties: &[Property]) -> bool {
    let counts = |property: &Property| property.value.contains(|c| matches!(c, '1'..='9'));
    find(properties, b"SZ").is_none_or(|size| matches!(size.value, "9" | "13" | "19"))
        || properties.iter().any(|property| match &property.name {
            b"KM" | b"HA" => counts(property),
            b"RE" => counts(property) && property.value.contains('+'),
            name => matches!(name, b"TB" | b"TW"),
        })
}

fn read_game(properties: &[Property], notices: &mut Vec<Message>) -> Result<Game, Error> {
    let (rules, replay) = read_rules(properties, notices)?;
    let first_move = properties.iter().position(|property| mover(property).is_some());
    let (set_up, play) = properties.split_at(first_move.unwrap_or(properties.len()));
    let mut board = read_set_up(set_up, rules.grid)?;
    board.turn = play.first().and_then(mover).unwrap_or(board.turn);
    let actions = read_actions(play, &board, rules.opening.is_some(), notices)?;
    let line = set_up.last().map_or(1, |property| property.line);
    let start = Position::new(rules.into(), board).map_err(|error| fault(line, error))?;
    replay(start, &actions, notices)
}

type Replay = fn(Position, &[Listed], &mut Vec<Message>) -> Result<Game, Error>;

const AS_STATED: Replay = |start, actions, _| replay(start, actions);

/// The variant, and how to play through the moves, which may show it to be another.
fn read_rules(properties: &[Property], notices: &mut Vec<Message>) -> Result<(Mnk, Replay), Error> {
    let name = find(properties, b"RU").map_or("", |rule| rule.value);
    let rule = fold(name);
    if rule.starts_with("mnk:")
        && let Some(rules) = rule.parse::<Variant>().ok().and_then(|variant| variant.downcast())
    {
        return Ok(match rules {
            Mnk { rule: LineRule::Renju, opening: None, .. } => {
                (Mnk { rule: LineRule::Freestyle, ..rules }, replay_renju)
            }
            _ => (rules, AS_STATED),
        });
    }
    // The numbers are those of the Gomocup protocol, which tournament managers write here.
    let stated = match rule.trim_end_matches(" gomoku") {
        "freestyle" | "free-style" | "free" | "0" => Some(LineRule::Freestyle),
        "standard" | "exact" | "1" => Some(LineRule::Exact),
        "gomoku" | "renju" | "4" | "" => None,
        _ => {
            notices.push(unplayed_rules(name));
            None
        }
    };
    let (size, line) = find(properties, b"SZ").map_or(("15", 1), |size| (size.value, size.line));
    let (width, height) = size.split_once([':', 'x', 'X']).unwrap_or((size, size));
    let side = |digits: &str| digits.trim().parse().unwrap_or_default();
    let rules =
        Mnk::new(side(width), side(height), 5, stated.unwrap_or(LineRule::Freestyle)).map_err(|cause| {
            fault(line, message!("sgf.size", "SZ[{size}]: {cause}", size = excerpt(size)).because(cause))
        })?;
    Ok((
        rules,
        match stated {
            Some(_) => AS_STATED,
            None if matches!(&*rule, "renju" | "4") => replay_renju,
            None => replay_either_rule,
        },
    ))
}

fn mover(property: &Property) -> Option<Side> {
    match &property.name {
        b"B " => Some(Side::Dark),
        b"W " => Some(Side::Light),
        _ => None,
    }
}

/// What a set-up property puts on its points.
fn filling(property: &Property) -> Option<Option<Side>> {
    match &property.name {
        _ if property.value.is_empty() => None,
        b"AB" => Some(Some(Side::Dark)),
        b"AW" => Some(Some(Side::Light)),
        b"AE" => Some(None),
        _ => None,
    }
}

fn read_set_up(properties: &[Property], grid: Grid) -> Result<Board, Error> {
    let mut board = Board::empty(grid, Side::Dark);
    for property in properties {
        let Some(stone) = filling(property) else { continue };
        // `aa:cb` is a rectangle, by two of its corners.
        let (one, other) = property.value.split_once(':').unwrap_or((property.value, property.value));
        let corner = |point| read_point(grid, point, property.line).map(|cell| grid.xy(cell));
        let ((x0, y0), (x1, y1)) = (corner(one)?, corner(other)?);
        for y in y0.min(y1)..=y0.max(y1) {
            for cell in (x0.min(x1)..=x0.max(x1)).filter_map(|x| grid.at(x, y)) {
                board[cell] = stone;
            }
        }
    }
    let light_moves = match find(properties, b"PL") {
        Some(player) => matches!(player.value, "W" | "w" | "2"),
        None => board.pieces(Side::Dark).count() > board.pieces(Side::Light).count(),
    };
    board.turn = if light_moves { Side::Light } else { Side::Dark };
    Ok(board)
}

fn read_actions(
    properties: &[Property],
    start: &Board,
    has_opening: bool,
    notices: &mut Vec<Message>,
) -> Result<Vec<Listed>, Error> {
    let (mut actions, mut turn, mut pass) = (Vec::new(), start.turn, None);
    for property @ &Property { value, line, .. } in properties {
        if filling(property).is_some() {
            return Err(fault(
                line,
                message!("sgf.late-set-up", "stones can be set up only before the first move"),
            ));
        }
        if has_opening && property.name == OPENING_STEP.as_bytes() {
            actions.push(read_listed(start.grid, value, line)?);
        }
        let Some(side) = mover(property) else { continue };
        if value.is_empty() || value.eq_ignore_ascii_case("tt") && start.grid.at(19, 19).is_none() {
            pass = pass.or(Some(line));
        } else if let Some(line) = pass {
            return Err(fault(line, message!("sgf.pass", "a player passes, which these rules do not allow")));
        } else if side != turn {
            let point = excerpt(value);
            return Err(fault(
                line,
                match side {
                    Side::Dark => {
                        message!("sgf.black-twice", "Black moves twice in a row, at [{point}]", point = point)
                    }
                    Side::Light => {
                        message!("sgf.white-twice", "White moves twice in a row, at [{point}]", point = point)
                    }
                },
            ));
        } else {
            actions.push(Listed { line, action: Move::at(read_point(start.grid, value, line)?).into() });
            turn = !turn;
        }
    }
    notices.extend(pass.map(|_| message!("notice.pass", "The file ends with a pass, which was left out.")));
    Ok(actions)
}

/// Reads `hh`, or `h8` as some programs have it.
fn read_point(grid: Grid, text: &str, line: usize) -> Result<Cell, Error> {
    let index = |letter: u8| i32::from(letter.to_ascii_lowercase() - b'a');
    let cell = match *text.trim().as_bytes() {
        [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => grid.at(index(x), index(y)),
        _ => read_square(grid, text).ok(),
    };
    let off_board = || {
        message!(
            "sgf.point",
            "[{point}] is not a point of a {size} board",
            point = excerpt(text),
            size = grid
        )
    };
    cell.ok_or_else(|| fault(line, off_board()))
}

pub fn write(game: &Game) -> Result<String, Error> {
    let variant = game.start().variant();
    let Some(rules) = variant.downcast::<Mnk>() else {
        let title = variant.family().title;
        return Err(refusal(message!(
            "sgf.family",
            "SGF has no form for {game}; save this game as text",
            game = title
        )));
    };
    if game.start().opening().is_some() && *game.start() != Position::start(variant) {
        return Err(refusal(message!(
            "sgf.mid-opening",
            "SGF cannot start within an opening; save this game as text"
        )));
    }
    let (grid, start) = (rules.grid, game.start().board());
    let colour = |side: Side| ['B', 'W'][side as usize];
    let point = |cell| {
        let (x, y) = grid.xy(cell);
        format!("[{}{}]", file_letter(x as usize), file_letter(y as usize))
    };
    let mut file = format!("(;GM[4]FF[4]CA[UTF-8]SZ[{}", grid.width());
    if grid.height() != grid.width() {
        file += &format!(":{}", grid.height());
    }
    file += &match rules {
        Mnk { k: 5, rule: LineRule::Freestyle, opening: None, .. } => "]RU[Freestyle]".into(),
        Mnk { k: 5, rule: LineRule::Exact, opening: None, .. } => "]RU[Standard]".into(),
        Mnk { rule: LineRule::Renju, opening: None, .. } => "]RU[Renju]".into(),
        _ => format!("]RU[{rules}]"),
    };
    if game.outcome().is_some() {
        file += winner(game).map_or("RE[0]", |side| ["RE[B+]", "RE[W+]"][side as usize]);
    }
    for side in [Side::Dark, Side::Light] {
        let points: String = start.pieces(side).map(point).collect();
        if !points.is_empty() {
            file += &format!("\nA{}{points}", colour(side));
        }
    }
    if *start != *Position::start(variant).board() {
        file += &format!("PL[{}]", colour(start.turn));
    }
    let (mut stones, mut in_steps) = (0, false);
    for (action, mv) in game.played().iter().zip(game.board_moves()) {
        let Some(mv) = mv else {
            // The steps after one stone are the values of one property.
            file += &format!("{}[{}]", if in_steps { "" } else { OPENING_STEP }, action.name(grid));
            in_steps = true;
            continue;
        };
        let side = if stones % 2 == 0 { start.turn } else { !start.turn };
        file += &format!("{};{}{}", if stones % 10 == 0 { "\n" } else { "" }, colour(side), point(mv.to));
        (stones, in_steps) = (stones + 1, false);
    }
    Ok(file + ")\n")
}
