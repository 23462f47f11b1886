//! The net of `src/games/mnk/eval/net.rs` in floating point, with its gradient.

use std::array::from_fn;

use plyground::internals::core::Cell;
use plyground::internals::core::float::logistic;
use plyground::internals::games::mnk::eval::net::{CHANNELS, HIDDEN};
use plyground::internals::games::mnk::threats::pattern::FEATURES;
use plyground::internals::games::mnk::threats::{CellVersion, ThreatBoard};
use plyground::internals::traits::Scope;

use super::sample::Sample;
use crate::shared::layer::{Layer, add_scaled, backward, biases, forward, gated, relu, rows, rows_mut};

/// The engine reads a pool of 64ths as 256ths.
const POOL_SCALE: f32 = 0.25;
/// How much the policy's loss counts beside the value's.
const POLICY_WEIGHT: f32 = 0.2;

const SUMMARY: Layer<CHANNELS, HIDDEN> = Layer { start: (FEATURES + 1) * CHANNELS };
const QUERY: Layer<HIDDEN, CHANNELS> = Layer { start: SUMMARY.end() };
const DEEPER: Layer<HIDDEN, HIDDEN> = Layer { start: QUERY.end() };
/// A single row, which weighs the deeper layer.
const VALUE: Layer<0, HIDDEN> = Layer { start: DEEPER.end() };
pub const WEIGHTS: usize = VALUE.end();

/// What 1 in the byte at `index` stands for.
pub fn quantum(index: usize) -> f32 {
    let is_bias = [biases(SUMMARY), biases(QUERY), biases(DEEPER)].iter().any(|range| range.contains(&index));
    if is_bias { 1.0 / 16.0 } else { 1.0 / 64.0 }
}

type Channels = [f32; CHANNELS];

/// Adds its eight lanes from left to right. Another order would round otherwise, and so would not
/// make the shipped weights.
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        sums = from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum()
}

/// The gradient of the loss over some samples, at one set of weights.
pub struct Batch<'a> {
    weights: &'a [f32],
    board: &'a mut ThreatBoard,
    gradient: Vec<f32>,
    blank: usize,
    /// The channels of each cell of the empty board, and their slopes.
    empty: Vec<(Channels, Channels)>,
    /// The sums of the value's squared error, and of the policy's surprise at the best move.
    pub losses: [f32; 2],
}

impl<'a> Batch<'a> {
    pub fn new(weights: &'a [f32], board: &'a mut ThreatBoard) -> Self {
        let area = board.rules.grid.area();
        let blank = blank(board);
        let (gradient, empty) = (vec![0.0; WEIGHTS], Vec::new());
        let mut batch = Self { weights, board, gradient, blank, empty, losses: [0.0; 2] };
        batch.empty =
            (0..area).map(|n| (batch.embed(&batch.board.versions()[n], 0), [0.0; CHANNELS])).collect();
        batch
    }

    /// Calls `visit` with the number of each row that a cell sums, and whether it is the waiter's.
    fn each_row(blank: usize, version: &CellVersion, mover: usize, mut visit: impl FnMut(usize, bool)) {
        for side in 0..2 {
            visit(FEATURES, side != mover);
            for feature in version.patterns.iter().map(|pair| pair[side].feature()).filter(|&f| f != blank) {
                visit(feature, side != mover);
            }
        }
    }

    fn embed(&self, version: &CellVersion, mover: usize) -> Channels {
        let mut sums = [[0.0; CHANNELS]; 2];
        Self::each_row(self.blank, version, mover, |row, waiter| {
            add_scaled(&mut sums[usize::from(waiter)], 1.0, &self.weights.as_chunks().0[row]);
        });
        let [mut own, other] = sums;
        add_scaled(&mut own, 1.0, &exchanged(&other));
        relu(own)
    }

    fn unembed(&mut self, version: CellVersion, mover: usize, slopes: Channels) {
        let slopes = [slopes, exchanged(&slopes)];
        Self::each_row(self.blank, &version, mover, |row, waiter| {
            add_scaled(&mut self.gradient.as_chunks_mut().0[row], 1.0, &slopes[usize::from(waiter)]);
        });
    }

    /// Puts `stones` on the board, and says what that makes of each cell.
    fn set_up(&mut self, stones: &[Cell]) -> Vec<Role> {
        while !self.board.stones().is_empty() {
            self.board.undo();
        }
        stones.iter().for_each(|&cell| self.board.play(cell));
        let grid = self.board.rules.grid;
        let role =
            |cell| if self.board.version_index(cell) < grid.area() { Role::Untouched } else { Role::Changed };
        let mut roles: Vec<Role> = grid.cells().map(role).collect();
        stones.iter().for_each(|cell| roles[cell.index()] = Role::Taken);
        self.board.each_move(Scope::Promising, |cell| roles[cell.index()] = Role::Move);
        roles
    }

    /// The pool, and the channels of the empty cells that count in it or are moves.
    fn pool(&self, roles: &[Role]) -> (Channels, Vec<(Cell, Channels)>) {
        let (mut pool, mut cells) = ([0.0; CHANNELS], Vec::with_capacity(roles.len()));
        for cell in self.board.rules.grid.cells().filter(|cell| roles[cell.index()] != Role::Untouched) {
            add_scaled(&mut pool, -POOL_SCALE, &self.empty[cell.index()].0);
            if roles[cell.index()] != Role::Taken {
                let channels = self.embed(self.board.version(cell), self.board.turn() as usize);
                add_scaled(&mut pool, POOL_SCALE, &channels);
                cells.push((cell, channels));
            }
        }
        (pool, cells)
    }

