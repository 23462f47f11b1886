//! Float maths that rounds alike on every platform, as that of the standard library does not.

/// The logistic function, by arithmetic that rounds alike on every platform, as `exp` does not.
pub fn logistic(x: f32) -> f32 {
    // e^-x is (e^(-x/256))^256, and three terms of the series are plenty for so small a power.
    let t = -x.clamp(-16.0, 16.0) / 256.0;
    let power = (0..8).fold(1.0 + t + t * t / 2.0, |power, _| power * power);
    1.0 / (1.0 + power)
}

/// A float's exponent and fraction, read as one number, are nearly its logarithm. Between two powers
/// of two they fall short by a bow of this height, which [`exp2`] and [`log2`] make up to within 1%.
const BOW: f32 = 0.344;
const FRACTIONS: f32 = (1 << 23) as f32;

/// Two to a `power` from 0 to 100, rounded alike on every platform.
pub fn exp2(power: f32) -> f32 {
    let power = power.clamp(0.0, 100.0);
    f32::from_bits(((power + 127.0 - BOW * power.fract() * (1.0 - power.fract())) * FRACTIONS) as u32)
}

/// The base-2 logarithm of a `size` from 1 up, rounded alike on every platform.
pub fn log2(size: f32) -> f32 {
    let power = size.to_bits() as f32 / FRACTIONS - 127.0;
    power + BOW * power.fract() * (1.0 - power.fract())
}
