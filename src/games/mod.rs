//! The families of games. None knows of another.

pub mod konane;
pub mod mnk;
