//! Muon: descent with momentum, in which a layer's step is made equally long in all its directions.
//!
//! Where a layer's inputs are never negative and much alike, a plain gradient points nearly all one
//! way. Evening it out gives a stronger Kōnane network than Adam does in as many steps.

use std::array;

use super::layer::{add_scaled, dot};

const MOMENTUM: f32 = 0.9;

pub struct Muon {
    momentum: Vec<f32>,
}

impl Muon {
    pub fn new(weights: usize) -> Self {
        Self { momentum: vec![0.0; weights] }
    }

    /// Adds Nesterov's momentum to a `gradient`. Each layer of it is then for [`orthogonalise`].
    pub fn add_momentum(&mut self, gradient: &mut [f32]) {
        for (momentum, slope) in self.momentum.iter_mut().zip(gradient) {
            // The tiny term keeps idle weights away from subnormal numbers, which are slow.
            *momentum = MOMENTUM * *momentum + *slope + 1e-9;
            *slope += MOMENTUM * *momentum;
        }
    }
}

/// Brings all the singular values of a matrix near to one another, and its entries near to ±0.2.
/// Each round maps a singular value `x` to `ax + bx³ + cx⁵`, which lifts the small ones towards 1.
pub fn orthogonalise<const N: usize>(rows: &mut [[f32; N]]) {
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
