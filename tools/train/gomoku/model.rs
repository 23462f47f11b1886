//! The net of `src/games/mnk/eval/net.rs` in floating point, with its gradient.
//!
//! All is seen by the side to move: the first half of any channels is the mover's.

use std::array::from_fn;

use plyground::internals::core::float::logistic;
use plyground::internals::games::mnk::eval::context::ROLES;
use plyground::internals::games::mnk::eval::net::{HIDDEN, LINE, POOLS, READING};
use plyground::internals::games::mnk::eval::rows::{CELL, HEAR, ROW, SEND};
use plyground::internals::games::mnk::threats::pattern::FEATURES;

use super::layout::{self, DOWNSIDE, DRAW, LENGTH, QUERY, SUMMARY, THRESHOLD, TO_HIDDEN, VALUE};
use super::simd::{Vector, ZERO, add_scaled, dot, gated, relu};
use super::view::{CellView, View};

/// More than any board has.
const MOST_LINES: usize = 128;

// The scales at which the engine reads its pools, and at which a cell hears a line.
const CELL_SCALE: f32 = 1.0 / 8.0;
const SUM_SCALE: f32 = 1.0 / 32.0;
const LINE_SCALE: f32 = 1.0 / 4.0;

/// How much the other losses count beside the value's.
pub const POLICY_WEIGHT: f32 = 0.25;
const DRAW_WEIGHT: f32 = 0.1;
pub const DOWNSIDE_WEIGHT: f32 = 0.05;
/// How often the search's score should lie further below the value than the downside says.
pub const TAIL: f32 = 0.12;
/// Every channel that a cell's ReLU holds at zero is nudged up by this slope. Without it a third of them die.
const REVIVAL: f32 = 1e-6;

type Row = [Vector; ROW];
type Cell = [Vector; CELL];
type Line = [Vector; LINE];

#[derive(Clone, Copy, Default)]
pub struct Losses {
    samples: f32,
    squared_error: f32,
    choices: f32,
    surprise: f32,
}

impl Losses {
    /// The root mean square error in points.
    pub fn value(self) -> f32 {
        (self.squared_error / self.samples).sqrt()
    }

    /// The mean surprise at the best move.
    pub fn policy(self) -> f32 {
        self.surprise / self.choices
    }
}

impl std::fmt::Display for Losses {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "value error {:.4}, policy error {:.4}", self.value(), self.policy())
    }
}

/// One cell's part in a pass.
#[derive(Clone, Copy)]
struct Work {
    channels: Cell,
    /// At its logit, if it is a move.
    slope: f32,
}

/// The gradient of the loss over some samples, at one set of weights.
pub struct Model {
    weights: Vec<Vector>,
    gradient: Vec<Vector>,
    shape_rows: Vec<usize>,
    /// For each role and feature, the sum of the feature's row and its shape's, and the slopes there.
    rows: Vec<Row>,
    row_slopes: Vec<Row>,
    cells: Vec<Work>,
    lines: [Line; MOST_LINES],
    line_slopes: [Line; MOST_LINES],
    pub losses: Losses,
}

impl Model {
    pub fn new() -> Self {
        let (rows, lines) = (vec![[ZERO; ROW]; ROLES * FEATURES], [[ZERO; LINE]; MOST_LINES]);
        Self {
            weights: Vec::new(),
            gradient: vec![ZERO; LENGTH],
            shape_rows: layout::shape_rows(),
            row_slopes: rows.clone(),
            rows,
            cells: Vec::new(),
            lines,
            line_slopes: lines,
            losses: Losses::default(),
        }
    }

    pub fn load(&mut self, weights: Vec<Vector>) {
        for (n, (row, &shape)) in self.rows.iter_mut().zip(&self.shape_rows).enumerate() {
            *row = from_fn(|at| weights[n % FEATURES * ROW + at] + weights[shape + at]);
        }
        self.weights = weights;
    }

    /// The gradient since it was last taken.
    pub fn take_gradient(&mut self) -> Vec<Vector> {
        for (n, (slopes, &shape)) in self.row_slopes.iter_mut().zip(&self.shape_rows).enumerate() {
            for (at, slope) in std::mem::replace(slopes, [ZERO; ROW]).into_iter().enumerate() {
                self.gradient[n % FEATURES * ROW + at] += slope;
                self.gradient[shape + at] += slope;
            }
        }
        std::mem::replace(&mut self.gradient, vec![ZERO; LENGTH])
    }

