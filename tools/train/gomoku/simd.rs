//! Arithmetic on floats sixteen at a time, and dense layers of them. A slope is a derivative of the loss.

use std::ops::Range;

use wide::bytemuck::{cast_slice, cast_slice_mut};
pub use wide::f32x16 as Vector;

pub const ZERO: Vector = Vector::ZERO;

#[inline(always)]
pub fn relu(vector: Vector) -> Vector {
    vector.fast_max(ZERO)
}

/// The `slopes` before a ReLU that was given `inputs`.
#[inline(always)]
pub fn gated(slopes: Vector, inputs: Vector) -> Vector {
    slopes & inputs.simd_gt(ZERO)
}

#[inline(always)]
pub fn dot<const N: usize>(a: &[Vector; N], b: &[Vector; N]) -> f32 {
    (0..N).fold(ZERO, |sum, n| a[n].mul_add(b[n], sum)).reduce_add()
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [Vector; N], scale: f32, row: &[Vector; N]) {
    for (sum, &vector) in sums.iter_mut().zip(row) {
        *sum = Vector::splat(scale).mul_add(vector, *sum);
    }
}

/// A place among the weights: a row of `O` vectors for each input in `I` vectors, and a row of biases.
#[derive(Clone, Copy)]
pub struct Dense<const I: usize, const O: usize> {
    pub start: usize,
}

impl<const I: usize, const O: usize> Dense<I, O> {
    pub const fn end(self) -> usize {
        self.start + (16 * I + 1) * O
    }

    pub const fn all(self) -> Range<usize> {
        self.start..self.end()
    }

    pub const fn biases(self) -> Range<usize> {
        self.end() - O..self.end()
    }

    pub fn forward(self, weights: &[Vector], inputs: &[Vector; I]) -> [Vector; O] {
        let rows = weights[self.all()].as_chunks().0;
        let mut outputs = rows[16 * I];
        cast_slice(inputs).iter().zip(rows).for_each(|(&input, row)| add_scaled(&mut outputs, input, row));
        outputs
    }

    /// Adds to the layer's `gradient`, and turns the `slopes` at its outputs into those at its inputs.
    pub fn backward(
        self,
        weights: &[Vector],
        gradient: &mut [Vector],
        inputs: &[Vector; I],
        slopes: &[Vector; O],
    ) -> [Vector; I] {
        let gradient = gradient[self.all()].as_chunks_mut().0;
        gradient.iter_mut().zip(cast_slice(inputs)).for_each(|(row, &input)| add_scaled(row, input, slopes));
        add_scaled(&mut gradient[16 * I], 1.0, slopes);
        let mut input_slopes = [ZERO; I];
        for (slope, row) in
            cast_slice_mut::<_, f32>(&mut input_slopes).iter_mut().zip(weights[self.all()].as_chunks().0)
        {
            *slope = dot(row, slopes);
        }
        input_slopes
    }
}
