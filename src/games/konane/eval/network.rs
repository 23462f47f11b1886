//! The network's shape and its forward pass, which the trainer shares.
//!
//! ```text
//! each window → 128 → 32 → 8 traits ─ sum over the board ─┐
//!                                   └ max over the board ─┼→ 32 ┬→ lead / √spread
//!                            counts of moves and threats ─┘     └→ effort
//! ```
//!
//! Only sums, products, quotients and roots are taken, in a fixed order, so every platform gets the
//! same result to the last bit.

use std::array;

use wide::bytemuck::cast;
use wide::{f32x8, i16x8, i32x4, u8x16, u64x2};

use super::window::Window;
use crate::games::konane::bitboard::{Bits, Stones};

pub const SHAPES: usize = 128;
pub const MOTIFS: usize = 32;
pub const TRAITS: usize = 8;
pub const COUNTS: usize = 8;
pub const SUMMARY: usize = 2 * TRAITS + COUNTS;
pub const THEMES: usize = 32;
/// The first themes are not rectified: the spread, and plain sums over the board.
pub const LINEAR_THEMES: usize = 4;

/// Weights and traits are whole multiples of this, and fit a byte.
pub const QUANTUM: f32 = 1.0 / 64.0;
/// The largest trait in quanta, such that the sum over 17×17 windows fits an `i16`.
pub const MAX_TRAIT: i16 = 112;
/// The summary is in whole multiples of this.
pub const GRAIN: f32 = QUANTUM / 4.0;
/// The grains in one quantum of a trait's sum, in one of its maximum, and in one counted thing.
/// They bring the three to a like size.
pub const GRAINS: [i16; 3] = [1, 4, 64];
pub const LOGIT_SCALE: f32 = 1.5;
pub const EFFORT_SCALE: f32 = 1.5;

pub const TO_SHAPES: Layer<{ Window::INPUTS }, SHAPES> = Layer { start: 0 };
pub const TO_MOTIFS: Layer<SHAPES, MOTIFS> = Layer { start: TO_SHAPES.end() };
pub const TO_TRAITS: Layer<MOTIFS, TRAITS> = Layer { start: TO_MOTIFS.end() };
pub const TO_THEMES: Layer<SUMMARY, THEMES> = Layer { start: TO_TRAITS.end() };
/// Single rows, which weigh the themes.
pub const TO_LEAD: Layer<0, THEMES> = Layer { start: TO_THEMES.end() };
pub const TO_EFFORT: Layer<0, THEMES> = Layer { start: TO_LEAD.end() };
pub const WEIGHTS: usize = TO_EFFORT.end();

pub type Weights = [f32; WEIGHTS];

/// A place among the weights: a row of `O` for each of `I` inputs, and a last row of biases.
#[derive(Clone, Copy)]
pub struct Layer<const I: usize, const O: usize> {
    pub start: usize,
}

impl<const I: usize, const O: usize> Layer<I, O> {
    pub const fn end(self) -> usize {
        self.start + (I + 1) * O
    }

    #[inline(always)]
    pub fn rows(self, weights: &Weights) -> &[[f32; O]] {
        weights[self.start..self.end()].as_chunks().0
    }

    /// The layer's sums, for inputs of which none is negative and most are zero.
    #[inline(always)]
    fn apply(self, weights: &Weights, inputs: &[f32; I]) -> [f32; O] {
        let rows = self.rows(weights);
        let mut sums = rows[I];
        for_each_active(inputs, |i| add_scaled(&mut sums, inputs[i], &rows[i]));
        sums
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], scale: f32, row: &[f32; N]) {
    const { assert!(N.is_multiple_of(8)) };
    for (sums, &row) in sums.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
        *sums = (f32x8::from_array(*sums) + f32x8::splat(scale) * f32x8::from_array(row)).to_array();
    }
}

/// Visits the places of the positive values, without a branch on each.
#[inline(always)]
pub fn for_each_active(values: &[f32], mut visit: impl FnMut(usize)) {
    let positive = |values: [f32; 8]| u64::from(f32x8::from_array(values).simd_gt(f32x8::ZERO).to_bitmask());
    for (word, values) in values.chunks(64).enumerate() {
        let active = values.as_chunks().0.iter().rfold(0, |bits, &values| bits << 8 | positive(values));
        active.for_each(|i| visit(64 * word + i));
    }
}

/// `values`, with zero wherever the gate is not positive.
#[inline(always)]
pub fn gated<const N: usize>(mut values: [f32; N], gates: &[f32; N]) -> [f32; N] {
    for (values, &gates) in values.as_chunks_mut().0.iter_mut().zip(gates.as_chunks().0) {
        *values = (f32x8::from_array(*values) & f32x8::from_array(gates).simd_gt(f32x8::ZERO)).to_array();
    }
    values
}

/// The sum of the products, added up in the same order everywhere.
#[inline(always)]
pub fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let pairs = left.as_chunks().0.iter().zip(right.as_chunks().0);
    let lanes = pairs
        .fold(f32x8::ZERO, |sum, (&left, &right)| sum + f32x8::from_array(left) * f32x8::from_array(right));
    let [a, b, c, d, e, f, g, h] = lanes.to_array();
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

/// A window's traits in quanta, a byte each, raised by 128. So no traits are ever zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Traits(pub u64);

