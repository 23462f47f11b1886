//! Dense layers in a flat list of weights, and the way back through them. A slope is a derivative of the loss.

use std::array::from_fn;

// The engine's own layout and vector arithmetic, which round alike on every platform.
pub use plyground::internals::games::konane::eval::network::{Layer, add_scaled, dot};

/// A row for each input, and then the biases.
#[inline(always)]
pub fn rows<const I: usize, const O: usize>(layer: Layer<I, O>, weights: &[f32]) -> &[[f32; O]] {
    weights[layer.start..layer.end()].as_chunks().0
}

#[inline(always)]
pub fn rows_mut<const I: usize, const O: usize>(layer: Layer<I, O>, weights: &mut [f32]) -> &mut [[f32; O]] {
    weights[layer.start..layer.end()].as_chunks_mut().0
}

/// Adds to the layer's `gradient`, and turns the `slopes` at its outputs into those at its inputs.
pub fn backward<const I: usize, const O: usize>(
    layer: Layer<I, O>,
    weights: &[f32],
    gradient: &mut [f32],
    inputs: &[f32; I],
    slopes: &[f32; O],
) -> [f32; I] {
    for (row, &input) in rows_mut(layer, gradient).iter_mut().zip(inputs.iter().chain(&[1.0])) {
        add_scaled(row, input, slopes);
    }
    let rows = rows(layer, weights);
    from_fn(|input| dot(&rows[input], slopes))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forward<const I: usize, const O: usize>(
        layer: Layer<I, O>,
        weights: &[f32],
        inputs: &[f32; I],
    ) -> [f32; O] {
        let rows = rows(layer, weights);
        let mut outputs = rows[I];
        inputs.iter().zip(rows).for_each(|(&input, row)| add_scaled(&mut outputs, input, row));
        outputs
    }

    #[test]
    fn the_backward_pass_gives_the_differences_of_the_forward_pass() {
        const LAYER: Layer<3, 8> = Layer { start: 5 };
        // Small whole numbers, so that a step of 1 gives the derivative exactly.
        let weights: [f32; LAYER.end()] = from_fn(|n| (n * 7 % 11) as f32 - 5.0);
        let (inputs, slopes) = ([2.0, -1.0, 3.0], from_fn(|n| n as f32 - 2.0));
        let loss = |weights: [f32; _], inputs| dot(&forward(LAYER, &weights, &inputs), &slopes);
        let base = loss(weights, inputs);

        let mut gradient = [0.0; LAYER.end()];
        let input_slopes = backward(LAYER, &weights, &mut gradient, &inputs, &slopes);
        assert_eq!(gradient, from_fn(|n| loss(raised(weights, n), inputs) - base));
        assert_eq!(input_slopes, from_fn(|n| loss(weights, raised(inputs, n)) - base));
    }

    fn raised<const N: usize>(mut values: [f32; N], index: usize) -> [f32; N] {
        values[index] += 1.0;
        values
    }
}
