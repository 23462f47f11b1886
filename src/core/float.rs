//! Exponentials and logarithms that round alike on every platform, as the standard ones do not.
//!
//! Most rest on one fact: a float's exponent and fraction, read as one whole number, are nearly its
//! base-2 logarithm, scaled and shifted. Between two powers of two that falls short by a bow, which
//! the rough functions leave in, and the others make up to within 1%.

use std::f32::consts::LOG2_E;

const FRACTIONS: f32 = (1 << 23) as f32;
const BITS_OF_ONE: i32 = 1.0_f32.to_bits() as i32;

/// How far the rough logarithm falls short at `power`.
fn bow(power: f32) -> f32 {
    0.344 * power.fract() * (1.0 - power.fract())
}

/// The float whose exponent, with its bias of 127, is about `exponent`.
fn from_exponent(exponent: f32) -> f32 {
    f32::from_bits((exponent * FRACTIONS) as u32)
}

/// Two to a `power` from 0 to 100.
pub fn exp2(power: f32) -> f32 {
    let power = power.clamp(0.0, 100.0);
    from_exponent(power + 127.0 - bow(power))
}

/// The base-2 logarithm of a `size` from 1 up.
pub fn log2(size: f32) -> f32 {
    let power = size.to_bits() as f32 / FRACTIONS - 127.0;
    power + bow(power)
}

/// `e^x` within 7%, for `x` from -20 to 20.
pub fn rough_exp(x: f32) -> f32 {
    from_exponent(x.clamp(-20.0, 20.0) * LOG2_E + 127.0)
}

/// Logarithms in whole numbers count this many to a factor of e.
pub const LOG_UNIT: i32 = 256;
const BITS_PER_UNIT: i32 = (FRACTIONS * LOG2_E) as i32 / LOG_UNIT;

/// The natural logarithm in [`LOG_UNIT`]s, to within a tenth.
#[inline]
pub fn rough_log(x: f32) -> i32 {
    (x.to_bits() as i32 - BITS_OF_ONE) / BITS_PER_UNIT
}

/// What to take from each of `logits`, in [`LOG_UNIT`]s, to make it the logarithm of a probability.
#[inline]
pub fn log_sum_exp(logits: impl Iterator<Item = i32> + Clone) -> i32 {
    let most = logits.clone().max().unwrap_or(0);
    let exp = |logit: i32| f32::from_bits((BITS_OF_ONE + logit.max(-20 * LOG_UNIT) * BITS_PER_UNIT) as u32);
    most + rough_log(logits.map(|logit| exp(logit - most)).sum())
}

/// The logistic function. People see its results as percentages, so it is finer than the others.
pub fn logistic(x: f32) -> f32 {
    // e^-x is (e^(-x/256))^256, and three terms of the series are plenty for so small a power.
    let t = -x.clamp(-16.0, 16.0) / 256.0;
    let power = (0..8).fold(1.0 + t + t * t / 2.0, |power, _| power * power);
    1.0 / (1.0 + power)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_function_is_as_near_the_standard_one_as_it_says() {
        for x in (0..=2000).map(|n| n as f32 / 100.0) {
            assert!((exp2(x) / x.exp2() - 1.0).abs() < 0.01, "{x}");
            assert!((log2(x.exp2()) - x).abs() < 0.01, "{x}");
            assert!([x, -x].iter().all(|&x| (rough_exp(x) / x.exp() - 1.0).abs() < 0.07), "{x}");
            assert!((rough_log(x.exp()) as f32 / LOG_UNIT as f32 - x).abs() < 0.1, "{x}");
            assert!([x, -x].iter().all(|&x| (logistic(x) - 1.0 / (1.0 + (-x).exp())).abs() < 1e-4), "{x}");
        }
    }
}
