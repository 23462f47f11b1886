//! What the engine knows of k in a row: threats, proofs by threats, and the learned evaluation.
#![cfg(not(target_arch = "wasm32"))]

mod play;
mod proofs;
mod renju;
mod support;
mod threats;
