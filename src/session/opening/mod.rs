//! Tournament openings: Swap2, Taraguchi-10 and Soosyrv-8.

mod course;
mod field;
pub mod strategy;

pub use course::Opening;
