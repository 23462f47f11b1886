//! A board that knows what a stone of either side would threaten on every empty cell.

use super::cells::Cells;
use super::pattern::{PackedLine, Pattern, Patterns};
use super::shape::ones;
use crate::core::{Board, Cell, DIRECTIONS, MAX_CELLS, Side, scramble};
use crate::games::mnk::Mnk;

/// The sum of a cell's four shapes, weighted so that the classes of threat fall into ranges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Threat(pub u16);

impl Threat {
    pub const OPEN_THREE: Threat = Threat(8);
    pub const DOUBLE_THREE: Threat = Threat(16);
    pub const FOUR: Threat = Threat(64);
    pub const FOUR_THREE: Threat = Threat(72);
    /// Two cells would complete a line: an open four, or two fours. Renju's fouls lie here too.
    pub const FORK: Threat = Threat(128);
    pub const FIVE: Threat = Threat(4096);

    /// How many lines make a four. A foul counts for two.
    #[inline]
    pub(super) fn fours(self) -> u16 {
        self.0 / 64 % 8 + self.0 / 512 % 8
    }

    #[inline]
    pub(super) fn open_threes(self) -> u16 {
        self.0 / 8 % 8
    }

    /// A three counts 1, and each better shape eight times as much as the one before. A foul counts
    /// as two fours, in a way that no sum of fouls passes for something else.
    #[inline]
    pub(super) fn of(pattern: Pattern) -> Threat {
        static WEIGHTS: [u16; 8] = [0, 0, 1, 8, 64, 512, 4096, 512 + 64];
        Threat(WEIGHTS[pattern.shape_index()])
    }
}

/// One version of an empty cell. A move appends new versions of the cells that it changes, so
/// taking it back only has to point them at their old ones.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub struct CellVersion {
    /// By direction, then by side.
    pub patterns: [[Pattern; 2]; 4],
    threats: [Threat; 2],
    pub cell: Cell,
    /// The version before this one, which differs from it only along `direction`.
    pub previous: u16,
    pub direction: u16,
}

/// The cells where one side would make a four or better.
#[derive(Clone, Copy, Debug, Default)]
struct FourCells {
    fours: Cells,
    /// How many of them are forks or fives.
    forks: u16,
    fives: u16,
}

impl FourCells {
    #[inline]
    fn update(&mut self, cell: Cell, old: Threat, new: Threat) {
        let step = |count: u16, class| count + u16::from(new >= class) - u16::from(old >= class);
        self.fours.set(cell, new >= Threat::FOUR);
        self.forks = step(self.forks, Threat::FORK);
        self.fives = step(self.fives, Threat::FIVE);
    }
}

/// A stone on the board, and what taking it back restores.
#[derive(Clone, Copy, Debug)]
pub struct Stone {
    pub cell: Cell,
    side: Side,
    /// The first of the versions that it appended.
    pub first_version: u16,
    four_cells: [FourCells; 2],
}

/// By direction, which line passes through a cell, and the cell's place in it.
#[derive(Clone, Copy, Debug, Default)]
struct Crossing {
    lines: [u8; 4],
    places: [u8; 4],
}

#[inline]
fn stone_key(cell: Cell, side: Side) -> u64 {
    scramble(2 * u64::from(cell.0) + side as u64 + 1)
}

pub struct ThreatBoard {
    pub rules: Mnk,
    pub patterns: Patterns,
    crossings: [Crossing; MAX_CELLS],
    /// How far apart the cells of a line are numbered, by direction.
    strides: [i32; 4],
    /// The rows come first, from the top.
    lines: [PackedLine; 256],
    /// The first versions are the cells of the empty board.
    versions: Vec<CellVersion>,
    used: usize,
    latest: [u16; MAX_CELLS],
    stones: Vec<Stone>,
    four_cells: [FourCells; 2],
    turn: Side,
    key: u64,
}

impl ThreatBoard {
    pub fn new(rules: Mnk) -> Self {
        let (grid, patterns) = (rules.grid, Patterns::new(rules));
        let mut board = Self {
            rules,
            crossings: [Crossing::default(); MAX_CELLS],
            strides: DIRECTIONS.map(|(dx, dy)| dx + dy * grid.width() as i32),
            lines: [PackedLine(0); 256],
            // Of two cells in reach of each other, only the first to be taken revises the other.
            versions: vec![CellVersion::default(); grid.area() * (1 + 4 * patterns.reach as usize)],
            used: grid.area(),
            patterns,
            latest: std::array::from_fn(|cell| cell as u16),
            stones: Vec::with_capacity(grid.area()),
            four_cells: Default::default(),
            turn: Side::Dark,
            key: 0,
        };
        board.draw_lines();
        for cell in grid.cells() {
            let lines = [0, 1, 2, 3].map(|direction| board.line(cell, direction));
            let patterns = lines.map(|(line, place)| board.patterns.at(line, place));
            let threats = [0, 1].map(|side| Threat(patterns.iter().map(|p| Threat::of(p[side]).0).sum()));
            board.versions[cell.index()] = CellVersion { patterns, threats, cell, ..CellVersion::default() };
        }
        board
    }

