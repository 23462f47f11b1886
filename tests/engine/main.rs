//! The rules and the search, through one suite for every family.
#![cfg(not(target_arch = "wasm32"))]

mod choice;
mod conformance;
mod history;
mod input;
mod limits;
mod messages;
mod mnk_solver;
mod openings;
mod promises;
mod reference;
mod rules;
mod support;
mod tictactoe;
