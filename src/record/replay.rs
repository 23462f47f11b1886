//! Playing through the marks that a file lists.

use super::fault;
use crate::core::{Cell, Error};
use crate::games::mnk::Mnk;
use crate::session::{Game, Position, Variant};

/// A move of k in a row, and where the file has it.
pub struct Mark {
    pub line: usize,
    pub cell: Cell,
}

pub fn replay(start: Position, marks: &[Mark]) -> Result<Game, Error> {
    let grid = start.board().grid;
    let mut game = Game::starting_at(start);
    for mark in marks {
        game.play(&grid.square(mark.cell)).map_err(|error| fault(mark.line, &error))?;
    }
    Ok(game)
}

/// As [`replay`], for a file that does not say whether six in a row wins. It does, unless the
/// players went on past such a line.
pub fn replay_either_rule(start: Position, marks: &[Mark], notices: &mut Vec<String>) -> Result<Game, Error> {
    replay(start.clone(), marks).or_else(|error| {
        let Variant::Mnk(rules) = start.variant() else { return Err(error) };
        let exact = Position::new(Variant::Mnk(Mnk { exact: true, ..rules }), start.board().clone());
        let game = exact.and_then(|exact| replay(exact, marks)).map_err(|_| error)?;
        notices.push("Play goes on past a line of six or more, so only exactly five is taken to win.".into());
        Ok(game)
    })
}
