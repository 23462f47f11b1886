//! What each empty cell would threaten, and the searches that follow threats alone.

mod board;
pub mod cells;
mod forbidden;
mod moves;
pub mod pattern;
mod shape;
mod vcf;
mod vct;

pub use board::{CellVersion, Threat, ThreatBoard};
pub use vct::VctSolver;
