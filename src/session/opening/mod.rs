//! Tournament openings: Swap2, Taraguchi-10 and Soosyrv-8.

mod field;
mod state;
pub mod strategy;

pub use state::OpeningState;
