//! Plain text: a variant or a position, tags, and the moves with their notes and variations.
//!
//! ```text
//! gomoku
//! [Black "one"]
//! h8 {The centre.} i9? [Mark "g7:A"] (h9! i8) j10
//! ```

mod games;
mod header;
mod lines;
mod moves;
mod numbering;
mod playok;
mod read;
mod syntax;
mod write;

pub use lines::has_begun;
pub use read::read;
pub use write::write;
