//! The evaluations: the learned one, and the classic one that it is measured against.

pub mod cache;
mod evaluation;
mod net;
pub mod network;
pub mod view;
pub mod window;

#[cfg(any(feature = "cli", feature = "internals"))]
pub use evaluation::MoveRatio;
pub use evaluation::{Estimate, Evaluation, POINTS_PER_LOGIT};
pub use net::Net;
pub use network::Judgement;
