//! The stones as bitboards, and their jumps.

use super::bits::{Bits, Way};
use crate::core::{Board, Cell, Grid, Move};
use crate::games::konane::opening::phase;
use crate::traits::Phase;

/// A move between bits. One that starts and ends on the same bit lifts the stone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Jump {
    pub from: u16,
    pub to: u16,
}

impl Jump {
    pub fn lift(bit: usize) -> Self {
        Self { from: bit as u16, to: bit as u16 }
    }

    #[inline]
    pub fn to_move<B: Bits>(self, grid: Grid) -> Move {
        let cell = |bit: u16| Cell(bit - bit / B::STRIDE as u16 * (B::STRIDE - grid.width()) as u16);
        Move { from: cell(self.from), to: cell(self.to) }
    }
}

/// What the side to move can do at once.
#[derive(Clone, Copy, Default)]
pub struct Reach<B> {
    /// The number of jumps over one stone.
    pub hops: u32,
    /// The stones that can jump.
    pub movers: B,
    /// The stones that a first hop can take.
    pub victims: B,
    /// The landings of second hops.
    pub doubles: B,
}

/// A position as the side to move sees it. A cell in none of the sets is off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stones<B> {
    pub mine: B,
    pub theirs: B,
    pub holes: B,
}

impl<B: Bits> Stones<B> {
    pub fn new(board: &Board) -> Self {
        let mut stones = Self::default();
        for cell in board.grid.cells() {
            let set = match board[cell] {
                None => &mut stones.holes,
                Some(side) if side == board.turn => &mut stones.mine,
                Some(_) => &mut stones.theirs,
            };
            set.toggle(B::bit(cell, board.grid));
        }
        stones
    }

    /// The same stones with the other side to move.
    #[inline(always)]
    pub fn swapped(&self) -> Self {
        Self { mine: self.theirs, theirs: self.mine, holes: self.holes }
    }

    /// The stones on `cells`, alone on the board.
    #[inline(always)]
    pub fn only(&self, cells: B) -> Self {
        let holes = self.holes | (self.mine | self.theirs).without(cells);
        Self { mine: self.mine & cells, theirs: self.theirs & cells, holes }
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        B::key(&self.mine, &self.theirs)
    }

    #[inline(always)]
    pub fn after(&self, jump: Jump) -> Self {
        let mut next = *self;
        next.toggle(jump);
        next.swapped()
    }

    /// The position that `jump` led here from.
    #[inline(always)]
    pub fn before(&self, jump: Jump) -> Self {
        let mut previous = self.swapped();
        previous.toggle(jump);
        previous
    }

    #[inline(always)]
    fn toggle(&mut self, jump: Jump) {
        let (low, high) = (usize::from(jump.from.min(jump.to)), usize::from(jump.from.max(jump.to)));
        self.mine.toggle(low);
        self.holes.toggle(low);
        if low == high {
            return;
        }
        self.mine.toggle(high);
        self.holes.toggle(high);
        self.theirs.toggle_between(low, high);
        self.holes.toggle_between(low, high);
    }

    /// The cells where a stone of `movers` lands after one hop.
    ///
    /// ```text
    /// b w .   →   . . b
    /// ```
    ///
    /// Feed the result back in for the second hop: a chain never turns.
    #[inline(always)]
    pub fn landings(&self, movers: B, way: Way) -> B {
        (movers.shift(way) & self.theirs).shift(way) & self.holes
    }

    /// The enemy stones that one hop can take, going `way` or back. None can be taken both ways.
    #[inline(always)]
    fn victims(&self, way: Way) -> B {
        let between = |way: Way| self.mine.shift(way) & self.holes.shift(way.back());
        self.theirs & (between(way) | between(way.back()))
    }

    #[inline(always)]
    pub fn all_victims(&self) -> B {
        self.victims(Way::Right) | self.victims(Way::Down)
    }

    #[inline(always)]
    pub fn can_jump(&self) -> bool {
        !self.all_victims().is_empty()
    }

