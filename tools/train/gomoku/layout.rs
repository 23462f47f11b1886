//! Where each weight lies, which is the order in which the engine reads them, and how it starts.

use std::array::from_fn;

use plyground::internals::core::Side;
use plyground::internals::games::mnk::eval::context::{ROLES, Role};
use plyground::internals::games::mnk::eval::net::{HIDDEN, POOLS, READING};
use plyground::internals::games::mnk::eval::rows::ROW;
use plyground::internals::games::mnk::threats::ThreatBoard;
use plyground::internals::games::mnk::threats::pattern::{FEATURES, SHAPES};
use plyground::internals::games::mnk::{LineRule, Mnk};

use super::simd::{Dense, Vector, ZERO};

/// The rows of the features come first, and then one for each shape in each role.
pub const BY_ROLE: usize = FEATURES * ROW;
pub const THRESHOLD: usize = BY_ROLE + ROLES * SHAPES * ROW;
pub const SUMMARY: Dense<POOLS, HIDDEN> = Dense { start: THRESHOLD + 1 };
pub const QUERY: Dense<HIDDEN, READING> = Dense { start: SUMMARY.end() };
pub const TO_HIDDEN: Dense<HIDDEN, HIDDEN> = Dense { start: QUERY.end() };
pub const VALUE: usize = TO_HIDDEN.end();
pub const DRAW: usize = VALUE + HIDDEN;
pub const DOWNSIDE: usize = DRAW + HIDDEN;
/// In vectors, as are all places here.
pub const LENGTH: usize = DOWNSIDE + HIDDEN;

/// What 1 in a byte of the vectors at `place` stands for.
pub fn quantum(place: usize) -> f32 {
    let is_bias =
        [SUMMARY.biases(), QUERY.biases(), TO_HIDDEN.biases()].iter().any(|range| range.contains(&place));
    if is_bias { 1.0 / 16.0 } else { 1.0 / 64.0 }
}

/// Whether the vectors at `place` are of a role's row for dead or quiet lines. Nearly every cell sums
/// several of those, so they must start at zero and move slowly.
fn is_background(place: usize) -> bool {
    (BY_ROLE..THRESHOLD).contains(&place) && (place - BY_ROLE) / ROW % SHAPES < 2
}

/// How fast the vectors of a row at `place` learn, beside those of the dense layers.
pub fn pace(place: usize) -> f32 {
    match place {
        _ if is_background(place) => 0.25,
        ..BY_ROLE => 2.0,
        _ => 1.0,
    }
}

/// Small random weights, alike for all roles.
pub fn initial(mut unit: impl FnMut() -> f32) -> Vec<Vector> {
    let mut weights = Vec::new();
    for place in 0..LENGTH {
        let mut spread = |width: f32| Vector::from_array(from_fn(|_| (unit() - 0.5) * width));
        weights.push(match place {
            _ if place < BY_ROLE => spread(0.04),
            _ if is_background(place) => ZERO,
            _ if place < BY_ROLE + SHAPES * ROW => spread(0.4),
            _ if place < THRESHOLD => weights[place - SHAPES * ROW],
            _ if place < SUMMARY.start => Vector::splat(0.3),
            _ if QUERY.all().contains(&place) => spread(0.05),
            _ => spread(0.3),
        });
    }
    weights
}

/// For each role and feature, where the row of its shape lies.
pub fn shape_rows() -> Vec<usize> {
    let mut shape_rows = vec![BY_ROLE; ROLES * FEATURES];
    for rule in [LineRule::Freestyle, LineRule::Exact, LineRule::Renju] {
        let board = ThreatBoard::new(Mnk::new(15, 15, 5, rule).expect("a usual game"));
        for side in [Side::Dark, Side::Light] {
            let role = Role::of(board.rules, side) as usize;
            for pattern in board.patterns.all(side) {
                shape_rows[role * FEATURES + pattern.feature()] =
                    BY_ROLE + (role * SHAPES + pattern.shape_index()) * ROW;
            }
        }
    }
    shape_rows
}
