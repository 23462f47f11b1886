//! Which moves matter, in stages by the gravest threat on the board.

use super::board::{Threat, ThreatBoard};
use super::cells::Cells;
use super::shape::ones;
use crate::core::{Cell, MAX_SIDE, Score};
use crate::traits::{Bounds, Scope};

impl ThreatBoard {
    /// What fives and forks make certain, in a game that nobody has won yet.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        let (mover, waiter) = (self.turn(), !self.turn());
        let open = |fastest| Bounds { lower: Score::loss_in(4), upper: Score::win_in(fastest) };
        match self.fives(waiter) {
            _ if self.fives(mover) > 0 => Bounds::exactly(Score::win_in(1)),
            0 if self.fork().is_some() => Bounds::exactly(Score::win_in(3)),
            _ if self.is_stuck() => Bounds::exactly(Score::DRAW),
            // A single four wins if its block is forbidden.
            0 => open(if self.rules.has_forbidden_points(waiter) { 3 } else { 5 }),
            1 if !self.rules.has_forbidden_points(mover) || self.blocks().next().is_some() => open(3),
            _ => Bounds::exactly(Score::loss_in(2)),
        }
    }

    #[inline]
    fn is_stuck(&self) -> bool {
        self.is_full() || self.rules.has_forbidden_points(self.turn()) && self.any_move().is_none()
    }

    #[inline(never)]
    fn any_move(&self) -> Option<Cell> {
        self.holes().find(|&cell| self.is_legal(cell, self.turn()))
    }

    /// A cell where the side to move wins by a fork, when neither side has a five to make.
    #[inline]
    pub fn fork(&self) -> Option<Cell> {
        if self.has_fork_shape(self.turn()) { self.find_fork() } else { None }
    }

    /// Whether the opponent threatens a fork. A forbidden point has the shapes of one, and is none.
    #[inline]
    pub fn faces_fork(&self) -> bool {
        let waiter = !self.turn();
        self.has_fork_shape(waiter)
            && (!self.rules.has_forbidden_points(waiter)
                || self.at_least(Threat::FORK, waiter).any(|cell| self.stays_legal(cell, waiter)))
    }

    fn find_fork(&self) -> Option<Cell> {
        let mover = self.turn();
        let fork = self.at_least(Threat::FORK, mover).find(|&cell| self.is_legal(cell, mover));
        fork.filter(|_| self.has_moves_to_spare(!mover))
    }

    /// The cells where the opponent would win at once, and where the side to move may play.
    fn blocks(&self) -> impl Iterator<Item = Cell> {
        self.at_least(Threat::FIVE, !self.turn()).filter(|&cell| self.is_legal(cell, self.turn()))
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
        let moves = if self.fives(mover) > 0 {
            self.at_least(Threat::FIVE, mover).take(1).collect()
        } else if self.fives(waiter) > 0 {
            self.blocks().collect()
        } else if let Some(fork) = self.fork() {
            Cells::from_iter([fork])
        } else if self.has_fork_shape(waiter) {
            self.fork_defences()?
        } else {
            return None;
        };
        // With no defence, every move loses as fast as any other.
        Some(if moves.is_empty() { self.any_move().into_iter().collect() } else { moves })
    }

    /// If the opponent is sure of a fork: the moves that spoil all its forks, and the fours that put
    /// them off. Any other move loses in four plies, which is as fast as a move can lose here.
    fn fork_defences(&self) -> Option<Cells> {
        let (mover, waiter) = (self.turn(), !self.turn());
        let mut forks = self.at_least(Threat::FORK, waiter).filter(|&cell| self.stays_legal(cell, waiter));
        let first = forks.next().filter(|_| self.has_moves_to_spare(mover))?;
        let mut spoilers = self.spoilers(first).map(Some);
        for fork in forks {
            let others = self.spoilers(fork);
            spoilers = spoilers.map(|cell| cell.filter(|cell| others.contains(cell)));
        }
        let defences = self.fours(mover).chain(spoilers.into_iter().flatten());
        let mut moves: Cells = defences.filter(|&cell| self.is_legal(cell, mover)).collect();
        if moves.is_empty() && self.is_legal(first, mover) {
            moves.set(first, true);
        }
        Some(moves)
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
        self.holes().for_each(|cell| {
            if self.threat(cell, self.turn()) >= Threat::OPEN_THREE && self.is_legal(cell, self.turn()) {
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
        let (mut scope, mut is_any) = (Scope::Sound, false);
        for (y, near) in near.into_iter().enumerate().take(grid.height()) {
            let holes = self.holes_in_row(y);
            if holes & !near != 0 {
                scope = Scope::Promising;
            }
            for bit in ones(holes & near) {
                let cell = Cell((y * grid.width()) as u16 + bit as u16 / 2);
                if self.is_legal(cell, self.turn()) {
                    is_any = true;
                    visit(cell);
                }
            }
        }
        // Every cell near a stone may be forbidden.
        if !is_any {
            self.any_move().into_iter().for_each(visit);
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
