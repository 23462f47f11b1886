//! Evaluation and move order: learned for five in a row, and by a formula for any other k.

pub mod context;
pub mod net;
pub mod potential;
pub mod rows;
mod simd;
