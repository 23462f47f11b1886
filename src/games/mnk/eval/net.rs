//! The learned evaluation and move ordering for five in a row, in integers.
//!
//! ```text
//! 8 patterns ─ sum ─▶ cell ── sum over the board ──────────────────┐
//!  of a cell           │ └─ sends along ─▶ line ── sum and max ────┴─▶ summary ─▶ outlook, draw
//!                      │                    │                            │
//!                      └── and hears its 4 ─┴────── dot ◀──── query ◀────┘
//!                                                    └─▶ the logit of a move there
//! ```
//!
//! Threats join up along lines, so that is where cells meet: each empty cell adds to its four lines,
//! by as much as its pattern along each allows. Only cells in reach of a stone count, which lets the
//! same weights serve every size.
//!
//! The first half of any channels is Dark's view and the second half Light's, so exchanging the
//! halves exchanges the colours.

use std::array::from_fn;
use std::rc::Rc;

use wide::bytemuck::{cast, cast_mut, cast_ref, cast_slice};
use wide::{i16x8, i16x16, u16x16};

use super::context::context;
use super::rows::{CELL, Channels, Rows};
use super::simd::{Dense, dot, read_vectors, relu};
use crate::core::float::LOG_UNIT;
use crate::core::{Cell, MAX_SIDE, Side};
use crate::games::mnk::threats::pattern::Pattern;
use crate::games::mnk::threats::{CellVersion, ThreatBoard};

/// Values and logits are given in this many parts of a natural logarithm of odds.
pub const UNIT: i32 = LOG_UNIT;

// Sizes, in vectors of sixteen channels.
/// A vector for each side.
pub const LINE: usize = 2;
/// The cells' sum, the lines' sum, their maximum, and the context.
pub const POOLS: usize = CELL + 2 * LINE + 1;
pub const HIDDEN: usize = 2;
/// A cell's own channels, and what it hears of its lines.
pub const READING: usize = CELL + LINE;

// Cells and lines count in 64ths.
type Line = [i16x16; LINE];
/// Room for the lines of any board, so that an index needs no check.
type Lines = [Line; MOST_LINES];
type Hidden = [i16x16; HIDDEN];

const MOST_LINES: usize = (6 * MAX_SIDE).next_power_of_two();
const REMEMBERED: usize = 1 << 16;

/// The channels of a cell that does not count: so low that it adds and sends nothing.
const ABSENT: Channels = [i16x16::splat(-1 << 13); CELL];

/// What the net makes of a position, for the side to move and in [`UNIT`]s.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    /// The log-odds of a win, with a draw as half of one.
    pub value: i16,
    /// How far below that a short search may well put it.
    pub downside: i16,
}

/// The channels with `side`'s view first, or back again.
#[inline]
fn seen_by<const N: usize>(side: Side, channels: &[i16x16; N]) -> [i16x16; N] {
    from_fn(|n| channels[n ^ (side as usize * N / 2)])
}

/// The net, and its state along the moves of one [`ThreatBoard`]. It catches up with the board
/// only when asked, so positions that are never evaluated cost nothing.
pub struct Net {
    rows: [Rc<Rows>; 2],
    /// A line counts in the pools by what it has above this.
    threshold: u16x16,
    summary: Dense<POOLS, HIDDEN>,
    query: Dense<HIDDEN, READING>,
    hidden: Dense<HIDDEN, HIDDEN>,
    value: Hidden,
    draw: Hidden,
    downside: Hidden,
    /// The channels of each version of a cell, before the ReLU.
    cells: Vec<Channels>,
    /// The sum of the cells on the empty board, and then after each stone that the net has caught
    /// up with.
    sums: Vec<Channels>,
    /// All the board's lines, for each of those sums.
    lines: Vec<Line>,
    /// The last summary made, and the key of its position.
    latest: Option<(u64, Hidden)>,
    /// Recent outlooks, each with the high half of its position's key. Deepening meets most leaves again.
    outlooks: Vec<(u32, Outlook)>,
}

impl Net {
    /// `weights` holds one signed byte for each weight, in the order of the fields.
    pub fn new(weights: &[u8], board: &ThreatBoard) -> Self {
        let (numbers, area) = (&mut cast_slice(weights), board.rules.grid.area());
        let mut net = Self {
            rows: Rows::read(numbers, board),
            threshold: cast(relu::<1>(&read_vectors(numbers))),
            summary: Dense::read(numbers),
            query: Dense::read(numbers),
            hidden: Dense::read(numbers),
            value: read_vectors(numbers),
            draw: read_vectors(numbers),
            downside: read_vectors(numbers),
            cells: vec![Channels::default(); board.most_versions()],
            sums: Vec::with_capacity(area + 1),
            lines: Vec::with_capacity(area * board.line_count() + MOST_LINES),
            latest: None,
            outlooks: vec![(1 << 31, Outlook::default()); REMEMBERED],
        };
        net.sums.push(Channels::default());
        net.lines.resize(MOST_LINES, Line::default());
        for (cell, version) in net.cells.iter_mut().zip(&board.versions()[..area]) {
            for [dark, light] in version.patterns {
                let (dark, light) = (net.rows[0].part(dark), seen_by(Side::Light, net.rows[1].part(light)));
                *cell = from_fn(|vector| cell[vector] + dark[vector] + light[vector]);
            }
        }
        net
    }