impl Traits {
    fn new(values: [f32; TRAITS]) -> Self {
        let limit = f32::from(MAX_TRAIT);
        let byte = |i: usize| ((values[i] / QUANTUM).clamp(-limit, limit) + 128.5) as u8;
        Self(u64::from_le_bytes(array::from_fn(byte)))
    }

    /// Interleaving with zeros is one instruction everywhere. A plain widening of the bytes compiles
    /// to a string of shuffles in wasm.
    #[inline(always)]
    pub fn quanta(self) -> i16x8 {
        cast::<_, i16x8>(u8x16::interleave_low(cast(u64x2::splat(self.0)), u8x16::ZERO)) - i16x8::splat(128)
    }
}

/// What the network makes of one window.
#[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "the trainer reads the inner layers"))]
pub struct Reading {
    pub shapes: [f32; SHAPES],
    pub motifs: [f32; MOTIFS],
    pub traits: Traits,
}

impl Reading {
    #[inline]
    pub fn new(weights: &Weights, canonical: Window) -> Self {
        let rows = TO_SHAPES.rows(weights);
        let mut sums = [0.0; SHAPES];
        canonical.for_each_input(|i| add_scaled(&mut sums, 1.0, &rows[i]));
        let shapes = gated(sums, &sums);
        let sums = TO_MOTIFS.apply(weights, &shapes);
        let motifs = gated(sums, &sums);
        Self { shapes, motifs, traits: Traits::new(TO_TRAITS.apply(weights, &motifs)) }
    }
}

/// The traits of many windows. Reserves of moves add up, while the most urgent fight sets the tempo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pool {
    pub sum: i16x8,
    pub max: i16x8,
}

impl Pool {
    pub const EMPTY: Pool = Pool { sum: i16x8::ZERO, max: i16x8::MIN };

    #[inline(always)]
    pub fn add(&mut self, traits: Traits) {
        self.sum += traits.quanta();
        self.max = self.max.max(traits.quanta());
    }
}

/// For each side: its hops, its double jumps, the stones that can move, and those of them under no
/// threat. Windows are too short to see a double jump, and would count a stone many times.
#[inline(always)]
pub fn counts<B: Bits>(stones: &Stones<B>) -> [i16; COUNTS] {
    let (mine, theirs) = (stones.reach(), stones.swapped().reach());
    let counts = [
        mine.hops,
        theirs.hops,
        mine.doubles.count(),
        theirs.doubles.count(),
        mine.movers.count(),
        theirs.movers.count(),
        mine.movers.without(theirs.victims).count(),
        theirs.movers.without(mine.victims).count(),
    ];
    counts.map(|count| count as i16)
}

/// What the network makes of a whole board.
#[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "the trainer reads the inner layers"))]
pub struct HeadOutput {
    /// In grains.
    pub summary: [i16; SUMMARY],
    pub themes: [f32; THEMES],
    /// Independent fights add their variances, so the same lead means less on a busier board.
    pub spread: f32,
    /// The log of the odds that the side to move wins.
    pub logit: f32,
    /// If the side to move loses, the base-2 logarithm of the size of the smallest tree to prove it.
    pub effort: f32,
}

/// The last layers, laid out for speed: they run for every position.
pub struct Head {
    /// The rows of two neighbouring inputs, interleaved, so that one instruction weighs both.
    pairs: [[i16x8; THEMES / 4]; SUMMARY / 2],
    biases: [i32x4; THEMES / 4],
    to_lead: [f32; THEMES],
    to_effort: [f32; THEMES],
}

impl Head {
    pub fn new(weights: &Weights) -> Self {
        let rows = TO_THEMES.rows(weights);
        let four_themes = |pair: usize, four: usize| {
            i16x8::from_array(array::from_fn(|i| (rows[2 * pair + i % 2][4 * four + i / 2] / QUANTUM) as i16))
        };
        Self {
            pairs: array::from_fn(|pair| array::from_fn(|four| four_themes(pair, four))),
            biases: cast(rows[SUMMARY].map(|bias| (bias / QUANTUM / GRAIN) as i32)),
            to_lead: TO_LEAD.rows(weights)[0],
            to_effort: TO_EFFORT.rows(weights)[0],
        }
    }

    #[inline(always)]
    pub fn output(&self, pool: &Pool, counts: [i16; COUNTS]) -> HeadOutput {
        let summary = [pool.sum * GRAINS[0], pool.max * GRAINS[1], i16x8::from_array(counts) * GRAINS[2]];
        let mut sums = self.biases;
        for (pair, rows) in cast::<_, [i32; SUMMARY / 2]>(summary).into_iter().zip(&self.pairs) {
            let pair: i16x8 = cast(i32x4::splat(pair));
            for (sum, &row) in sums.iter_mut().zip(rows) {
                *sum += pair.dot(row);
            }
        }
        for sum in &mut sums[LINEAR_THEMES / 4..] {
            *sum = sum.max(i32x4::ZERO);
        }
        let themes: [f32; THEMES] = cast(sums.map(|sum| sum.round_float() * (QUANTUM * GRAIN)));
        let spread = 1.0 + themes[0].abs();
        let logit = LOGIT_SCALE * dot(&themes, &self.to_lead) / spread.sqrt();
        let effort = EFFORT_SCALE * dot(&themes, &self.to_effort);
        HeadOutput { summary: cast(summary), themes, spread, logit, effort }
    }
}
