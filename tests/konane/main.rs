//! The Kōnane engine's parts, each held against something plainer.

mod net;
mod position;
mod prover;
mod regions;
mod support;
mod values;
