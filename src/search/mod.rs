//! The search, for any game. It knows no concrete game, no clock and no JavaScript.

pub mod alphabeta;
mod choose;
mod deepen;
mod history;
mod level;
mod limits;
mod meter;
mod multipv;
mod prove;
pub mod query;
mod thinker;
mod transposition;
mod traps;

#[cfg(any(feature = "wasm", feature = "internals"))]
pub use deepen::sort_by_key;
pub use limits::Limits;
pub use meter::Meter;
pub use thinker::{Analysis, Task, Thinker};
