//! What any trainer here is made of: layers, quantised weights, optimisers, and a folder to resume from.

pub mod adam;
pub mod folder;
pub mod layer;
pub mod muon;
pub mod quantised;
