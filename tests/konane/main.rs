//! The Kōnane engine's parts, each held against something plainer.

mod net;
mod odd_sides;
mod position;
mod prover;
mod regions;
mod support;
mod values;
