//! Ctrl-C, as a request to wind up: to stop the players, and report what was played.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::{error, fmt};

use signal_hook::{consts, flag};

static HAS_COME: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, whoever waits or searches must keep asking [`has_come`].
pub fn catch() -> io::Result<()> {
    let hang_up = cfg_select! {
        unix => Some(consts::SIGHUP),
        _ => None,
    };
    // Under `nohup` a hang-up is meant to be ignored, and standard error is never a terminal.
    let hang_up = hang_up.filter(|_| io::stderr().is_terminal());
    let mut signals = consts::TERM_SIGNALS.iter().copied().chain(hang_up);
    signals.try_for_each(|signal| flag::register(signal, HAS_COME.clone()).map(drop))
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}

#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl error::Error for Interrupted {}
