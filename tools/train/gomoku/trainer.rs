//! Gradient descent on the net: by Muon in the dense layers, and by Adam elsewhere.

use std::fs;
use std::path::Path;

use plyground::internals::core::Random;
use plyground::internals::games::mnk::eval::net::{HIDDEN, READING};
use wide::bytemuck::{cast_slice, cast_slice_mut};

use super::game::Game;
use super::layout::{self, LENGTH, QUERY, SUMMARY, TO_HIDDEN};
use super::model::{Losses, Model};
use super::sample::samples;
use super::simd::{Vector, ZERO};
use super::view::{View, Viewer};
use crate::shared::adam::Adam;
use crate::shared::muon::{Muon, orthogonalise};
use crate::shared::quantised::Quantised;

/// Positions are set up this many at a time, which is cheap when several are of one game.
const SHUFFLED: usize = 1 << 14;
/// The share of a game's positions that are taken when it is drawn.
const TAKEN: f32 = 0.15;
const BATCH: usize = 512;
const WARM_UP_STEPS: usize = 40;
const WEIGHT_DECAY: f32 = 0.04;

pub struct Trainer {
    pub weights: Quantised,
    model: Model,
    adam: Adam,
    muon: Muon,
    viewer: Viewer,
}

fn quantised(exact: &[Vector]) -> Quantised {
    Quantised::new(cast_slice(exact).to_vec(), |index| layout::quantum(index / 16))
}

pub fn random_weights(random: &mut Random) -> Vec<u8> {
    quantised(&layout::initial(|| random.unit())).bytes()
}

pub fn read_weights(path: &Path) -> Result<Vec<u8>, String> {
    let weights = fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    match weights.len() {
        count if count == 16 * LENGTH => Ok(weights),
        count => Err(format!("{} has {count} weights, and this net {}", path.display(), 16 * LENGTH)),
    }
}

impl Trainer {
    pub fn new(bytes: &[u8]) -> Self {
        let mut weights = quantised(&vec![ZERO; LENGTH]);
        weights.load(bytes);
        Self {
            weights,
            model: Model::new(),
            adam: Adam::new(16 * LENGTH),
            muon: Muon::new(16 * LENGTH),
            viewer: Viewer::default(),
        }
    }

    /// The weights as the engine has them.
    pub fn rounded(&self) -> Vec<Vector> {
        self.weights.rounded().as_chunks().0.iter().copied().map(Vector::from_array).collect()
    }

    /// The losses on `games`, which changes nothing.
    pub fn validate(&mut self, games: &[Game]) -> Losses {
        self.model.load(self.rounded());
        self.model.losses = Losses::default();
        let mut views = Vec::new();
        for game in games {
            self.viewer.view(game, samples(game), &mut views);
            views.drain(..).for_each(|view| _ = self.model.learn(&view));
        }
        self.model.take_gradient();
        self.model.losses
    }

    /// Learns from `draws` positions of `games`, at a rate that falls from `rate` to nothing.
    pub fn train(&mut self, games: &[Game], draws: usize, rate: f32, random: &mut Random) {
        let (steps, mut views) = (draws / BATCH, Vec::new());
        for step in 0..steps {
            if views.len() < BATCH {
                self.draw(games, &mut views, random);
            }
            self.model.load(self.rounded());
            views.drain(views.len() - BATCH..).for_each(|view| _ = self.model.learn(&view));
            let direction = self.direction();
            let share = ((steps - step) as f32 / steps as f32).min((step + 1) as f32 / WARM_UP_STEPS as f32);
            self.weights.descend(cast_slice(&direction), rate * share, WEIGHT_DECAY);
        }
    }

    fn draw(&mut self, games: &[Game], views: &mut Vec<View>, random: &mut Random) {
        while views.len() < SHUFFLED {
            let game = &games[random.below(games.len())];
            self.viewer.view(game, samples(game).filter(|_| random.unit() < TAKEN), views);
        }
        random.shuffle(views);
    }

    fn direction(&mut self) -> Vec<Vector> {
        let mut direction = self.model.take_gradient();
        let mut evened = direction.clone();
        self.adam.direct(cast_slice_mut(&mut direction));
        for (place, vectors) in direction[..SUMMARY.start].iter_mut().enumerate() {
            *vectors *= Vector::splat(layout::pace(place));
        }
        self.muon.add_momentum(cast_slice_mut(&mut evened));
        orthogonalise::<{ 16 * HIDDEN }>(cast_slice_mut(&mut evened[SUMMARY.all()]).as_chunks_mut().0);
        orthogonalise::<{ 16 * READING }>(cast_slice_mut(&mut evened[QUERY.all()]).as_chunks_mut().0);
        orthogonalise::<{ 16 * HIDDEN }>(cast_slice_mut(&mut evened[TO_HIDDEN.all()]).as_chunks_mut().0);
        direction[SUMMARY.start..TO_HIDDEN.end()].copy_from_slice(&evened[SUMMARY.start..TO_HIDDEN.end()]);
        direction
    }
}
