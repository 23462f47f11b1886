//! Kōnane, the Hawaiian game of jumping and capturing.

pub mod rules;

pub use rules::Konane;
