//! Playing through the moves and choices that a file lists.

use super::report::{fault, unplayed_rules};
use crate::core::{Error, Grid, Message, Move, message};
use crate::games::mnk::{LineRule, Mnk};
use crate::session::text::{not_a_move, read_square};
use crate::session::{Action, Choice, Game, Position};

/// An action of k in a row, and where the file has it.
pub struct Listed {
    pub line: usize,
    pub action: Action,
}

/// Reads a square or a choice.
pub fn read_listed(grid: Grid, name: &str, line: usize) -> Result<Listed, Error> {
    let square = || read_square(grid, name).map(|cell| Move::at(cell).into());
    let action = Choice::read(name).map_or_else(square, |choice| Ok(choice.into()));
    Ok(Listed { line, action: action.map_err(|cause| fault(line, not_a_move(name, cause)))? })
}

pub fn replay(start: Position, actions: &[Listed]) -> Result<Game, Error> {
    let grid = start.board().grid;
    let mut game = Game::starting_at(start);
    for listed in actions {
        game.play(&listed.action.name(grid)).map_err(|error| fault(listed.line, error))?;
    }
    Ok(game)
}

/// As [`replay`], for a freestyle `start` from a file that does not say whether six in a row wins. It
/// does, unless the players went on past such a line.
pub fn replay_either_rule(
    start: Position,
    actions: &[Listed],
    notices: &mut Vec<Message>,
) -> Result<Game, Error> {
    replay(start.clone(), actions).or_else(|error| {
        let game =
            under(LineRule::Exact, &start).and_then(|exact| replay(exact, actions).ok()).ok_or(error)?;
        notices.push(message!(
            "notice.exact",
            "Play goes on past a line of six or more, so only exactly five is taken to win."
        ));
        Ok(game)
    })
}

/// The same, for a file that says Renju. Where Black ended the game on a forbidden point, it stops
/// before that. A game that Renju's rules do not allow at all is still opened, without them.
pub fn replay_renju(start: Position, actions: &[Listed], notices: &mut Vec<Message>) -> Result<Game, Error> {
    let but_last = &actions[..actions.len().saturating_sub(1)];
    if let Some(mut game) = under(LineRule::Renju, &start).and_then(|renju| replay(renju, but_last).ok()) {
        let Some(last) = actions.last() else { return Ok(game) };
        let name = last.action.name(start.board().grid);
        if game.now().forbidden_points().iter().any(|point| last.action == Move::at(point.cell).into()) {
            notices.push(message!(
                "notice.forbidden",
                "Black's last move, {square}, is forbidden in Renju, so White won. It was left out.",
                square = name
            ));
            return Ok(game);
        } else if game.play(&name).is_ok() {
            return Ok(game);
        }
    }
    notices.push(unplayed_rules("Renju"));
    replay_either_rule(start, actions, notices)
}

/// The stones of `start` under another `rule`, if that is possible.
fn under(rule: LineRule, start: &Position) -> Option<Position> {
    let Mnk { grid, k, .. } = start.variant().downcast()?;
    Position::new(Mnk::new(grid.width(), grid.height(), k, rule).ok()?.into(), start.board().clone()).ok()
}
