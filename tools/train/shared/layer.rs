//! Dense layers in a flat list of weights, run on many inputs at once. A slope is a derivative of the loss.

use std::array::from_fn;

use wide::f32x8;

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], scale: f32, row: &[f32; N]) {
    const { assert!(N.is_multiple_of(8)) };
    for (sums, &row) in sums.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
        *sums = (f32x8::from_array(*sums) + f32x8::splat(scale) * f32x8::from_array(row)).to_array();
    }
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

/// The slopes before a ReLU, from those after it and its `outputs`.
#[inline(always)]
pub fn gate(slopes: &mut [f32], outputs: &[f32]) {
    for (slope, &output) in slopes.iter_mut().zip(outputs) {
        *slope = if output > 0.0 { *slope } else { 0.0 };
    }
}

/// Layers take their inputs in multiples of this.
pub const BLOCK: usize = 4;

/// A place among the weights: a row of `O` for each of `I` inputs, and a last row of biases.
#[derive(Clone, Copy)]
pub struct Layer<const I: usize, const O: usize> {
    pub start: usize,
}

impl<const I: usize, const O: usize> Layer<I, O> {
    pub const fn end(self) -> usize {
        self.start + (I + 1) * O
    }

    pub fn rows(self, weights: &[f32]) -> &[[f32; O]] {
        weights[self.start..self.end()].as_chunks().0
    }

    pub fn rows_mut(self, weights: &mut [f32]) -> &mut [[f32; O]] {
        weights[self.start..self.end()].as_chunks_mut().0
    }

    pub fn forward(self, weights: &[f32], inputs: &[[f32; I]], outputs: &mut [[f32; O]]) {
        let rows = self.rows(weights);
        outputs.fill(rows[I]);
        multiply(inputs, &rows[..I], outputs);
    }

    /// The weights by output, with which [`multiply`] turns the slopes at the outputs into those at the inputs.
    pub fn transposed(self, weights: &[f32]) -> Vec<[f32; I]> {
        let rows = self.rows(weights);
        (0..O).map(|output| from_fn(|input| rows[input][output])).collect()
    }

    /// Adds to the layer's `gradient`, for these `inputs` and the `slopes` at their outputs.
    pub fn accumulate(self, gradient: &mut [f32], inputs: &[[f32; I]], slopes: &[[f32; O]]) {
        const { assert!(I.is_multiple_of(BLOCK)) };
        let (rows, biases) = self.rows_mut(gradient).split_at_mut(I);
        for (block, rows) in rows.as_chunks_mut().0.iter_mut().enumerate() {
            add_products(rows, inputs.iter().map(|input| input.as_chunks().0[block]), slopes);
        }
        slopes.iter().for_each(|slopes| add_scaled(&mut biases[0], 1.0, slopes));
    }
}

/// Adds the product of the matrices `left` and `right` to `sums`.
pub fn multiply<const K: usize, const N: usize>(
    left: &[[f32; K]],
    right: &[[f32; N]],
    sums: &mut [[f32; N]],
) {
    assert!(left.len() == sums.len() && left.len().is_multiple_of(BLOCK) && right.len() == K);
    for (left, sums) in left.as_chunks::<BLOCK>().0.iter().zip(sums.as_chunks_mut().0) {
        add_products(sums, (0..K).map(|k| from_fn(|row| left[row][k])), right);
    }
}

/// Adds to each of `sums` all the `rows`, each times its scale, in tiles that fit the registers.
#[inline(always)]
fn add_products<const N: usize>(
    sums: &mut [[f32; N]; BLOCK],
    scales: impl Iterator<Item = [f32; BLOCK]> + Clone,
    rows: &[[f32; N]],
) {
    const { assert!(N.is_multiple_of(8)) };
    let mut at = 0;
    while at < N / 8 {
        at += match N / 8 - at {
            1 => add_tile::<N, 1>(sums, scales.clone(), rows, at),
            2 | 4 => add_tile::<N, 2>(sums, scales.clone(), rows, at),
            _ => add_tile::<N, 3>(sums, scales.clone(), rows, at),
        };
    }
}

/// The same for `WIDTH` vectors of each row, from the one `at` on. Returns that width.
#[inline(always)]
fn add_tile<const N: usize, const WIDTH: usize>(
    sums: &mut [[f32; N]; BLOCK],
    scales: impl Iterator<Item = [f32; BLOCK]>,
    rows: &[[f32; N]],
    at: usize,
) -> usize {
    let load =
        |row: &[f32; N]| -> [f32x8; WIDTH] { from_fn(|i| f32x8::from_array(row.as_chunks().0[at + i])) };
    let mut tile: [_; BLOCK] = from_fn(|i| load(&sums[i]));
    for (scales, row) in scales.zip(rows) {
        let row = load(row);
        for (tile, scale) in tile.iter_mut().zip(scales) {
            *tile = from_fn(|i| f32x8::splat(scale).mul_add(row[i], tile[i]));
        }
    }
    for (sums, tile) in sums.iter_mut().zip(tile) {
        sums.as_chunks_mut().0[at..at + WIDTH].copy_from_slice(&tile.map(f32x8::to_array));
    }
    WIDTH
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_backward_pass_gives_the_differences_of_the_forward_pass() {
        const LAYER: Layer<8, 40> = Layer { start: 5 };
        // Small whole numbers, so that a step of 1 gives the derivative exactly.
        let weights: [f32; LAYER.end()] = from_fn(|n| (n * 7 % 11) as f32 - 5.0);
        let inputs: [f32; 8 * BLOCK] = from_fn(|n| (n * 3 % 7) as f32 - 2.0);
        let slopes: [[f32; 40]; BLOCK] = from_fn(|row| from_fn(|n| ((n + row) % 5) as f32 - 1.0));
        let loss = |weights: [f32; _], inputs: [f32; _]| {
            let mut outputs = [[0.0; 40]; BLOCK];
            LAYER.forward(&weights, inputs.as_chunks().0, &mut outputs);
            outputs.iter().zip(&slopes).map(|(outputs, slopes)| dot(outputs, slopes)).sum::<f32>()
        };
        let base = loss(weights, inputs);

        let (mut gradient, mut input_slopes) = ([0.0; LAYER.end()], [[0.0; 8]; BLOCK]);
        LAYER.accumulate(&mut gradient, inputs.as_chunks().0, &slopes);
        multiply(&slopes, &LAYER.transposed(&weights), &mut input_slopes);
        assert_eq!(gradient, from_fn(|n| loss(raised(weights, n), inputs) - base));
        assert_eq!(
            input_slopes.as_flattened(),
            from_fn::<_, 32, _>(|n| loss(weights, raised(inputs, n)) - base)
        );
    }

    fn raised<const N: usize>(mut values: [f32; N], index: usize) -> [f32; N] {
        values[index] += 1.0;
        values
    }
}