    /// Adds the sample's gradient: forward through the net, and then back.
    pub fn learn(&mut self, sample: &Sample) {
        let roles = self.set_up(&sample.stones);
        let (pool, cells) = self.pool(&roles);
        let summary = relu(forward(SUMMARY, self.weights, &pool));
        let query = forward(QUERY, self.weights, &summary);
        let errors = self.policy_errors(&cells, &roles, &query, sample.best);

        let mut query_slopes = [0.0; CHANNELS];
        for ((_, channels), &error) in cells.iter().zip(&errors).filter(|(_, error)| **error != 0.0) {
            add_scaled(&mut query_slopes, error, channels);
        }
        let mut slopes = self.value_slopes(&summary, sample.value);
        let from_query = backward(QUERY, self.weights, &mut self.gradient, &summary, &query_slopes, dot);
        add_scaled(&mut slopes, 1.0, &from_query);
        let pool_slopes =
            backward(SUMMARY, self.weights, &mut self.gradient, &pool, &gated(slopes, &summary), dot);
        for ((cell, channels), error) in cells.iter().zip(errors) {
            let slopes = gated(from_fn(|n| POOL_SCALE * pool_slopes[n] + error * query[n]), channels);
            self.unembed(*self.board.version(*cell), self.board.turn() as usize, slopes);
        }
        for ((_, slopes), _) in self.empty.iter_mut().zip(roles).filter(|(_, role)| *role != Role::Untouched)
        {
            add_scaled(slopes, -POOL_SCALE, &pool_slopes);
        }
    }

    /// The slopes of the value's cross-entropy at the summary.
    fn value_slopes(&mut self, summary: &[f32; HIDDEN], label: f32) -> [f32; HIDDEN] {
        let hidden = relu(forward(DEEPER, self.weights, summary));
        let row = &rows(VALUE, self.weights)[0];
        let error = logistic(dot(&hidden, row)) - label;
        self.losses[0] += error * error;
        add_scaled(&mut rows_mut(VALUE, &mut self.gradient)[0], error, &hidden);
        let slopes = gated(row.map(|weight| error * weight), &hidden);
        backward(DEEPER, self.weights, &mut self.gradient, summary, &slopes, dot)
    }

    /// The slopes of the policy's cross-entropy at each cell's logit.
    fn policy_errors(
        &mut self,
        cells: &[(Cell, Channels)],
        roles: &[Role],
        query: &Channels,
        best: Option<Cell>,
    ) -> Vec<f32> {
        let Some(best) = best else { return vec![0.0; cells.len()] };
        let logit = |(cell, channels): &(Cell, Channels)| {
            if roles[cell.index()] == Role::Move { dot(channels, query) } else { f32::MIN }
        };
        let mut errors: Vec<f32> = cells.iter().map(logit).collect();
        let most = errors.iter().copied().fold(f32::MIN, f32::max);
        errors.iter_mut().for_each(|logit| *logit = exp(*logit - most));
        let total: f32 = errors.iter().sum();
        for (error, &(cell, _)) in errors.iter_mut().zip(cells) {
            let truth = f32::from(cell == best);
            if cell == best {
                self.losses[1] -= (*error / total).max(1e-9).ln();
            }
            *error = POLICY_WEIGHT * (*error / total - truth);
        }
        errors
    }

    pub fn gradient(mut self) -> Vec<f32> {
        for (n, (channels, slopes)) in std::mem::take(&mut self.empty).into_iter().enumerate() {
            self.unembed(self.board.versions()[n], 0, gated(slopes, &channels));
        }
        self.gradient
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// An empty cell that is as it was on the empty board, and so adds nothing to the pool.
    Untouched,
    Changed,
    Move,
    Taken,
}

/// The feature of a line that is empty all around. Its row stays zero, since an error in rounding
/// it would add up over the whole board.
fn blank(board: &ThreatBoard) -> usize {
    board.versions()[board.rules.grid.area() / 2].patterns[0][0].feature()
}

fn exchanged(channels: &Channels) -> Channels {
    let mut exchanged = [0.0; CHANNELS];
    exchanged[..CHANNELS / 2].copy_from_slice(&channels[CHANNELS / 2..]);
    exchanged[CHANNELS / 2..].copy_from_slice(&channels[..CHANNELS / 2]);
    exchanged
}

/// Nearly the exponential of a number below zero, and the same on every platform.
fn exp(x: f32) -> f32 {
    if x < -20.0 { 0.0 } else { (0..8).fold(1.0 + x / 256.0, |power, _| power * power) }
}

/// Small random weights, but for the blank feature's row.
pub fn initial(board: &ThreatBoard, mut unit: impl FnMut() -> f32) -> Vec<f32> {
    let spread = |n: usize| match n {
        _ if n / CHANNELS == blank(board) => 0.0,
        _ if n < SUMMARY.start => 0.1,
        _ => 0.4,
    };
    (0..WEIGHTS).map(|n| (unit() - 0.5) * spread(n)).collect()
}