    /// Adds the view's gradient, and returns the log-odds that the net gives its side to move, and their
    /// downside.
    pub fn learn(&mut self, view: &View) -> [f32; 2] {
        let pools = self.pool(view);
        let summary = SUMMARY.forward(&self.weights, &pools).map(relu);
        let (outlook, mut slopes) = self.judge(view, &summary);
        self.line_slopes = [[ZERO; LINE]; MOST_LINES];
        let mut query = [ZERO; READING];
        if let Some(best) = view.best {
            query = QUERY.forward(&self.weights, &summary);
            let query_slopes = self.choose(view, &query, best);
            add_scaled(
                &mut slopes,
                1.0,
                &QUERY.backward(&self.weights, &mut self.gradient, &summary, &query_slopes),
            );
        }
        let slopes = from_fn(|n| gated(slopes[n], summary[n]));
        let pool_slopes = SUMMARY.backward(&self.weights, &mut self.gradient, &pools, &slopes);
        self.back_through_lines(&pools, &pool_slopes);
        self.back_through_cells(view, &query, &pool_slopes);
        outlook
    }

    /// Works out the cells and the lines, and pools them.
    fn pool(&mut self, view: &View) -> [Vector; POOLS] {
        let mut pools = [ZERO; POOLS];
        self.lines = [[ZERO; LINE]; MOST_LINES];
        self.cells.clear();
        for cell in &view.cells {
            let mut channels = [ZERO; CELL];
            for [own, other] in cell.rows {
                let (own, other) = (&self.rows[usize::from(own)], &self.rows[usize::from(other)]);
                (0..CELL).for_each(|n| channels[n] += own[n] + other[(n + CELL / 2) % CELL]);
            }
            self.cells.push(Work { channels, slope: 0.0 });
            if cell.is_pooled {
                (0..CELL).for_each(|n| pools[n] += relu(channels[n]) * CELL_SCALE);
                cell.each_side(|line, side, row| {
                    self.lines[line][side] += relu(channels[side * CELL / 2] + self.rows[row][SEND]);
                });
            }
        }
        let threshold = relu(self.weights[THRESHOLD]);
        for line in &self.lines {
            for side in 0..LINE {
                let excess = relu(line[side] - threshold);
                pools[CELL + side] += excess * SUM_SCALE;
                pools[CELL + LINE + side] = pools[CELL + LINE + side].fast_max(excess * LINE_SCALE);
            }
        }
        pools[POOLS - 1] = Vector::from_array(view.context.map(|input| f32::from(input) / 256.0));
        pools
    }

    /// The value and its downside, and the slopes at the summary of their losses and the draw's.
    fn judge(&mut self, view: &View, summary: &[Vector; HIDDEN]) -> ([f32; 2], [Vector; HIDDEN]) {
        let hidden = TO_HIDDEN.forward(&self.weights, summary).map(relu);
        let heads = [VALUE, DRAW, DOWNSIDE];
        let rows: [[Vector; HIDDEN]; 3] = heads.map(|at| from_fn(|n| self.weights[at + n]));
        let [value, draw, downside] = rows.map(|row| dot(&hidden, &row));
        let (error, share) = (logistic(value) - view.points, logistic(draw));
        // The chance of a draw is this share of the doubt.
        let draw_error = DRAW_WEIGHT
            * match view.draw {
                Some((doubt, true)) => doubt * (share - 1.0),
                Some((doubt, false)) => doubt * doubt * share * (1.0 - share) / (1.001 - doubt * share),
                None => 0.0,
            };
        self.losses.samples += 1.0;
        self.losses.squared_error += error * error;
        // Quantile regression, which takes the value as given.
        let downside_error = DOWNSIDE_WEIGHT * (TAIL - f32::from(value - view.score > downside));
        let errors = [error, draw_error, downside_error];
        let mut slopes = [ZERO; HIDDEN];
        for ((at, row), error) in heads.into_iter().zip(&rows).zip(errors) {
            (0..HIDDEN).for_each(|n| self.gradient[at + n] += hidden[n] * error);
            add_scaled(&mut slopes, error, row);
        }
        let slopes = from_fn(|n| gated(slopes[n], hidden[n]));
        ([value, downside], TO_HIDDEN.backward(&self.weights, &mut self.gradient, summary, &slopes))
    }

    /// What the query reads at a cell: its own channels, and what it hears of its lines.
    #[inline(always)]
    fn reading(&self, cell: &CellView, channels: &Cell) -> [Vector; READING] {
        let mut reading = [ZERO; READING];
        (0..CELL).for_each(|n| reading[n] = relu(channels[n]));
        cell.each_side(|line, side, row| reading[CELL + side] += relu(self.heard(line, side, row)));
        reading
    }

