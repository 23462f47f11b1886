//! Signs of life from a command that takes long.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use super::console::remark;

/// A line on standard error that a terminal rewrites each second, and a log gets twice a minute.
pub struct Progress {
    start: Instant,
    is_live: bool,
    due: Duration,
    /// The width of the line that a terminal shows now.
    shown: usize,
}

impl Progress {
    pub fn new() -> Self {
        let is_live = io::stderr().is_terminal();
        Self {
            start: Instant::now(),
            is_live,
            due: Duration::from_secs(if is_live { 1 } else { 5 }),
            shown: 0,
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// If a line is due, shows the time so far and what `state` makes of it.
    pub fn tick(&mut self, state: impl FnOnce(Duration) -> String) {
        let elapsed = self.elapsed();
        if elapsed < self.due {
            return;
        }
        self.due = Duration::from_secs(elapsed.as_secs() + if self.is_live { 1 } else { 30 });
        let line = format!("{} s, {}", elapsed.as_secs(), state(elapsed));
        if self.is_live {
            self.shown = self.shown.max(line.chars().count());
            remark!("\r{line:0$}", self.shown);
        } else {
            remark!("{line}\n");
        }
    }

    /// Makes way for other output.
    pub fn clear(&mut self) {
        if self.shown > 0 {
            // Two more, for the `^C` that a terminal echoes.
            remark!("\r{:1$}\r", "", std::mem::take(&mut self.shown) + 2);
        }
    }
}

pub fn count(number: u64) -> String {
    match number {
        ..1_000_000 => number.to_string(),
        _ => format!("{:.1} M", number as f64 / 1e6),
    }
}

/// How long the rest will take, if this share of the work was `done` in the `elapsed` time.
pub fn time_to_go(elapsed: Duration, done: f64) -> String {
    const YEAR: f64 = 365.0 * 86_400.0;
    let seconds = elapsed.as_secs_f64() * (1.0 - done).max(0.0) / done;
    if seconds > 1000.0 * YEAR {
        return "over a thousand years to go".into();
    }
    let units = [(YEAR, "years"), (86_400.0, "days"), (3600.0, "hours"), (60.0, "min")];
    let (size, unit) = units.into_iter().find(|(size, _)| seconds >= 2.0 * size).unwrap_or((1.0, "s"));
    format!("about {:.0} {unit} to go", seconds / size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_to_go_is_in_a_unit_that_suits_it() {
        let after_a_minute = |done| time_to_go(Duration::from_secs(60), done);
        assert_eq!(after_a_minute(0.75), "about 20 s to go");
        assert_eq!(after_a_minute(0.1), "about 9 min to go");
        assert_eq!(after_a_minute(1e-4), "about 7 days to go");
        assert_eq!(after_a_minute(1e-40), "over a thousand years to go");
        assert_eq!(after_a_minute(0.0), "over a thousand years to go");
    }
}
