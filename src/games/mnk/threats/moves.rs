//! Which moves matter, in stages by the gravest threat on the board.

use super::board::{Threat, ThreatBoard};
use super::cells::Cells;
use super::pattern::ones;
use crate::core::{Cell, MAX_SIDE, Score};
use crate::traits::{Bounds, Scope};

impl ThreatBoard {
    /// What fives and forks make certain, in a game that nobody has won yet.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        let (mover, waiter) = (self.turn(), !self.turn());
        match self.fives(waiter) {
            _ if self.fives(mover) > 0 => Bounds::exactly(Score::win_in(1)),
            0 if self.can_fork(mover) => Bounds::exactly(Score::win_in(3)),
            0 if self.is_full() => Bounds::exactly(Score::DRAW),
            0 => Bounds { lower: Score::loss_in(4), upper: Score::win_in(5) },
            1 => Bounds { lower: Score::loss_in(4), upper: Score::win_in(3) },
            _ => Bounds::exactly(Score::loss_in(2)),
        }
    }

    /// The cell where the opponent threatens to win at once, if there is one.
    #[inline]
    pub fn block(&self) -> Option<Cell> {
        let waiter = !self.turn();
        if self.fives(waiter) == 0 { None } else { self.at_least(Threat::FIVE, waiter).next() }
    }

    /// The only moves worth a look when a five or a fork is to be made or stopped. They are sound.
    pub fn forced_moves(&self) -> Option<Cells> {
        let (mover, waiter) = (self.turn(), !self.turn());
        let mut moves = Cells::default();
        if self.fives(mover) > 0 {
            moves.set(self.at_least(Threat::FIVE, mover).next()?, true);
        } else if self.fives(waiter) > 0 {
            self.at_least(Threat::FIVE, waiter).for_each(|cell| moves.set(cell, true));
        } else if self.can_fork(mover) {
            moves.set(self.at_least(Threat::FORK, mover).next()?, true);
        } else if self.can_fork(waiter) {
            moves = self.fork_defences();
        }
        (!moves.is_empty()).then_some(moves)
    }

    /// The moves that spoil every fork of the opponent's, and the fours that put them off. Any
    /// other move loses in four plies, which is as fast as a move can lose here.
    fn fork_defences(&self) -> Cells {
        let waiter = !self.turn();
        let mut forks = self.at_least(Threat::FORK, waiter);
        let mut moves = self.fours(self.turn());
        let Some(first) = forks.next() else { return moves };
        let mut spoilers = self.spoilers(first).map(Some);
        for fork in forks {
            let others = self.spoilers(fork);
            spoilers = spoilers.map(|cell| cell.filter(|cell| others.contains(cell)));
        }
        spoilers.into_iter().flatten().for_each(|cell| moves.set(cell, true));
        if moves.is_empty() {
            moves.set(first, true);
        }
        moves
    }

    /// The cells that spoil the opponent's `fork`: itself, and its winning cells if it has only two.
    fn spoilers(&self, fork: Cell) -> [Cell; 3] {
        let (mut cells, mut count) = ([fork; 3], 0);
        self.completions(fork, !self.turn(), |cell| {
            cells[1 + count % 2] = cell;
            count += 1;
        });
        if count == 2 { cells } else { [fork; 3] }
    }

    /// The moves that threaten a fork or a five.
    pub fn threatening_moves(&self) -> Cells {
        let mut moves = Cells::default();
        self.each_hole(|cell| {
            if self.threat(cell, self.turn()) >= Threat::OPEN_THREE {
                moves.set(cell, true);
            }
        });
        moves
    }

    /// Calls `visit` with each move of the `wanted` scope, and says which scope they have.
    #[inline]
    pub fn each_move(&self, wanted: Scope, mut visit: impl FnMut(Cell)) -> Scope {
        if let Some(moves) = self.forced_moves() {
            moves.for_each(visit);
            return Scope::Sound;
        }
        let grid = self.rules.grid;
        let near = if wanted == Scope::Sound { [u64::MAX; MAX_SIDE] } else { self.neighbourhood() };
        let mut scope = Scope::Sound;
        for (y, near) in near.into_iter().enumerate().take(grid.height()) {
            let holes = self.holes_in_row(y);
            if holes & !near != 0 {
                scope = Scope::Promising;
            }
            for bit in ones(holes & near) {
                visit(Cell((y * grid.width()) as u16 + bit as u16 / 2));
            }
        }
        scope
    }

    /// By row, the cells within two of a stone, or within three along a line. On an empty board,
    /// those around the centre.
    fn neighbourhood(&self) -> [u64; MAX_SIDE] {
        let (width, height) = (self.rules.grid.width(), self.rules.grid.height());
        let row = 0x55_5555_5555 >> (2 * (MAX_SIDE - width));
        let mut near = [0; MAX_SIDE + 6];
        for y in 0..height {
            let centre = u64::from(self.stones().is_empty() && y == height / 2) << (width / 2 * 2);
            let stones = row & !self.holes_in_row(y) | centre;
            let close = stones | stones << 2 | stones >> 2 | stones << 4 | stones >> 4;
            let far = stones | stones << 6 | stones >> 6;
            for (near, reached) in
                near[y..].iter_mut().zip([far, close, close, close | far, close, close, far])
            {
                *near |= reached;
            }
        }
        std::array::from_fn(|y| near[y + 3])
    }
}
