//! The network's shape and its forward pass.
//!
//! ```text
//! each 4×4 window → 128 → 80 → a message to each of the four 5×5 patches that hold it
//!
//! each patch: its four messages → 16 traits ─ sum over the board ─┐      ┌→ lead / √spread
//!                                           └ max over the board ─┼→ 32 ─┼→ fall
//!                                    counts of moves and threats ─┘      └→ effort
//! ```
//!
//! All is in whole numbers up to the last scaling and root, which IEEE 754 rounds exactly. So every
//! platform gets the same result to the last bit.

use std::array;

use wide::bytemuck::{cast, cast_slice};
use wide::{i8x16, i16x8, i32x4, u8x16};

use super::window::Window;
use crate::games::konane::bitboard::{Bits, Stones};

pub const SHAPES: usize = 128;
pub const MOTIFS: usize = 80;
pub const TRAITS: usize = 16;
pub const MESSAGES: usize = 4 * TRAITS;
pub const COUNTS: usize = 8;
pub const SUMMARY: usize = 2 * TRAITS + COUNTS;
pub const THEMES: usize = 32;
/// The first themes are not rectified: they are plain sums over the board.
pub const LINEAR_THEMES: usize = 4;
/// The lead, its spread, the fall and the effort.
pub const OUTPUTS: usize = 4;

/// A weight is a byte, of which this many make 1.
pub const WEIGHT_UNIT: i32 = 64;
/// The same for motifs, the summary and themes, which have two bytes.
pub const UNIT: i32 = 256;
/// The same for messages and traits.
pub const MESSAGE_UNIT: i32 = 16;
/// Two messages add up within a byte.
pub const MAX_MESSAGE: i32 = 63;
/// A trait is its patch's messages added up, and no less than this.
pub const MIN_TRAIT: i8 = -16;
/// What a trait's sum, its maximum and a count are multiplied by, to bring them to a like size.
pub const GAINS: [i16; 3] = [1, 4, 64];

/// Where each layer starts among the weights: a row for each input, and a last row of biases.
/// Shapes have no row of biases, and each output is a row that weighs the themes.
pub const TO_MOTIFS: usize = Window::INPUTS * SHAPES;
pub const TO_MESSAGES: usize = TO_MOTIFS + (SHAPES + 1) * MOTIFS;
pub const TO_THEMES: usize = TO_MESSAGES + (MOTIFS + 1) * MESSAGES;
pub const TO_OUTPUTS: usize = TO_THEMES + (SUMMARY + 1) * THEMES;
pub const WEIGHTS: usize = TO_OUTPUTS + OUTPUTS * THEMES;

/// A layer with four outputs for each of `FOURS`.
struct Dense<const FOURS: usize> {
    /// The rows of two neighbouring inputs, interleaved, so that one instruction weighs both.
    pairs: Vec<[i16x8; FOURS]>,
    biases: [i32x4; FOURS],
}

impl<const FOURS: usize> Dense<FOURS> {
    /// From the `rows` of its inputs, in which `unit` stands for 1, and then of its biases.
    fn new(rows: &[u8], unit: i32) -> Self {
        let (inputs, width) = (rows.len() / (4 * FOURS) - 1, 4 * FOURS);
        let mut layer = Self { pairs: vec![[i16x8::ZERO; FOURS]; inputs / 2], biases: [i32x4::ZERO; FOURS] };
        for (at, &byte) in rows.iter().enumerate() {
            let (input, output, weight) = (at / width, at % width, byte as i8);
            match layer.pairs.get_mut(input / 2) {
                Some(pair) => pair[output / 4].as_mut_array()[output % 4 * 2 + input % 2] = weight.into(),
                None => layer.biases[output / 4].as_mut_array()[output % 4] = i32::from(weight) * unit,
            }
        }
        layer
    }

    #[inline(always)]
    fn sums(&self, inputs: &[i16x8]) -> [i32x4; FOURS] {
        let mut sums = self.biases;
        for (&inputs, rows) in inputs.iter().zip(self.pairs.as_chunks::<4>().0) {
            for (pair, rows) in cast::<_, [i32; 4]>(inputs).into_iter().zip(rows) {
                let pair: i16x8 = cast(i32x4::splat(pair));
                for (sum, &row) in sums.iter_mut().zip(rows) {
                    *sum += pair.dot(row);
                }
            }
        }
        sums
    }
}

/// The `sums` divided by `by`, a power of two, and held within two bytes.
#[inline(always)]
fn narrowed<const EIGHTS: usize>(sums: &[i32x4], by: i32) -> [i16x8; EIGHTS] {
    array::from_fn(|i| {
        i16x8::from_i32x8_saturate(cast([sums[2 * i] >> by.ilog2(), sums[2 * i + 1] >> by.ilog2()]))
    })
}

/// What a window tells a patch, a byte for each trait. They are raised by 128, so that none is zero,
/// and that drops out of the sum of two.
pub type Message = u8x16;

/// The first layers, which read one window.
pub struct Reader {
    to_shapes: Vec<i16>,
    to_motifs: Dense<{ MOTIFS / 4 }>,
    to_messages: Dense<{ MESSAGES / 4 }>,
}

