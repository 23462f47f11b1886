//! Adam, with the loss taken at the rounded weights that the engine will use.

use plyground::internals::core::Random;
use plyground::internals::games::mnk::threats::ThreatBoard;

use crate::lesson::Lesson;
use crate::model::{self, Batch, WEIGHTS, resolution};

const BATCH: usize = 256;
const DECAY: f32 = 0.04;

pub struct Optimiser {
    board: ThreatBoard,
    weights: Vec<f32>,
    resolutions: Vec<f32>,
    /// The running means of each weight's slope and of its square.
    moments: Vec<(f32, f32)>,
}

impl Optimiser {
    pub fn new(board: ThreatBoard, random: &mut Random) -> Self {
        let weights = model::initial(&board, || random.unit());
        let resolutions = (0..WEIGHTS).map(resolution).collect();
        Self { board, weights, resolutions, moments: vec![(0.0, 1.0); WEIGHTS] }
    }

    /// Goes on from `bytes`, as [`Optimiser::bytes`] gives them.
    pub fn adopt(&mut self, bytes: &[u8]) {
        let widen = |(&byte, parts): (&u8, &f32)| f32::from(byte as i8) / parts;
        self.weights = bytes.iter().zip(&self.resolutions).map(widen).collect();
    }

    /// The weights as the engine reads them.
    pub fn bytes(&self) -> Vec<u8> {
        let round = |(weight, parts): (&f32, &f32)| (weight * parts).round_ties_even() as i8 as u8;
        self.weights.iter().zip(&self.resolutions).map(round).collect()
    }

    fn rounded(&self) -> Vec<f32> {
        let round = |(weight, parts): (&f32, &f32)| (weight * parts).round_ties_even() / parts;
        self.weights.iter().zip(&self.resolutions).map(round).collect()
    }

    /// The value's root mean square error on `lessons`, and the mean surprise at their best moves.
    pub fn examine(&mut self, lessons: &[Lesson]) -> [f32; 2] {
        let weights = self.rounded();
        let mut batch = Batch::new(&weights, &mut self.board);
        lessons.iter().for_each(|lesson| batch.learn(lesson));
        let moves = lessons.iter().filter(|lesson| lesson.best.is_some()).count();
        [(batch.marks[0] / lessons.len() as f32).sqrt(), batch.marks[1] / moves as f32]
    }

    /// Learns from `count` draws of `lessons`, at a rate that falls from `rate` to nothing.
    pub fn train(&mut self, lessons: &[Lesson], count: usize, rate: f32, random: &mut Random) {
        let steps = count / BATCH;
        for step in 0..steps {
            let weights = self.rounded();
            let mut batch = Batch::new(&weights, &mut self.board);
            (0..BATCH).for_each(|_| batch.learn(&lessons[random.below(lessons.len())]));
            let gradient = batch.gradient();
            self.step(&gradient, rate * (steps - step) as f32 / steps as f32);
        }
    }

    fn step(&mut self, gradient: &[f32], rate: f32) {
        let state = self.weights.iter_mut().zip(&mut self.moments).zip(&self.resolutions);
        for (((weight, (mean, square)), parts), slope) in state.zip(gradient) {
            // The tiny terms keep the moments of an unused weight from turning subnormal, and slow.
            *mean += 0.1 * (slope + 1e-20 - *mean);
            *square += 0.005 * (slope * slope + 1e-4 - *square);
            *weight -= rate * (*mean / square.sqrt() + DECAY * *weight);
            *weight = weight.max(-127.0 / parts).min(127.0 / parts);
        }
    }
}
