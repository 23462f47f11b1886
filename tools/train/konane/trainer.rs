//! Gradient descent on the network, by Muon.

use std::array::from_fn;

use plyground::internals::core::Random;
use plyground::internals::games::konane::eval::network::*;

use super::batch::{Batch, Batcher, Position};
use super::loss::Errors;
use super::reader::{MESSAGE_LAYER, MOTIF_LAYER, Readings, SHAPE_LAYER};
use super::sample::Sample;
use crate::shared::layer::{BLOCK, Layer, add_scaled, dot, gate, multiply};
use crate::shared::muon::{Muon, orthogonalise};
use crate::shared::quantised::Quantised;

const THEME_LAYER: Layer<SUMMARY, THEMES> = Layer { start: TO_THEMES };
/// A row for each output.
const OUTPUT_ROWS: Layer<{ OUTPUTS - 1 }, THEMES> = Layer { start: TO_OUTPUTS };

const BATCH: usize = 8192;
const WEIGHT_DECAY: f32 = 0.02;

pub fn random_weights(random: &mut Random) -> Vec<u8> {
    (0..WEIGHTS).map(|_| (random.below(25) as i8 - 12) as u8).collect()
}

pub struct Trainer {
    pub weights: Quantised,
    optimiser: Muon,
    gradient: Vec<f32>,
    batcher: Batcher,
    batch: Batch,
    readings: Readings,
    /// The sums of the messages to each patch of the batch.
    totals: Vec<[i16; TRAITS]>,
}

/// Where a trait's sum lies in the summary: the engine puts the even ones first.
const fn summary_place(index: usize) -> usize {
    index / 2 + index % 2 * TRAITS / 2
}

fn traits(totals: &[i16; TRAITS]) -> [i16; TRAITS] {
    totals.map(|total| total.clamp(MIN_TRAIT.into(), i8::MAX.into()))
}

fn maxima(totals: &[[i16; TRAITS]]) -> [i16; TRAITS] {
    traits(&totals.iter().fold([i16::MIN; TRAITS], |most, totals| from_fn(|i| most[i].max(totals[i]))))
}

impl Trainer {
    pub fn new(bytes: &[u8]) -> Self {
        let mut weights = Quantised::new(vec![0.0; WEIGHTS], |_| 1.0 / WEIGHT_UNIT as f32);
        weights.load(bytes);
        Self {
            weights,
            optimiser: Muon::new(WEIGHTS),
            gradient: vec![0.0; WEIGHTS],
            batcher: Batcher::new(),
            batch: Batch::default(),
            readings: Readings::default(),
            totals: Vec::new(),
        }
    }

    /// Learns from so many `draws` of the `samples`, at a rate that falls evenly between two `rates`.
    pub fn train(
        &mut self,
        samples: &[Sample],
        draws: usize,
        rates: [f32; 2],
        random: &mut Random,
    ) -> Errors {
        let (steps, size, mut errors) = (draws.div_ceil(BATCH), draws.min(BATCH), Errors::default());
        for step in 0..steps {
            let mut drawn = Vec::from_iter((0..size).map(|_| samples[random.below(samples.len())]));
            // This also fetches them all from memory at once.
            drawn.sort_by_cached_key(|sample| sample.grid().area());
            let weights = self.weights.rounded();
            self.pass(&weights, &drawn, |outputs, position| errors.slopes(outputs, position.target));
            self.readings.backward(&weights, &self.batch.windows, &mut self.gradient);
            self.descend(rates[0] + (rates[1] - rates[0]) * step as f32 / steps as f32);
        }
        errors
    }

    /// The errors on an even spread of the `samples`.
    pub fn validate(&mut self, samples: &[Sample]) -> Errors {
        let samples = Vec::from_iter(samples.iter().copied().step_by(samples.len().div_ceil(8 * BATCH)));
        let mut errors = Errors::default();
        for (outputs, sample) in self.outputs(&samples).into_iter().zip(samples) {
            errors.slopes(outputs, sample.target());
        }
        errors
    }

    /// The outputs for `samples`. It learns nothing from them.
    pub fn outputs(&mut self, samples: &[Sample]) -> Vec<[f32; OUTPUTS]> {
        let (weights, mut all) = (self.weights.rounded(), Vec::new());
        for samples in samples.chunks(BATCH) {
            self.pass(&weights, samples, |outputs, _| {
                all.push(outputs);
                [0.0; OUTPUTS]
            });
        }
        all
    }

