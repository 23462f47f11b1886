//! The learned evaluation and move ordering for five in a row, in integers.
//!
//! ```text
//! 8 patterns ─ sum ─ ReLU ─▶ cell ─ sum over empty cells ─▶ pool ─▶ summary ─▶ hidden ─▶ value
//!  of a cell                  │                                        │
//!                             └──────────── dot ◀─── query ◀───────────┘
//!                                            └─▶ the logit of a move there
//! ```
//!
//! The first half of a cell's channels is Dark's view and the second half Light's, so exchanging
//! the halves exchanges the colours. The pool counts from the empty board, which lets the same
//! weights serve every size.

use std::array::from_fn;

use wide::bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::{i16x8, i16x16, i32x8};

use crate::core::float::LOG_UNIT;
use crate::core::{Cell, Side};
use crate::games::mnk::threats::ThreatBoard;
use crate::games::mnk::threats::pattern::{FEATURES, Pattern};

pub const CHANNELS: usize = 64;
pub const HIDDEN: usize = 32;
/// Values and logits are given in this many parts of a natural logarithm of odds.
pub const UNIT: i32 = LOG_UNIT;

const LANES: usize = CHANNELS / 16;
type Channels = [i16x16; LANES];
type Hidden = [i16x16; HIDDEN / 16];

/// A dense layer from `16 * IN` numbers to `16 * OUT`. Weights are in 64ths, and all else in 256ths.
struct Dense<const IN: usize, const OUT: usize> {
    /// For each pair of inputs, the pairs of weights into eight outputs at a time.
    weights: Vec<[[i16x16; 2]; OUT]>,
    biases: [[i32x8; 2]; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    /// Reads a row of weights for each input, and then a row of biases in 16ths.
    fn read(numbers: &mut &[i8]) -> Self {
        let rows = take(numbers, (16 * IN + 1) * 16 * OUT);
        let at = |input: usize, output: usize| i16::from(rows[input * 16 * OUT + output]);
        let mut layer =
            Self { weights: vec![[[i16x16::ZERO; 2]; OUT]; 8 * IN], biases: [[i32x8::ZERO; 2]; OUT] };
        for (pair, weights) in layer.weights.iter_mut().enumerate() {
            for (n, weight) in cast_slice_mut(weights.as_flattened_mut()).iter_mut().enumerate() {
                *weight = at(2 * pair + n % 2, n / 2);
            }
        }
        for (n, bias) in cast_slice_mut(layer.biases.as_flattened_mut()).iter_mut().enumerate() {
            *bias = (i32::from(at(16 * IN, n)) << 10) + 32;
        }
        layer
    }

    #[inline]
    fn apply(&self, inputs: &[i16x16; IN]) -> [i16x16; OUT] {
        let mut sums = self.biases;
        for (&pair, weights) in cast_slice::<_, i32>(inputs).iter().zip(&self.weights) {
            let pair: i16x16 = cast(i32x8::splat(pair));
            for (sum, weights) in sums.as_flattened_mut().iter_mut().zip(weights.as_flattened()) {
                *sum += pair.dot(*weights);
            }
        }
        let narrow = |sums: i32x8| i16x8::from_i32x8_saturate(sums >> 6);
        from_fn(|n| cast([narrow(sums[n][0]), narrow(sums[n][1])]))
    }
}

fn take<'a>(numbers: &mut &'a [i8], count: usize) -> &'a [i8] {
    numbers.split_off(..count).expect("the weights fill the net")
}

fn read_lanes<const N: usize>(numbers: &mut &[i8]) -> [i16x16; N] {
    let row = take(numbers, 16 * N);
    from_fn(|n| i16x16::from_array(from_fn(|lane| row[16 * n + lane].into())))
}

#[inline]
fn relu<const N: usize>(lanes: &[i16x16; N]) -> [i16x16; N] {
    from_fn(|n| lanes[n].max(i16x16::ZERO))
}

#[inline]
fn dot<const N: usize>(a: &[i16x16; N], b: &[i16x16; N]) -> i32 {
    (0..N).fold(i32x8::ZERO, |sum, n| sum + a[n].dot(b[n])).reduce_add()
}

/// The channels with `side`'s view first, or back again.
#[inline]
fn seen_by(side: Side, channels: &Channels) -> Channels {
    from_fn(|n| channels[n ^ (side as usize * LANES / 2)])
}

