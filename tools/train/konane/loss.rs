//! What the network's errors cost: the cross-entropy of chances, a quantile's loss for the fall, and
//! Huber's for the effort.

use std::fmt;

use plyground::internals::core::float::logistic;
use plyground::internals::games::konane::eval::Judgement;
use plyground::internals::games::konane::eval::network::OUTPUTS;

use super::sample::Target;

/// How much the fall and the effort count, beside the chance.
const FALL_WEIGHT: f32 = 0.05;
const EFFORT_WEIGHT: f32 = 0.2;
/// The share of searches that fall by more than the network says.
const SURPRISES: f32 = 0.15;

/// For each kind of target, the sum of the squared errors and their number.
#[derive(Default)]
pub struct Errors([(f64, u32); 2]);

impl Errors {
    /// Counts the error of `outputs`, and returns the slopes of the loss at them.
    pub fn slopes(&mut self, outputs: [f32; OUTPUTS], target: Target) -> [f32; OUTPUTS] {
        let Judgement { logit, fall, effort } = Judgement::new(outputs);
        match target {
            Target::Value { chance, searched } => {
                let (error, spread) = (self.add(0, logistic(logit) - chance), 1.0 + outputs[1].abs());
                // The size of a fall matters only while the game is in doubt.
                let doubt = 4.0 * logistic(logit / 2.0) * logistic(-logit / 2.0);
                let fall_slope = SURPRISES - f32::from(logit - searched > fall);
                let spread_slope = -error * logit / (2.0 * spread) * outputs[1].signum();
                [error / spread.sqrt(), spread_slope, FALL_WEIGHT * doubt * doubt * fall_slope, 0.0]
            }
            Target::Effort(target) => {
                [0.0, 0.0, 0.0, EFFORT_WEIGHT * self.add(1, effort - target).clamp(-1.0, 1.0)]
            }
        }
    }

    fn add(&mut self, kind: usize, error: f32) -> f32 {
        let (sum, count) = &mut self.0[kind];
        (*sum, *count) = (*sum + f64::from(error * error), *count + 1);
        error
    }

    /// The root mean squares of the errors in chance and in effort.
    pub fn typical(&self) -> [f64; 2] {
        self.0.map(|(sum, count)| (sum / f64::from(count)).sqrt())
    }
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [chance, effort] = self.typical();
        write!(f, "typical errors {chance:.5} in chance, {effort:.4} in effort")
    }
}