impl Reader {
    pub fn new(weights: &[u8; WEIGHTS]) -> Self {
        Self {
            to_shapes: weights[..TO_MOTIFS].iter().map(|&byte| (byte as i8).into()).collect(),
            to_motifs: Dense::new(&weights[TO_MOTIFS..TO_MESSAGES], WEIGHT_UNIT),
            to_messages: Dense::new(&weights[TO_MESSAGES..TO_THEMES], UNIT),
        }
    }

    /// The messages of `window`, by the corner at which the patch overhangs it.
    pub fn read(&self, window: Window) -> [Message; 4] {
        let (canonical, corners) = window.canonical();
        let mut shapes = [i16x8::ZERO; SHAPES / 8];
        canonical.for_each_input(|input| {
            for (shape, &row) in shapes.iter_mut().zip(self.to_shapes[input * SHAPES..].as_chunks().0) {
                *shape += i16x8::from_array(row);
            }
        });
        shapes.iter_mut().for_each(|shape| *shape = shape.max(i16x8::ZERO));
        let mut motifs: [_; MOTIFS / 8] =
            narrowed(&self.to_motifs.sums(&shapes), WEIGHT_UNIT * WEIGHT_UNIT / UNIT);
        motifs.iter_mut().for_each(|motif| *motif = (*motif).max(i16x8::ZERO));
        let sums = self.to_messages.sums(&motifs);
        let mut messages = [[0; TRAITS]; 4];
        for (message, corner) in messages.iter_mut().zip(corners) {
            const STEP: i32 = UNIT * WEIGHT_UNIT / MESSAGE_UNIT;
            for (byte, &sum) in message.iter_mut().zip(&cast_slice::<_, i32>(&sums)[corner * TRAITS..]) {
                *byte = (((sum + STEP / 2) >> STEP.ilog2()).clamp(-MAX_MESSAGE, MAX_MESSAGE) + 128) as u8;
            }
        }
        cast(messages)
    }
}

/// The traits of many patches. Reserves of moves add up, while the most urgent fight sets the tempo.
#[derive(Clone, Copy)]
pub struct Pool {
    /// A board has at most 256 patches, so these cannot overflow.
    sums: [i16x8; 2],
    max: i8x16,
}

/// The even bytes and the odd ones, which are quicker to widen than the first and last eight.
#[inline(always)]
fn widened(bytes: i8x16) -> [i16x8; 2] {
    let pairs: i16x8 = cast(bytes);
    [(pairs << 8) >> 8, pairs >> 8]
}

impl Pool {
    pub const EMPTY: Pool = Pool { sums: [i16x8::ZERO; 2], max: i8x16::MIN };

    #[inline(always)]
    pub fn add(&mut self, [a, b, c, d]: [Message; 4]) {
        let traits = cast::<_, i8x16>(a + b).saturating_add(cast(c + d)).max(i8x16::splat(MIN_TRAIT));
        let [even, odd] = widened(traits);
        (self.sums, self.max) = ([self.sums[0] + even, self.sums[1] + odd], self.max.max(traits));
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
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// The log of the odds that the side to move wins.
    pub logit: f32,
    /// By how much a search may well lower that: it does so by more about once in seven times.
    pub fall: f32,
    /// If the side to move loses, the base-2 logarithm of the size of the smallest tree to prove it.
    pub effort: f32,
}

impl Judgement {
    /// Independent fights add their variances, so the same lead means less on a busier board.
    #[inline(always)]
    pub fn new([lead, spread, fall, effort]: [f32; OUTPUTS]) -> Self {
        Self { logit: lead / (1.0 + spread.abs()).sqrt(), fall, effort }
    }
}

/// The last layers, which run for every position.
pub struct Head {
    to_themes: Dense<{ THEMES / 4 }>,
    to_outputs: Dense<1>,
}

impl Head {
    pub fn new(weights: &[u8; WEIGHTS]) -> Self {
        let mut rows = [0; (THEMES + 1) * OUTPUTS];
        for (at, &byte) in weights[TO_OUTPUTS..].iter().enumerate() {
            rows[at % THEMES * OUTPUTS + at / THEMES] = byte;
        }
        Self {
            to_themes: Dense::new(&weights[TO_THEMES..TO_OUTPUTS], UNIT),
            to_outputs: Dense::new(&rows, UNIT),
        }
    }

    #[inline(always)]
    pub fn judge(&self, pool: &Pool, counts: [i16; COUNTS]) -> Judgement {
        let [sums, maxima] =
            [pool.sums.map(|sum| sum * GAINS[0]), widened(pool.max).map(|max| max * GAINS[1])];
        let summary = [sums[0], sums[1], maxima[0], maxima[1], i16x8::from_array(counts) * GAINS[2]];
        let mut sums = self.to_themes.sums(&summary);
        for sum in &mut sums[LINEAR_THEMES / 4..] {
            *sum = sum.max(i32x4::ZERO);
        }
        let [outputs] = self.to_outputs.sums(&narrowed::<{ THEMES / 8 }>(&sums, WEIGHT_UNIT));
        Judgement::new((outputs.round_float() * (1.0 / (UNIT * WEIGHT_UNIT) as f32)).to_array())
    }
}
