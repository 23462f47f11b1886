//! The rules and the search, through one suite for both families.
#![cfg(not(target_arch = "wasm32"))]

mod conformance;
mod input;
mod limits;
mod mnk_solver;
mod reference;
mod rules;
mod support;
mod tictactoe;
