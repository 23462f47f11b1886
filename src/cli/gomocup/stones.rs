//! The board as a manager tells of it: whose each stone is, and in what order they came.

use crate::core::{Board, Cell, Grid, Side};
use crate::session::Game;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Brain,
    Opponent,
}

#[derive(Clone)]
pub struct Stones {
    pub grid: Grid,
    placed: Vec<(Cell, Owner)>,
    /// The brain's colour, as of its last turn.
    pub colour: Side,
}

impl Stones {
    pub fn new(grid: Grid) -> Self {
        Self { grid, placed: Vec::new(), colour: Side::Dark }
    }

    /// The stones that were played in `game`, for a brain of `colour`.
    pub fn of(game: &Game, colour: Side) -> Self {
        let board = game.now().board();
        let owner = |cell| if board[cell] == Some(colour) { Owner::Brain } else { Owner::Opponent };
        let placed = game.board_moves().flatten().map(|mv| (mv.to, owner(mv.to))).collect();
        Self { grid: board.grid, placed, colour }
    }

    /// Says whether `cell` was empty.
    #[must_use]
    pub fn place(&mut self, cell: Cell, owner: Owner) -> bool {
        let is_empty = self.placed.iter().all(|&(taken, _)| taken != cell);
        self.placed.extend(is_empty.then_some((cell, owner)));
        is_empty
    }

    /// Says whether there was a stone on `cell`.
    #[must_use]
    pub fn remove(&mut self, cell: Cell) -> bool {
        self.placed.extract_if(.., |&mut (taken, _)| taken == cell).count() > 0
    }

    /// Makes it the brain's turn. The protocol never names a colour, but Black moves first: the counts
    /// tell who that is if the players took turns, and otherwise the first stone does.
    pub fn take_turn(&mut self) {
        let own = self.placed.iter().filter(|&&(_, owner)| owner == Owner::Brain).count();
        let is_black = match (self.placed.len() - own).checked_sub(own) {
            Some(behind @ (0 | 1)) => behind == 0,
            _ => self.placed[0].1 == Owner::Brain,
        };
        self.colour = if is_black { Side::Dark } else { Side::Light };
    }

    pub fn board(&self, turn: Side) -> Board {
        let mut board = Board::empty(self.grid, turn);
        for &(cell, owner) in &self.placed {
            board[cell] = Some(if owner == Owner::Brain { self.colour } else { !self.colour });
        }
        board
    }
}
