//! Gradient descent on the net, by Adam.

use plyground::internals::core::Random;
use plyground::internals::games::mnk::threats::ThreatBoard;

use super::model::{self, Batch, WEIGHTS};
use super::sample::Sample;
use crate::shared::adam::Adam;
use crate::shared::quantised::Quantised;

const BATCH: usize = 256;
const WEIGHT_DECAY: f32 = 0.04;

pub struct Trainer {
    pub weights: Quantised,
    optimiser: Adam,
    board: ThreatBoard,
}

impl Trainer {
    pub fn new(board: ThreatBoard, random: &mut Random) -> Self {
        let weights = Quantised::new(model::initial(&board, || random.unit()), model::quantum);
        Self { weights, optimiser: Adam::new(WEIGHTS), board }
    }

    /// The value's root mean square error on `samples`, and the mean surprise at their best moves.
    pub fn validate(&mut self, samples: &[Sample]) -> [f32; 2] {
        let weights = self.weights.rounded();
        let mut batch = Batch::new(&weights, &mut self.board);
        samples.iter().for_each(|sample| batch.learn(sample));
        let moves = samples.iter().filter(|sample| sample.best.is_some()).count();
        [(batch.losses[0] / samples.len() as f32).sqrt(), batch.losses[1] / moves as f32]
    }

    /// Learns from `count` draws of `samples`, at a rate that falls from `rate` to nothing.
    pub fn train(&mut self, samples: &[Sample], count: usize, rate: f32, random: &mut Random) {
        let steps = count / BATCH;
        for step in 0..steps {
            let weights = self.weights.rounded();
            let mut batch = Batch::new(&weights, &mut self.board);
            (0..BATCH).for_each(|_| batch.learn(&samples[random.below(samples.len())]));
            let mut gradient = batch.gradient();
            self.optimiser.direct(&mut gradient);
            self.weights.descend(&gradient, rate * (steps - step) as f32 / steps as f32, WEIGHT_DECAY);
        }
    }
}