    pub fn most_versions(&self) -> usize {
        self.versions.len()
    }

    fn draw_lines(&mut self) {
        let grid = self.rules.grid;
        let mut line = 0;
        for (direction, (dx, dy)) in DIRECTIONS.into_iter().enumerate() {
            for first in grid.cells().filter(|&cell| grid.ray(cell, (-dx, -dy)).next().is_none()) {
                let mut length = 0;
                for cell in std::iter::once(first).chain(grid.ray(first, (dx, dy))) {
                    let Crossing { lines, places } = &mut self.crossings[cell.index()];
                    (lines[direction], places[direction]) = (line, (PackedLine::MARGIN + length) as u8);
                    length += 1;
                }
                self.lines[usize::from(line)] = PackedLine::empty(length);
                line += 1;
            }
        }
    }

    pub fn load(&mut self, board: &Board) {
        while !self.stones.is_empty() {
            self.undo();
        }
        for cell in board.grid.cells() {
            if let Some(side) = board[cell] {
                self.turn = side;
                self.play(cell);
            }
        }
        self.turn = board.turn;
    }

    pub fn play(&mut self, cell: Cell) {
        let side = self.turn;
        self.stones.push(Stone { cell, side, first_version: self.used as u16, four_cells: self.four_cells });
        self.toggle(cell, side);
        self.turn = !side;
        let threats = self.version(cell).threats;
        for (cells, threat) in self.four_cells.iter_mut().zip(threats) {
            cells.update(cell, threat, Threat(0));
        }
        self.revise_around(cell);
    }

    /// Appends a new version of each empty cell in reach of `centre` that has changed, or was in
    /// reach of no stone before.
    #[inline]
    fn revise_around(&mut self, centre: Cell) {
        let lines = [0, 1, 2, 3].map(|direction| self.line(centre, direction));
        let (older, newer) = self.versions.split_at_mut(self.used);
        let mut added = 0;
        for (direction, (line, place)) in lines.into_iter().enumerate() {
            let stride = self.strides[direction];
            let origin = i32::from(centre.0) - place as i32 * stride;
            self.patterns.each_in_reach(line, place, |place, patterns| {
                let cell = Cell((origin + place as i32 * stride) as u16);
                let previous = self.latest[cell.index()];
                let (old, new) = (&older[usize::from(previous)], &mut newer[added]);
                let (before, was) = (old.threats, old.patterns[direction]);
                if was == patterns && previous != cell.0 {
                    return;
                }
                self.latest[cell.index()] = (older.len() + added) as u16;
                let threat =
                    |n: usize| Threat(before[n].0 + Threat::of(patterns[n]).0 - Threat::of(was[n]).0);
                let threats = [threat(0), threat(1)];
                *new = CellVersion {
                    patterns: old.patterns,
                    threats,
                    cell,
                    previous,
                    direction: direction as u16,
                };
                new.patterns[direction] = patterns;
                added += 1;
                if (before[0].0 ^ threats[0].0) | (before[1].0 ^ threats[1].0) >= Threat::FOUR.0 {
                    self.four_cells[0].update(cell, before[0], threats[0]);
                    self.four_cells[1].update(cell, before[1], threats[1]);
                }
            });
        }
        self.used += added;
    }

    pub fn undo(&mut self) {
        let Some(stone) = self.stones.pop() else { return };
        for version in &self.versions[stone.first_version.into()..self.used] {
            self.latest[version.cell.index()] = version.previous;
        }
        self.toggle(stone.cell, stone.side);
        (self.used, self.four_cells, self.turn) = (stone.first_version.into(), stone.four_cells, stone.side);
    }

    #[inline]
    fn toggle(&mut self, cell: Cell, side: Side) {
        let Crossing { lines, places } = self.crossings[cell.index()];
        for (line, place) in lines.into_iter().zip(places) {
            self.lines[usize::from(line)].0 ^= 1 << (2 * place + side as u8);
        }
        self.key ^= stone_key(cell, side);
    }

