//! Gradient descent on the network, with its weights rounded as they will ship.

use std::array;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use plyground::internals::konane::net::network::*;
use plyground::internals::konane::net::window::Window;
use plyground::internals::random::{Random, scramble};
use plyground::internals::score::logistic;
use wide::{f32x8, i32x8};

const MAX_WEIGHT: f32 = 127.0 * QUANTUM;
const WEIGHT_DECAY: f32 = 0.02;

/// A position as the network sees it, and the chance that its mover wins.
pub struct Sample {
    /// In canonical form.
    pub windows: Box<[Window]>,
    pub counts: [i16; COUNTS],
    pub target: f32,
}

/// A window of the batch. It is read, and corrected, once for all the samples that show it.
struct Shared {
    window: Window,
    reading: Reading,
    slope: f32x8,
}

/// Adam, on the cross-entropy between the network's verdicts and their targets.
pub struct Learner {
    exact: Box<Weights>,
    rounded: Box<Weights>,
    gradient: Box<Weights>,
    momentum: Box<Weights>,
    variance: Box<Weights>,
    shared: Vec<Shared>,
    places: HashMap<Window, usize, BuildHasherDefault<Scrambler>>,
}

impl Learner {
    pub fn new(random: &mut Random) -> Self {
        let zeros = Box::new([0.0; WEIGHTS]);
        let exact = Box::new(array::from_fn(|_| 0.4 * (random.unit() - 0.5)));
        Self {
            rounded: Box::new(exact.map(round)),
            exact,
            gradient: zeros.clone(),
            momentum: zeros.clone(),
            variance: zeros,
            shared: Vec::new(),
            places: HashMap::default(),
        }
    }

    pub fn bytes(&self) -> [u8; WEIGHTS] {
        self.rounded.map(|weight| (weight / QUANTUM) as i8 as u8)
    }

    /// Takes one step, and returns the mean squared error before it.
    pub fn learn(&mut self, batch: &[&Sample], rate: f32) -> f32 {
        self.shared.clear();
        self.places.clear();
        let mut places = Vec::new();
        let mut error = 0.0;
        for sample in batch {
            places.clear();
            places.extend(sample.windows.iter().map(|&window| self.place_of(window)));
            error += self.correct_verdict(sample, &places).powi(2);
        }
        self.correct_readings();
        self.descend(rate);
        error / batch.len() as f32
    }

    fn place_of(&mut self, window: Window) -> usize {
        *self.places.entry(window).or_insert_with(|| {
            self.shared.push(Shared {
                window,
                reading: Reading::new(&self.rounded, window),
                slope: f32x8::ZERO,
            });
            self.shared.len() - 1
        })
    }

    /// Carries a sample's error back as far as the traits of its windows, and returns it.
    fn correct_verdict(&mut self, sample: &Sample, places: &[usize]) -> f32 {
        let mut pool = Pool::EMPTY;
        for &place in places {
            pool.add(self.shared[place].reading.traits);
        }
        let Verdict { summary, themes, spread, logit } = Verdict::new(&self.rounded, &pool, sample.counts);
        let error = logistic(logit) - sample.target;

        let lead_slope = error * LOGIT_SCALE / spread.sqrt();
        add_scaled(&mut rows_mut(TO_LEAD, &mut self.gradient)[0], lead_slope, &themes);
        let mut theme_slopes = TO_LEAD.rows(&self.rounded)[0].map(|weight| weight * lead_slope);
        theme_slopes[0] -= error * logit / (2.0 * spread) * themes[0].signum();
        let theme_slopes = gated(theme_slopes, &themes.map(f32::abs));
        let slopes = self.back_through(TO_THEMES, &summary, &theme_slopes);

        let by_part = slopes.as_chunks().0;
        let (of_sum, of_max) = (f32x8::from_array(by_part[0]) * SUM_SCALE, f32x8::from_array(by_part[1]));
        for &place in places {
            let Shared { reading, slope, .. } = &mut self.shared[place];
            // A true lane is -1.
            let is_max = i32x8::from_i16x8(reading.traits.quanta().simd_eq(pool.max));
            *slope += of_sum - of_max * is_max.round_float();
        }
        error
    }

