//! Gradient descent on the network, by Muon.

use std::array;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use plyground::internals::core::float::logistic;
use plyground::internals::core::{Random, scramble};
use plyground::internals::games::konane::eval::network::*;
use plyground::internals::games::konane::eval::window::Window;
use wide::{f32x8, i32x8};

use super::sample::{Errors, Sample, Target};
use crate::shared::layer::{backward, rows_mut};
use crate::shared::muon::{Muon, orthogonalise};
use crate::shared::quantised::Quantised;

/// How much an error of effort counts, beside one of chance.
const EFFORT_WEIGHT: f32 = 0.3;
const WEIGHT_DECAY: f32 = 0.02;

/// A window of the batch. It goes forward, and back, once for all the samples that show it.
struct BatchWindow {
    window: Window,
    reading: Reading,
    slope: f32x8,
}

/// Descends on the cross-entropy of chances and the Huber loss of efforts.
pub struct Trainer {
    weights: Quantised,
    optimiser: Muon,
    rounded: Box<Weights>,
    gradient: Box<Weights>,
    windows: Vec<BatchWindow>,
    places: HashMap<Window, usize, BuildHasherDefault<Scrambler>>,
}

impl Trainer {
    pub fn new(random: &mut Random) -> Self {
        let initial = (0..WEIGHTS).map(|_| 0.4 * (random.unit() - 0.5)).collect();
        let weights = Quantised::new(initial, |_| QUANTUM);
        Self {
            rounded: rounded(&weights),
            weights,
            optimiser: Muon::new(WEIGHTS),
            gradient: Box::new([0.0; WEIGHTS]),
            windows: Vec::new(),
            places: HashMap::default(),
        }
    }

    pub fn bytes(&self) -> [u8; WEIGHTS] {
        self.weights.bytes().try_into().expect("there is a byte for each weight")
    }

    /// Takes one step, and adds the errors before it to `errors`.
    pub fn learn(&mut self, batch: &[&Sample], rate: f32, errors: &mut Errors) {
        self.windows.clear();
        self.places.clear();
        let (head, mut places) = (Head::new(&self.rounded), Vec::new());
        for sample in batch {
            places.clear();
            places.extend(sample.windows.iter().map(|&window| self.place_of(window)));
            errors.add(sample.target, self.back_through_head(&head, sample, &places));
        }
        self.back_through_windows();
        self.descend(rate);
    }

    /// Moves each weight by about `rate`, against the gradient, which is used up.
    fn descend(&mut self, rate: f32) {
        let gradient = &mut self.gradient[..];
        self.optimiser.add_momentum(gradient);
        orthogonalise(rows_mut(TO_SHAPES, gradient));
        orthogonalise(rows_mut(TO_MOTIFS, gradient));
        orthogonalise(rows_mut(TO_TRAITS, gradient));
        orthogonalise(rows_mut(TO_THEMES, gradient));
        orthogonalise(rows_mut(TO_LEAD, gradient));
        orthogonalise(rows_mut(TO_EFFORT, gradient));
        self.weights.descend(gradient, rate, WEIGHT_DECAY);
        gradient.fill(0.0);
        self.rounded = rounded(&self.weights);
    }

    fn place_of(&mut self, window: Window) -> usize {
        *self.places.entry(window).or_insert_with(|| {
            self.windows.push(BatchWindow {
                window,
                reading: Reading::new(&self.rounded, window),
                slope: f32x8::ZERO,
            });
            self.windows.len() - 1
        })
    }

    /// Carries a sample's error back as far as the traits of its windows, and returns it.
    fn back_through_head(&mut self, head: &Head, sample: &Sample, places: &[usize]) -> f32 {
        let mut pool = Pool::EMPTY;
        for &place in places {
            pool.add(self.windows[place].reading.traits);
        }
        let HeadOutput { summary, themes, spread, logit, effort } = head.output(&pool, sample.counts);
        let (error, theme_slopes) = match sample.target {
            Target::Chance(chance) => {
                let error = logistic(logit) - chance;
                let mut slopes = self.back_through_row(TO_LEAD, &themes, error * LOGIT_SCALE / spread.sqrt());
                slopes[0] -= error * logit / (2.0 * spread) * themes[0].signum();
                (error, slopes)
            }
            Target::Effort(target) => {
                let slope = (effort - target).clamp(-1.0, 1.0) * EFFORT_WEIGHT * EFFORT_SCALE;
                (effort - target, self.back_through_row(TO_EFFORT, &themes, slope))
            }
        };
        let theme_slopes = gated(theme_slopes, &themes.map(f32::abs));
        let summary = summary.map(|grains| f32::from(grains) * GRAIN);
        let slopes = backward(TO_THEMES, &*self.rounded, &mut *self.gradient, &summary, &theme_slopes);

        let [of_sum, of_max] = [0, 1].map(|part| {
            f32x8::from_array(slopes.as_chunks().0[part]) * (f32::from(GRAINS[part]) * GRAIN / QUANTUM)
        });
        for &place in places {
            let BatchWindow { reading, slope, .. } = &mut self.windows[place];
            // A true lane is -1.
            let is_max = i32x8::from_i16x8(reading.traits.quanta().simd_eq(pool.max));
            *slope += of_sum - of_max * is_max.round_float();
        }
        error
    }

    fn back_through_row(
        &mut self,
        row: Layer<0, THEMES>,
        themes: &[f32; THEMES],
        slope: f32,
    ) -> [f32; THEMES] {
        add_scaled(&mut rows_mut(row, &mut *self.gradient)[0], slope, themes);
        row.rows(&self.rounded)[0].map(|weight| weight * slope)
    }

    /// Nearly all the time goes here, so it skips inactive units and uses transposed weights.
    fn back_through_windows(&mut self) {
        let (from_traits, from_motifs) =
            (transposed(TO_TRAITS, &self.rounded), transposed(TO_MOTIFS, &self.rounded));
        for BatchWindow { window, reading, slope } in &self.windows {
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
            let rows = rows_mut(TO_SHAPES, &mut *self.gradient);
            window.for_each_input(|i| add_scaled(&mut rows[i], 1.0, &shape_slopes));
        }
    }
}

fn rounded(weights: &Quantised) -> Box<Weights> {
    weights.rounded().try_into().expect("no weight is added or lost")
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