    /// Goes forward, asks for the `slopes` at each position's outputs, and carries them back as far as
    /// the messages.
    fn pass(
        &mut self,
        weights: &[f32],
        samples: &[Sample],
        mut slopes: impl FnMut([f32; OUTPUTS], &Position) -> [f32; OUTPUTS],
    ) {
        self.batcher.fill(&mut self.batch, samples);
        self.readings.forward(weights, &self.batch.windows);
        let summaries = self.summarise();
        let mut themes = vec![[0.0; THEMES]; summaries.len()];
        let mut theme_slopes = themes.clone();
        THEME_LAYER.forward(weights, &summaries, &mut themes);
        let (rows, gradient) = (OUTPUT_ROWS.rows(weights), OUTPUT_ROWS.rows_mut(&mut self.gradient));
        for ((position, themes), theme_slopes) in
            self.batch.positions.iter().zip(&mut themes).zip(&mut theme_slopes)
        {
            themes[LINEAR_THEMES..].iter_mut().for_each(|theme| *theme = theme.max(0.0));
            for (i, slope) in slopes(from_fn(|i| dot(themes, &rows[i])), position).into_iter().enumerate() {
                add_scaled(&mut gradient[i], slope, themes);
                add_scaled(theme_slopes, slope, &rows[i]);
            }
            gate(&mut theme_slopes[LINEAR_THEMES..], &themes[LINEAR_THEMES..]);
        }
        THEME_LAYER.accumulate(&mut self.gradient, &summaries, &theme_slopes);
        let mut summary_slopes = vec![[0.0; SUMMARY]; summaries.len()];
        multiply(&theme_slopes, &THEME_LAYER.transposed(weights), &mut summary_slopes);
        self.back_through_patches(&summary_slopes);
    }

    fn summarise(&mut self) -> Vec<[f32; SUMMARY]> {
        let messages = self.readings.messages.as_flattened().as_chunks::<TRAITS>().0;
        let add = |sums: [i16; TRAITS], &at: &u32| {
            let message = &messages[at as usize];
            from_fn(|i| sums[i] + i16::from(message[i]))
        };
        self.totals.clear();
        self.totals.extend(self.batch.patches.iter().map(|patch| patch.iter().fold([0; TRAITS], add)));
        let mut summaries = vec![[0.0; SUMMARY]; self.batch.positions.len().next_multiple_of(BLOCK)];
        for (position, summary) in self.batch.positions.iter().zip(&mut summaries) {
            let totals = &self.totals[position.patches.clone()];
            let sums =
                totals.iter().map(traits).fold([0; TRAITS], |sums, traits| from_fn(|i| sums[i] + traits[i]));
            let scaled = |value: i16, part: usize| f32::from(value * GAINS[part]) / UNIT as f32;
            for (i, (sum, max)) in sums.into_iter().zip(maxima(totals)).enumerate() {
                (summary[summary_place(i)], summary[TRAITS + summary_place(i)]) =
                    (scaled(sum, 0), scaled(max, 1));
            }
            summary[2 * TRAITS..].copy_from_slice(&position.counts.map(|count| scaled(count, 2)));
        }
        summaries
    }

    fn back_through_patches(&mut self, summary_slopes: &[[f32; SUMMARY]]) {
        let message_slopes = self.readings.slopes.as_flattened_mut().as_chunks_mut::<TRAITS>().0;
        for (position, slopes) in self.batch.positions.iter().zip(summary_slopes) {
            let [of_sum, of_max]: [[f32; TRAITS]; 2] = [0, 1].map(|part| {
                let gain = f32::from(GAINS[part]) * MESSAGE_UNIT as f32 / UNIT as f32;
                from_fn(|i| slopes[part * TRAITS + summary_place(i)] * gain)
            });
            let totals = &self.totals[position.patches.clone()];
            let maxima = maxima(totals);
            for (patch, totals) in self.batch.patches[position.patches.clone()].iter().zip(totals) {
                let slopes = from_fn(|i| {
                    let slope = of_sum[i] + if totals[i] >= maxima[i] { of_max[i] } else { 0.0 };
                    // A trait at its upper limit can only be pulled back.
                    let is_free =
                        (totals[i] > MIN_TRAIT.into()) & ((totals[i] < i8::MAX.into()) | (slope > 0.0));
                    if is_free { slope } else { 0.0 }
                });
                patch.iter().for_each(|&at| add_scaled(&mut message_slopes[at as usize], 1.0, &slopes));
            }
        }
    }

    /// Moves each weight by about `rate`, against the gradient, which is used up.
    fn descend(&mut self, rate: f32) {
        let gradient = &mut self.gradient[..];
        self.optimiser.add_momentum(gradient);
        orthogonalise(SHAPE_LAYER.rows_mut(gradient));
        orthogonalise(MOTIF_LAYER.rows_mut(gradient));
        orthogonalise(MESSAGE_LAYER.rows_mut(gradient));
        orthogonalise(THEME_LAYER.rows_mut(gradient));
        orthogonalise(OUTPUT_ROWS.rows_mut(gradient));
        self.weights.descend(gradient, rate, WEIGHT_DECAY);
        gradient.fill(0.0);
    }
}