/// The net, and its state along the moves of one [`ThreatBoard`]. It catches up with the board
/// only when asked, so positions that are never evaluated cost nothing.
pub struct Net {
    /// In 64ths: a row for each feature, and one that every cell gets from each side.
    embeddings: Vec<Channels>,
    summary: Dense<LANES, { HIDDEN / 16 }>,
    query: Dense<{ HIDDEN / 16 }, LANES>,
    hidden: Dense<{ HIDDEN / 16 }, { HIDDEN / 16 }>,
    value: Hidden,
    /// The channels of each version of a cell, before the ReLU.
    cells: Vec<Channels>,
    /// The pool of the empty board, and then after each stone that the net has caught up with.
    pools: Vec<Channels>,
    /// The last summary made, and the key of its position.
    latest: Option<(u64, Hidden)>,
}

impl Net {
    /// `weights` holds one signed byte for each weight, in the order of the fields.
    pub fn new(weights: &[u8], board: &ThreatBoard) -> Self {
        let numbers = &mut cast_slice(weights);
        let mut net = Self {
            embeddings: (0..=FEATURES).map(|_| read_lanes(numbers)).collect(),
            summary: Dense::read(numbers),
            query: Dense::read(numbers),
            hidden: Dense::read(numbers),
            value: read_lanes(numbers),
            cells: vec![Channels::default(); board.most_versions()],
            pools: Vec::with_capacity(board.rules.grid.area() + 1),
            latest: None,
        };
        net.pools.push(Channels::default());
        for (n, version) in board.versions()[..board.rules.grid.area()].iter().enumerate() {
            let rows =
                version.patterns.map(|pair| pair.map(Pattern::feature)).into_iter().chain([[FEATURES; 2]]);
            net.cells[n] = rows.fold(Channels::default(), |sum, [dark, light]| {
                from_fn(|n| sum[n] + net.embeddings[dark][n] + net.embeddings[light][n ^ (LANES / 2)])
            });
        }
        net
    }

    /// Forgets all but the first `stones` stones. Call it before the board replaces any others.
    #[inline]
    pub fn rewind(&mut self, stones: usize) {
        self.pools.truncate(stones + 1);
    }

    fn catch_up(&mut self, board: &ThreatBoard) {
        let (versions, stones) = (board.versions(), board.stones());
        for (n, stone) in stones.iter().enumerate().skip(self.pools.len() - 1) {
            let first = usize::from(stone.first_version);
            let end = stones.get(n + 1).map_or(versions.len(), |next| next.first_version.into());
            let (older, newer) = self.cells.split_at_mut(first);
            let taken = relu(&older[board.version_index(stone.cell)]);
            let mut pool: Channels = from_fn(|lane| self.pools[n][lane] - taken[lane]);
            for (version, cell) in versions[first..end].iter().zip(newer) {
                let (previous, direction) =
                    (usize::from(version.previous), usize::from(version.direction) % 4);
                let row = |pattern: Pattern| &self.embeddings[pattern.feature()];
                let ([dark, light], [old_dark, old_light]) =
                    (version.patterns[direction], versions[previous].patterns[direction]);
                let (dark, light, old_dark, old_light) =
                    (row(dark), row(light), row(old_dark), row(old_light));
                let old = &older[previous];
                for lane in 0..LANES {
                    let other = lane ^ (LANES / 2);
                    let new = old[lane] + dark[lane] - old_dark[lane] + light[other] - old_light[other];
                    pool[lane] += new.max(i16x16::ZERO) - old[lane].max(i16x16::ZERO);
                    cell[lane] = new;
                }
            }
            self.pools.push(pool);
        }
    }

    fn summarise(&mut self, board: &ThreatBoard) -> Hidden {
        self.catch_up(board);
        if let Some((_, summary)) = self.latest.filter(|&(key, _)| key == board.key()) {
            return summary;
        }
        let summary = relu(&self.summary.apply(&seen_by(board.turn(), &self.pools[board.stones().len()])));
        self.latest = Some((board.key(), summary));
        summary
    }

    /// The log-odds of the side to move, in [`UNIT`]s, with a draw as half a win.
    pub fn value(&mut self, board: &ThreatBoard) -> i32 {
        let summary = self.summarise(board);
        dot(&relu(&self.hidden.apply(&summary)), &self.value) >> 6
    }

    /// For an empty cell, the logit that it is the best move, in [`UNIT`]s.
    #[inline]
    pub fn policy(&mut self, board: &ThreatBoard) -> impl Fn(Cell) -> i32 {
        let summary = self.summarise(board);
        let query = seen_by(board.turn(), &self.query.apply(&summary));
        let cells = &self.cells;
        move |cell| dot(&relu(&cells[board.version_index(cell)]), &query) >> 6
    }
}
