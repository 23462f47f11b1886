//! A position as the network sees it, with what it should say of it.

use std::fmt;

use plyground::internals::core::Grid;
use plyground::internals::games::konane::bitboard::{Bits, Stones};
use plyground::internals::games::konane::eval::network::{COUNTS, counts};
use plyground::internals::games::konane::eval::window::Window;

#[derive(Clone, Copy)]
pub enum Target {
    /// That the side to move wins.
    Chance(f32),
    /// The base-2 logarithm of the size of the tree that proves its loss.
    Effort(f32),
}

pub struct Sample {
    /// In canonical form.
    pub windows: Box<[Window]>,
    pub counts: [i16; COUNTS],
    pub target: Target,
}

impl Sample {
    pub fn new<B: Bits>(stones: &Stones<B>, grid: Grid, target: Target) -> Self {
        let windows = Window::corners(grid).map(|corner| Window::at(stones, grid, corner).canonical());
        Self { windows: windows.collect(), counts: counts(stones), target }
    }
}

/// For each kind of target, the sum of the squared errors and their number.
#[derive(Default)]
pub struct Errors([(f64, u32); 2]);

impl Errors {
    pub fn add(&mut self, target: Target, error: f32) {
        let (sum, count) = &mut self.0[usize::from(matches!(target, Target::Effort(_)))];
        *sum += f64::from(error * error);
        *count += 1;
    }
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [chance, effort] = self.0.map(|(sum, count)| (sum / f64::from(count)).sqrt());
        write!(f, "typical errors {chance:.5} in chance, {effort:.4} in effort")
    }
}