    /// The line through `cell` along `direction`, and the cell's place in it.
    #[inline]
    pub fn line(&self, cell: Cell, direction: usize) -> (PackedLine, u32) {
        let Crossing { lines, places } = &self.crossings[cell.index()];
        (self.lines[usize::from(lines[direction])], places[direction].into())
    }

    /// The numbers of the four lines through `cell`, each below [`ThreatBoard::line_count`].
    #[inline]
    pub fn lines_through(&self, cell: Cell) -> [u8; 4] {
        self.crossings[cell.index()].lines
    }

    pub fn line_count(&self) -> usize {
        3 * (self.rules.grid.width() + self.rules.grid.height()) - 2
    }

    /// The place of `other` in the line through `cell` along `direction`, if it lies there.
    pub(super) fn place_in_line(&self, cell: Cell, direction: usize, other: Cell) -> Option<u32> {
        let [ours, its] = [cell, other].map(|cell| self.crossings[cell.index()]);
        (ours.lines[direction] == its.lines[direction]).then_some(its.places[direction].into())
    }

    /// Whether some window could hold both cells.
    #[inline]
    pub fn in_line(&self, a: Cell, b: Cell) -> bool {
        let (a, b) = (&self.crossings[a.index()], &self.crossings[b.index()]);
        (0..4).any(|n| {
            a.lines[n] == b.lines[n] && usize::from(a.places[n].abs_diff(b.places[n])) < self.rules.k
        })
    }

    #[inline]
    pub(super) fn step(&self, cell: Cell, direction: usize, distance: i32) -> Cell {
        Cell((i32::from(cell.0) + distance * self.strides[direction]) as u16)
    }

    #[inline]
    pub fn key(&self) -> u64 {
        self.key ^ (self.turn as u64).wrapping_neg()
    }

    /// The key that the position has once `cell` is played.
    #[inline]
    pub fn key_after(&self, cell: Cell) -> u64 {
        !self.key() ^ stone_key(cell, self.turn)
    }

    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    pub fn stones(&self) -> &[Stone] {
        &self.stones
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.stones.len() == self.rules.grid.area()
    }

    #[inline]
    pub fn versions(&self) -> &[CellVersion] {
        &self.versions[..self.used]
    }

    /// Which of the versions is `cell` now or, if it is taken, was when it was last empty.
    #[inline]
    pub fn version_index(&self, cell: Cell) -> usize {
        self.latest[cell.index()].into()
    }

    #[inline]
    pub fn version(&self, cell: Cell) -> &CellVersion {
        &self.versions[self.version_index(cell)]
    }

    #[inline]
    pub fn threat(&self, cell: Cell, side: Side) -> Threat {
        self.version(cell).threats[side as usize]
    }

    /// The empty cells, in reading order.
    #[inline]
    pub fn holes(&self) -> impl Iterator<Item = Cell> {
        let grid = self.rules.grid;
        let row = move |y| {
            ones(self.holes_in_row(y)).map(move |bit| Cell((y * grid.width()) as u16 + bit as u16 / 2))
        };
        (0..grid.height()).flat_map(row)
    }

    /// The empty cells of row `y`, as [`PackedLine::holes`] gives them but without the margin.
    #[inline]
    pub fn holes_in_row(&self, y: usize) -> u64 {
        self.lines[y].holes() >> (2 * PackedLine::MARGIN)
    }

    /// The cells where `side` would make a four or better.
    #[inline]
    pub fn fours(&self, side: Side) -> Cells {
        self.four_cells[side as usize].fours
    }

    /// The cells where `side` would make `class` or better, for a class of at least a four.
    #[inline]
    pub fn at_least(&self, class: Threat, side: Side) -> impl Iterator<Item = Cell> {
        self.fours(side).filter(move |&cell| self.threat(cell, side) >= class)
    }

    /// On how many cells `side` would win at once.
    #[inline]
    pub fn fives(&self, side: Side) -> u16 {
        self.four_cells[side as usize].fives
    }

    /// Whether `side` has a cell whose shapes fork or win. In Renju they may be of no use.
    #[inline]
    pub(super) fn has_fork_shape(&self, side: Side) -> bool {
        self.four_cells[side as usize].forks > 0
    }

    /// Calls `visit` with each cell that would complete a line once `side` has a stone on `cell`.
    #[inline]
    pub fn completions(&self, cell: Cell, side: Side, mut visit: impl FnMut(Cell)) {
        for (direction, patterns) in self.version(cell).patterns.iter().enumerate() {
            if Threat::of(patterns[side as usize]) >= Threat::FOUR {
                let (line, place) = self.line(cell, direction);
                for distance in self.patterns.completions(line, place, side as usize) {
                    visit(self.step(cell, direction, distance));
                }
            }
        }
    }
}
