//! What any trainer here is made of: layers, quantised weights and optimisers.

pub mod adam;
pub mod layer;
pub mod muon;
pub mod quantised;
