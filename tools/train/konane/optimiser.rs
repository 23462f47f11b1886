//! Muon: descent with momentum, in which a layer's step is made equally long in all its directions.
//!
//! The inputs of these layers are never negative and much alike, so a plain gradient points nearly
//! all one way. Evening it out gives a stronger network than Adam does in as many steps.

use std::array;

use plyground::internals::games::konane::eval::network::*;

const MOMENTUM: f32 = 0.9;
const WEIGHT_DECAY: f32 = 0.02;
const MAX_WEIGHT: f32 = 127.0 * QUANTUM;

pub struct Optimiser {
    pub weights: Box<Weights>,
    momentum: Box<Weights>,
}

impl Optimiser {
    pub fn new(weights: Box<Weights>) -> Self {
        Self { weights, momentum: Box::new([0.0; WEIGHTS]) }
    }

    /// Moves each weight by about `rate`, against the `gradient`, which is used up.
    pub fn descend(&mut self, gradient: &mut Weights, rate: f32) {
        for (momentum, slope) in self.momentum.iter_mut().zip(gradient.iter_mut()) {
            // The tiny term keeps idle weights away from subnormal numbers, which are slow.
            *momentum = MOMENTUM * *momentum + *slope + 1e-9;
            *slope += MOMENTUM * *momentum;
        }
        even_out(rows_mut(TO_SHAPES, gradient));
        even_out(rows_mut(TO_MOTIFS, gradient));
        even_out(rows_mut(TO_TRAITS, gradient));
        even_out(rows_mut(TO_THEMES, gradient));
        even_out(rows_mut(TO_LEAD, gradient));
        even_out(rows_mut(TO_EFFORT, gradient));
        for (weight, step) in self.weights.iter_mut().zip(gradient) {
            let step = std::mem::take(step) + WEIGHT_DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
    }
}

pub fn rows_mut<const I: usize, const O: usize>(
    layer: Layer<I, O>,
    weights: &mut Weights,
) -> &mut [[f32; O]] {
    weights[layer.start..layer.end()].as_chunks_mut().0
}

/// Brings all the singular values of a matrix near to one another, and its entries near to ±0.2.
/// Each round maps a singular value `x` to `ax + bx³ + cx⁵`, which lifts the small ones towards 1.
fn even_out<const N: usize>(rows: &mut [[f32; N]]) {
    const POLYNOMIAL: [f32; 3] = [3.4445, -4.775, 2.0315];
    let scale =
        |rows: &mut [[f32; N]], by: f32| rows.as_flattened_mut().iter_mut().for_each(|entry| *entry *= by);
    scale(rows, 1.0 / rows.iter().map(|row| dot(row, row)).sum::<f32>().sqrt());
    for _ in 0..5 {
        let [a, b, c] = POLYNOMIAL;
        let gram: [[f32; N]; N] = array::from_fn(|i| combine(rows, |row| rows[row][i]));
        let factor: [[f32; N]; N] =
            array::from_fn(|i| combine(&gram, |row| c * gram[i][row] + if row == i { b } else { 0.0 }));
        for row in rows.iter_mut() {
            let mut next = combine(&factor, |i| row[i]);
            add_scaled(&mut next, a, row);
            *row = next;
        }
    }
    scale(rows, 0.2 * (rows.len().max(N) as f32).sqrt());
}

/// The sum of the `rows`, each times its `weight`.
#[inline(always)]
fn combine<const N: usize>(rows: &[[f32; N]], weight: impl Fn(usize) -> f32) -> [f32; N] {
    let mut sum = [0.0; N];
    for (i, row) in rows.iter().enumerate() {
        add_scaled(&mut sum, weight(i), row);
    }
    sum
}
