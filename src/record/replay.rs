//! Playing through the marks that a file lists.

use super::report::fault;
use crate::core::{Cell, Error, Message, message};
use crate::games::mnk::{LineRule, Mnk};
use crate::session::{Game, Position};

/// A move of k in a row, and where the file has it.
pub struct Mark {
    pub line: usize,
    pub cell: Cell,
}

pub fn replay(start: Position, marks: &[Mark]) -> Result<Game, Error> {
    let grid = start.board().grid;
    let mut game = Game::starting_at(start);
    for mark in marks {
        game.play(&grid.square(mark.cell)).map_err(|error| fault(mark.line, error))?;
    }
    Ok(game)
}

/// As [`replay`], for a file that does not say whether six in a row wins. It does, unless the
/// players went on past such a line.
pub fn replay_either_rule(
    start: Position,
    marks: &[Mark],
    notices: &mut Vec<Message>,
) -> Result<Game, Error> {
    replay(start.clone(), marks).or_else(|error| {
        let Some(rules) = start.variant().downcast::<Mnk>() else { return Err(error) };
        let exact = Position::new(Mnk { rule: LineRule::Exact, ..rules }.into(), start.board().clone());
        let game = exact.and_then(|exact| replay(exact, marks)).map_err(|_| error)?;
        notices.push(message!(
            "notice.exact",
            "Play goes on past a line of six or more, so only exactly five is taken to win."
        ));
        Ok(game)
    })
}
