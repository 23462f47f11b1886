//! Game files and their trees.
#![cfg(not(target_arch = "wasm32"))]

mod encodings;
mod main_line;
mod round_trip;
mod sgf;
mod support;
mod typed;