    /// Adds to a layer's gradient, and turns the slopes at its outputs into those at its inputs.
    fn back_through<const I: usize, const O: usize>(
        &mut self,
        layer: Layer<I, O>,
        inputs: &[f32; I],
        slopes: &[f32; O],
    ) -> [f32; I] {
        for (row, &input) in rows_mut(layer, &mut self.gradient).iter_mut().zip(inputs.iter().chain(&[1.0])) {
            add_scaled(row, input, slopes);
        }
        let rows = layer.rows(&self.rounded);
        array::from_fn(|i| dot(&rows[i], slopes))
    }

    /// Nearly all the time goes here, so it skips inactive units and uses transposed weights.
    fn correct_readings(&mut self) {
        let (from_traits, from_motifs) =
            (transposed(TO_TRAITS, &self.rounded), transposed(TO_MOTIFS, &self.rounded));
        for Shared { window, reading, slope } in &self.shared {
            // A trait at its limit can only be pulled back.
            let (quanta, slope) = (reading.traits.quanta().to_array(), slope.to_array());
            let stuck = |i: usize| quanta[i].abs() == MAX_TRAIT && f32::from(quanta[i]) * slope[i] < 0.0;
            let trait_slopes = array::from_fn(|i| if stuck(i) { 0.0 } else { slope[i] });
            accumulate(TO_TRAITS, &mut self.gradient, &reading.motifs, &trait_slopes);

            let mut sums = [0.0; MOTIFS];
            (0..TRAITS).for_each(|i| add_scaled(&mut sums, trait_slopes[i], &from_traits[i]));
            let motif_slopes = gated(sums, &reading.motifs);
            accumulate(TO_MOTIFS, &mut self.gradient, &reading.shapes, &motif_slopes);

            let mut sums = [0.0; SHAPES];
            for_each_active(&reading.motifs, |i| add_scaled(&mut sums, motif_slopes[i], &from_motifs[i]));
            let shape_slopes = gated(sums, &reading.shapes);
            let rows = rows_mut(TO_SHAPES, &mut self.gradient);
            window.for_each_input(|i| add_scaled(&mut rows[i], 1.0, &shape_slopes));
        }
    }

    fn descend(&mut self, rate: f32) {
        for i in 0..WEIGHTS {
            let slope = std::mem::take(&mut self.gradient[i]);
            // The tiny terms keep idle weights away from subnormal numbers, which are slow.
            self.momentum[i] = 0.9 * self.momentum[i] + 0.1 * slope + 1e-20;
            self.variance[i] = 0.99 * self.variance[i] + 0.01 * slope * slope + 1e-12;
            let step = self.momentum[i] / self.variance[i].sqrt() + WEIGHT_DECAY * self.exact[i];
            self.exact[i] = (self.exact[i] - rate * step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            self.rounded[i] = round(self.exact[i]);
        }
    }
}

fn round(weight: f32) -> f32 {
    (weight / QUANTUM).round_ties_even() * QUANTUM
}

fn rows_mut<const I: usize, const O: usize>(layer: Layer<I, O>, weights: &mut Weights) -> &mut [[f32; O]] {
    weights[layer.start..layer.end()].as_chunks_mut().0
}

fn transposed<const I: usize, const O: usize>(layer: Layer<I, O>, weights: &Weights) -> [[f32; I]; O] {
    array::from_fn(|output| array::from_fn(|input| layer.rows(weights)[input][output]))
}

/// Adds to the gradient of a layer whose inputs are rectified.
#[inline(always)]
fn accumulate<const I: usize, const O: usize>(
    layer: Layer<I, O>,
    gradient: &mut Weights,
    inputs: &[f32; I],
    slopes: &[f32; O],
) {
    let rows = rows_mut(layer, gradient);
    for_each_active(inputs, |i| add_scaled(&mut rows[i], inputs[i], slopes));
    add_scaled(&mut rows[I], 1.0, slopes);
}

/// A hasher for keys of one word.
#[derive(Default)]
struct Scrambler(u64);

impl Hasher for Scrambler {
    fn write(&mut self, _bytes: &[u8]) {
        unreachable!("a window hashes as one word");
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = scramble(word);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
