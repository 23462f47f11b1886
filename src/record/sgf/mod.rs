//! Smart Game Format, for k in a row. Black is x, and `aa` is the top left.

mod properties;
mod read;
mod root;
mod syntax;
mod write;

pub use read::read;
pub use syntax::find_game;
pub use write::write;