    /// Forgets all but the first `stones` stones. Call it before the board replaces any others.
    #[inline]
    pub fn rewind(&mut self, stones: usize) {
        self.sums.truncate(stones + 1);
    }

    fn catch_up(&mut self, board: &ThreatBoard) {
        let (versions, stones, count) = (board.versions(), board.stones(), board.line_count());
        for (n, stone) in stones.iter().enumerate().skip(self.sums.len() - 1) {
            let first = usize::from(stone.first_version);
            let end = stones.get(n + 1).map_or(versions.len(), |next| next.first_version.into());
            let (older, newer) = self.cells.split_at_mut(first);
            let update = Update {
                rows: [&self.rows[0], &self.rows[1]],
                board,
                older,
                taken: board.version_index(stone.cell),
                changed: &versions[first..end],
            };
            self.sums.push(self.sums[n]);
            update.cells(newer, &mut self.sums[n + 1]);

            let start = (n + 1) * count;
            self.lines.resize(self.lines.len().max(start + MOST_LINES), Line::default());
            self.lines.copy_within(start - count..start, start);
            update.lines(newer, self.lines[start..].first_chunk_mut().expect("room was just made"));
        }
    }

    /// The board's lines, once the net has caught up.
    #[inline]
    fn lines(&self, board: &ThreatBoard) -> &Lines {
        self.lines[board.stones().len() * board.line_count()..].first_chunk().expect("it has caught up")
    }

    /// The inputs of the summary. Read as 256ths, they are an eighth of the cells' sum, a 32nd of the
    /// lines', and a quarter of their maximum.
    fn pools(&self, board: &ThreatBoard) -> [i16x16; POOLS] {
        let (mut sum, mut most) = ([u16x16::ZERO; LINE], Line::default());
        for line in &self.lines(board)[..board.line_count()] {
            for side in 0..LINE {
                let excess = cast::<_, u16x16>(line[side]).saturating_sub(self.threshold);
                (sum[side], most[side]) = (sum[side].saturating_add(excess), most[side].max(cast(excess)));
            }
        }
        let cells: Channels = seen_by(board.turn(), &self.sums[board.stones().len()]);
        let (mover, waiter) = (board.turn() as usize, !board.turn() as usize);
        let cell = |vector: usize| cast(cast::<_, u16x16>(cells[vector]) >> 1);
        let (line, context) = (|side: usize| cast(sum[side] >> 3), i16x16::from_array(context(board)));
        [cell(0), cell(1), cell(2), cell(3), line(mover), line(waiter), most[mover], most[waiter], context]
    }

    fn summarise(&mut self, board: &ThreatBoard) -> Hidden {
        self.catch_up(board);
        if let Some((_, summary)) = self.latest.filter(|&(key, _)| key == board.key()) {
            return summary;
        }
        let summary = relu(&self.summary.apply(&self.pools(board)));
        self.latest = Some((board.key(), summary));
        summary
    }

    fn judge(&mut self, board: &ThreatBoard) -> Hidden {
        let summary = self.summarise(board);
        relu(&self.hidden.apply(&summary))
    }

    pub fn outlook(&mut self, board: &ThreatBoard) -> Outlook {
        let (key, slot) = ((board.key() >> 32) as u32, board.key() as usize % REMEMBERED);
        if self.outlooks[slot].0 != key {
            let hidden = self.judge(board);
            let read = |row| (dot(&hidden, row) >> 6).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            self.outlooks[slot] = (key, Outlook { value: read(&self.value), downside: read(&self.downside) });
        }
        self.outlooks[slot].1
    }

    /// The log-odds that the points of the side that is behind come from a draw and not from a win.
    pub fn drawishness(&mut self, board: &ThreatBoard) -> i32 {
        dot(&self.judge(board), &self.draw) >> 6
    }