    #[inline(always)]
    fn heard(&self, line: usize, side: usize, row: usize) -> Vector {
        self.lines[line][side] * LINE_SCALE + self.rows[row][HEAR]
    }

    /// Leaves the slopes of the policy's cross-entropy at the logits and the lines, and returns those
    /// at the query.
    fn choose(&mut self, view: &View, query: &[Vector; READING], best: usize) -> [Vector; READING] {
        /// A move whose logit lags the highest by this much is left out, which spares the way back.
        /// It is left out of the total too: slopes that do not sum to zero drive all logits up for ever.
        const NEGLIGIBLE: f32 = 8.0;
        let moves = || view.cells.iter().enumerate().filter(|(_, cell)| cell.is_move);
        let logit = |(n, cell): (usize, _)| dot(&self.reading(cell, &self.cells[n].channels), query);
        let mut odds = Vec::from_iter(moves().map(logit));
        let most = odds.iter().copied().fold(f32::MIN, f32::max);
        for ((n, _), odds) in moves().zip(&mut odds) {
            let lag = most - *odds;
            *odds = if lag > NEGLIGIBLE && n != best { 0.0 } else { (-lag.min(20.0)).exp() };
        }
        let (total, mut query_slopes) = (odds.iter().sum::<f32>(), [ZERO; READING]);
        for ((n, cell), odds) in moves().zip(odds) {
            if n == best {
                self.losses.choices += 1.0;
                self.losses.surprise -= (odds / total).ln();
            }
            let slope = POLICY_WEIGHT * (odds / total - f32::from(n == best));
            self.cells[n].slope = slope;
            if slope != 0.0 {
                add_scaled(&mut query_slopes, slope, &self.reading(cell, &self.cells[n].channels));
                cell.each_side(|line, side, row| {
                    let slopes = gated(query[CELL + side] * slope, self.heard(line, side, row));
                    self.line_slopes[line][side] += slopes * LINE_SCALE;
                    self.row_slopes[row][HEAR] += slopes;
                });
            }
        }
        query_slopes
    }

    fn back_through_lines(&mut self, pools: &[Vector; POOLS], pool_slopes: &[Vector; POOLS]) {
        let (threshold, mut total) = (relu(self.weights[THRESHOLD]), ZERO);
        for (line, line_slopes) in self.lines.iter().zip(&mut self.line_slopes) {
            for side in 0..LINE {
                let (excess, most) = (line[side] - threshold, CELL + LINE + side);
                let as_greatest =
                    (pool_slopes[most] * LINE_SCALE) & (excess * LINE_SCALE).simd_eq(pools[most]);
                let slopes = gated(pool_slopes[CELL + side] * SUM_SCALE + as_greatest, excess);
                line_slopes[side] += slopes;
                total += slopes;
            }
        }
        self.gradient[THRESHOLD] -= gated(total, threshold);
    }

    fn back_through_cells(&mut self, view: &View, query: &[Vector; READING], pool_slopes: &[Vector; POOLS]) {
        for (cell, Work { channels, slope }) in view.cells.iter().zip(&self.cells) {
            let (mut slopes, scale) = ([ZERO; CELL], if cell.is_pooled { CELL_SCALE } else { 0.0 });
            (0..CELL)
                .for_each(|n| slopes[n] = gated(query[n] * *slope + pool_slopes[n] * scale, channels[n]));
            if cell.is_pooled {
                cell.each_side(|line, side, row| {
                    let sent =
                        gated(self.line_slopes[line][side], channels[side * CELL / 2] + self.rows[row][SEND]);
                    slopes[side * CELL / 2] += sent;
                    self.row_slopes[row][SEND] += sent;
                });
            }
            (0..CELL).for_each(|n| slopes[n] -= gated(Vector::splat(REVIVAL), -channels[n]));
            for [own, other] in cell.rows {
                let own = &mut self.row_slopes[usize::from(own)];
                (0..CELL).for_each(|n| own[n] += slopes[n]);
                let other = &mut self.row_slopes[usize::from(other)];
                (0..CELL).for_each(|n| other[(n + CELL / 2) % CELL] += slopes[n]);
            }
        }
    }
}

impl CellView {
    /// Calls `visit` with each line through the cell, each side's side, and the row of that side's pattern.
    #[inline(always)]
    fn each_side(&self, mut visit: impl FnMut(usize, usize, usize)) {
        for direction in 0..4 {
            for side in 0..LINE {
                let row = self.rows[direction][side];
                visit(usize::from(self.lines[direction]) % MOST_LINES, side, row.into());
            }
        }
    }
}
