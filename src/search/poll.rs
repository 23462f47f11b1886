//! The one loop that drives a search. A search is a future that needs no runtime: see [`Meter`].
//!
//! [`Meter`]: super::Meter

use std::ops::ControlFlow;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// Polls `work` until it has a result, or until `at_pause` breaks off. It can be taken up again.
pub fn poll_until<T>(
    mut work: Pin<&mut (impl Future<Output = T> + ?Sized)>,
    mut at_pause: impl FnMut() -> ControlFlow<()>,
) -> Option<T> {
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return Some(result);
        }
        at_pause().continue_value()?;
    }
}

/// Runs `work` to its end. It reads no clock, so only limits in nodes and depth are felt.
#[cfg(any(feature = "cli", feature = "internals"))]
pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    poll_until(std::pin::pin!(work), || ControlFlow::Continue(())).expect("it is never broken off")
}
