//! The families of games. None knows of another.

#[cfg(feature = "internals")]
#[path = "../../tests/clobber/mod.rs"]
pub mod clobber;
pub mod konane;
pub mod mnk;