    #[inline(always)]
    pub fn reach(&self) -> Reach<B> {
        let mut reach = Reach::<B>::default();
        for way in Way::ALL {
            let landings = self.landings(self.mine, way);
            let victims = landings.shift(way.back());
            reach.hops += landings.count();
            reach.movers = reach.movers | victims.shift(way.back());
            reach.victims = reach.victims | victims;
            reach.doubles = reach.doubles | self.landings(landings, way);
        }
        reach
    }

    /// The number of jumps over one stone.
    #[inline(always)]
    pub fn hops(&self) -> u32 {
        self.victims(Way::Right).count() + self.victims(Way::Down).count()
    }

    /// The number of jumps, each stop along a chain counted.
    #[cfg(any(feature = "cli", feature = "internals"))]
    pub fn mobility(&self) -> u32 {
        let mut count = 0;
        for way in Way::ALL {
            let mut landings = self.landings(self.mine, way);
            while !landings.is_empty() {
                count += landings.count();
                landings = self.landings(landings, way);
            }
        }
        count
    }

    /// The end of a loop over bits is hard to predict, so there is one for each axis and not each way.
    #[inline(always)]
    pub fn for_each_jump(&self, mut visit: impl FnMut(Jump)) {
        for axis in [Way::Right, Way::Down] {
            // The landings from which a chain goes on.
            let onward = |way: Way| (self.holes.shift(way.back()) & self.theirs).shift(way.back());
            let (onward, stride) = ([onward(axis.back()), onward(axis)], B::step(axis));
            self.victims(axis).for_each(|victim| {
                let is_forward = self.mine.has(victim - stride as usize);
                let (step, onward) =
                    (if is_forward { stride } else { -stride }, &onward[usize::from(is_forward)]);
                let (from, mut to) = (victim as isize - step, victim as isize + step);
                loop {
                    visit(Jump { from: from as u16, to: to as u16 });
                    if !onward.has(to as usize) {
                        break;
                    }
                    to += 2 * step;
                }
            });
        }
    }

    /// Visits the positions after each jump. Where a visit is slow, one shared loop keeps the wasm small.
    #[inline(never)]
    pub fn for_each_child(&self, visit: &mut dyn FnMut(&Self)) {
        self.for_each_jump(|jump| visit(&self.after(jump)));
    }

    /// Visits the lifts or the jumps, whichever are due.
    #[inline(always)]
    pub fn for_each_move(&self, grid: Grid, visit: impl FnMut(Jump)) {
        if self.is_lifting() { self.for_each_lift(grid, visit) } else { self.for_each_jump(visit) }
    }

    #[cold]
    fn for_each_lift(&self, grid: Grid, mut visit: impl FnMut(Jump)) {
        self.lifts(grid).for_each(|bit| visit(Jump::lift(bit)));
    }

    /// Whether the game is still in its opening, where stones are lifted.
    #[inline(always)]
    pub fn is_lifting(&self) -> bool {
        phase(self.holes.count()) == Phase::Lifting
    }

    /// The stones that may be lifted while [`Stones::is_lifting`].
    #[cold]
    pub fn lifts(&self, grid: Grid) -> B {
        if !self.holes.is_empty() {
            return self.holes.neighbours() & self.mine;
        }
        let (right, bottom) = (grid.width() - 1, grid.height() - 1);
        // On the middle line of an odd side a cell is its own image, so the images are joined, not toggled.
        let with_images = |x: usize, y: usize| {
            let images = [(x, y), (right - x, y), (x, bottom - y), (right - x, bottom - y)];
            images.into_iter().fold(B::default(), |cells, (x, y)| cells | B::single(y * B::STRIDE + x))
        };
        let mut centre = with_images(right / 2, bottom / 2);
        if centre.count() == 1 && (centre & self.mine).is_empty() {
            centre = centre.neighbours();
        }
        (with_images(0, 0) | centre) & self.mine
    }
}