    /// For an empty cell, the logit that it is the best move, in [`UNIT`]s.
    #[inline]
    pub fn policy<'a>(&'a mut self, board: &'a ThreatBoard) -> impl Fn(Cell) -> i32 {
        let summary = self.summarise(board);
        let [a, b, c, d, mover, waiter] = self.query.apply(&summary);
        let ([a, b, c, d], [dark, light]) =
            (seen_by(board.turn(), &[a, b, c, d]), seen_by(board.turn(), &[mover, waiter]));
        let query = [a, b, c, d, dark >> 2, light >> 2];
        let (rows, cells, lines) = ([&*self.rows[0], &*self.rows[1]], &self.cells[..], self.lines(board));
        move |cell| {
            let mut heard = Line::default();
            for (&patterns, line) in board.version(cell).patterns.iter().zip(board.lines_through(cell)) {
                let line = &lines[usize::from(line) % MOST_LINES];
                (0..LINE).for_each(|side| {
                    heard[side] += (line[side] + rows[side].hearing(patterns[side])).max(i16x16::ZERO)
                });
            }
            let [a, b, c, d] = relu(&cells[board.version_index(cell)]);
            dot(&[a, b, c, d, heard[0], heard[1]], &query) >> 6
        }
    }
}

/// What one stone changes.
struct Update<'a> {
    rows: [&'a Rows; 2],
    board: &'a ThreatBoard,
    /// The channels of the versions from before the stone.
    older: &'a [Channels],
    /// The last version of the stone's own cell.
    taken: usize,
    /// The versions that it appended.
    changed: &'a [CellVersion],
}

impl Update<'_> {
    /// The channels with which an older `version` counts. One of the empty board is in reach of no stone.
    #[inline(always)]
    fn counted(&self, version: usize) -> &Channels {
        if version < self.board.rules.grid.area() { &ABSENT } else { &self.older[version] }
    }

    /// The version before `version`, the direction along which they differ, and its patterns there.
    #[inline(always)]
    fn before(&self, version: &CellVersion) -> (usize, usize, [Pattern; 2]) {
        let (previous, direction) = (usize::from(version.previous), usize::from(version.direction) % 4);
        (previous, direction, self.board.versions()[previous].patterns[direction])
    }

    /// Works out the channels of the `newer` versions, and brings the `sum` of the cells up to date.
    #[inline(always)]
    fn cells(&self, newer: &mut [Channels], sum: &mut Channels) {
        // Each half vector is stored before the next is read, or V8 would run out of registers.
        type Halves = [i16x8; 2 * CELL];
        let (sum, halves) = (cast_mut::<_, Halves>(sum), cast_ref::<Channels, Halves>);
        let taken = halves(self.counted(self.taken));
        (0..2 * CELL).for_each(|n| sum[n] -= taken[n].max(i16x8::ZERO));
        for (version, cell) in self.changed.iter().zip(newer) {
            let (previous, direction, was) = self.before(version);
            let part = |side: usize, patterns: [Pattern; 2]| halves(self.rows[side].part(patterns[side]));
            let (dark, light) = (part(0, version.patterns[direction]), part(1, version.patterns[direction]));
            let (old_dark, old_light) = (part(0, was), part(1, was));
            let (old, counted) = (halves(&self.older[previous]), halves(self.counted(previous)));
            let cell = cast_mut::<_, Halves>(cell);
            for n in 0..2 * CELL {
                cell[n] = old[n] + dark[n] - old_dark[n] + light[n ^ CELL] - old_light[n ^ CELL];
                sum[n] += cell[n].max(i16x8::ZERO) - counted[n].max(i16x8::ZERO);
            }
        }
    }

    /// Changes `lines` by what their cells now send, less what they sent before.
    #[inline(always)]
    fn lines(&self, newer: &[Channels], lines: &mut Lines) {
        let mut add = |line: u8, side: usize, change| lines[usize::from(line) % MOST_LINES][side] += change;
        let floor = |side: usize, patterns: [Pattern; 2]| self.rows[side].floor(patterns[side]);
        let sent = |cell: i16x16, floor| cell.max(floor) - floor;

        let (taken, old) = (&self.board.versions()[self.taken], self.counted(self.taken));
        for (&patterns, line) in taken.patterns.iter().zip(self.board.lines_through(taken.cell)) {
            (0..LINE).for_each(|side| add(line, side, -sent(old[side * CELL / 2], floor(side, patterns))));
        }
        for (version, new) in self.changed.iter().zip(newer) {
            let (previous, direction, was) = self.before(version);
            let (old, through) = (self.counted(previous), self.board.lines_through(version.cell));
            for side in 0..LINE {
                let (old, new) = (old[side * CELL / 2], new[side * CELL / 2]);
                let floor_along = |direction: usize| floor(side, version.patterns[direction]);
                add(
                    through[direction],
                    side,
                    sent(new, floor_along(direction)) - sent(old, floor(side, was)),
                );
                for across in [direction ^ 1, direction ^ 2, direction ^ 3] {
                    // The floor is the same before and after, so it cancels.
                    let floor = floor_along(across);
                    add(through[across], side, new.max(floor) - old.max(floor));
                }
            }
        }
    }
}
