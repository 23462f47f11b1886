//! One game of either family, with checked input, and the engine that plays it.

#[cfg(any(feature = "cli", feature = "internals"))]
pub mod bench;
mod engine;
mod game;
mod position;
pub mod text;
mod variant;

pub use engine::Engine;
pub use game::{Game, LegalMove};
pub use position::Position;
pub use variant::Variant;
