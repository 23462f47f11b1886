//! One game of any family, with checked input, and the engine that plays it.

#[cfg(any(feature = "cli", feature = "internals"))]
pub mod bench;
mod engine;
mod families;
mod game;
mod position;
mod public;
pub mod text;
mod tree;
mod variant;

pub use engine::Engine;
pub use families::Variant;
pub use game::Game;
pub use position::Position;
pub use public::{Destiny, LegalMove, Outcome};
