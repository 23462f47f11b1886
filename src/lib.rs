//! Rules and a strong engine for tic-tac-toe, k in a row up to gomoku, and Kōnane.

// Each group imports only from the groups above it.
mod board;
mod error;
mod grid;
mod random;
mod score;

mod game;

mod konane;
mod mnk;

mod search;

mod session;

mod record;

#[cfg(feature = "wasm")]
mod wasm;

pub use board::Side;
pub use error::{Error, ErrorCode};
pub use game::{Destiny, Outcome};
pub use record::{Format, Record};
pub use score::{Chances, Proof};
pub use search::{Analysis, Limits};
pub use session::{Engine, Game, LegalMove};

/// Every module, for this repository's own tests and tools. Not a supported interface.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    open!(board, error, game, grid, konane, mnk, random, score, search, session);
}
