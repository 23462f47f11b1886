//! The net's arithmetic, on sixteen whole numbers at a time. It gives the same on every platform.

use std::array::from_fn;

use wide::bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::{i16x8, i16x16, i32x8};

/// A dense layer from `16 * IN` numbers to `16 * OUT`. Weights are in 64ths, and all else in 256ths.
pub struct Dense<const IN: usize, const OUT: usize> {
    /// For each pair of inputs, the pairs of weights into eight outputs at a time.
    weights: Vec<[[i16x16; 2]; OUT]>,
    biases: [[i32x8; 2]; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    /// Reads a row of weights for each input, and then a row of biases in 16ths.
    pub fn read(numbers: &mut &[i8]) -> Self {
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
    pub fn apply(&self, inputs: &[i16x16; IN]) -> [i16x16; OUT] {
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

pub fn read_vectors<const N: usize>(numbers: &mut &[i8]) -> [i16x16; N] {
    let row = take(numbers, 16 * N);
    from_fn(|n| i16x16::from_array(from_fn(|vector| row[16 * n + vector].into())))
}

#[inline]
pub fn relu<const N: usize>(vectors: &[i16x16; N]) -> [i16x16; N] {
    from_fn(|n| vectors[n].max(i16x16::ZERO))
}

#[inline]
pub fn dot<const N: usize>(a: &[i16x16; N], b: &[i16x16; N]) -> i32 {
    (0..N).fold(i32x8::ZERO, |sum, n| sum + a[n].dot(b[n])).reduce_add()
}
