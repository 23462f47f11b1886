//! Rules and a strong engine for tic-tac-toe, k in a row up to gomoku, and Kōnane.
//!
//! A [`Game`] keeps the rules, and an [`Engine`] finds moves and proofs within some [`Limits`].
//!
//! ```
//! use plyground::{Engine, Game, Limits};
//!
//! let mut game = Game::new("tictactoe")?;
//! let mut engine = Engine::new();
//! while game.outcome().is_none() {
//!     game.play(&engine.best_move(&game, &Limits::new())?.name)?;
//! }
//! assert_eq!(game.outcome().unwrap().winner, None);
//! # Ok::<(), plyground::Error>(())
//! ```
//!
//! | Form | Spelling |
//! |---|---|
//! | Variant | `mnk:WxHxK[:exact]`, `konane:WxH[:traditional]`, `tictactoe`, `gomoku`, `konane` |
//! | Square | `a1` is bottom left |
//! | Move | `b2` places or lifts; `d3-d5` jumps |
//! | Position | variant, rows from the top, side to move: `mnk:3x3x3 x.o/.x./... o` |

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

#[cfg(any(feature = "cli", feature = "internals"))]
mod bench;
#[cfg(any(feature = "wasm", feature = "internals"))]
mod learn;
mod record;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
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
    open!(bench, board, error, game, grid, konane, learn, mnk, random, score, search, session);
    #[cfg(feature = "wasm")]
    open!(wasm);
}

#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct ManualExamples;
