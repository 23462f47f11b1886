//! Rules and a strong engine for tic-tac-toe, k in a row up to gomoku, and Kōnane.

pub mod board;
pub mod error;
pub mod game;
pub mod grid;
pub mod konane;
pub mod mnk;
pub mod random;
pub mod score;
