//! A search that listens to the manager, and tells it what it finds.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::inbox::Inbox;
use super::notation::Dialect;
use super::settings::Settings;
use crate::cli::console::{Failure, say};
use crate::core::Proof;
use crate::search::{Analysis, Task};
use crate::session::text::read_square;
use crate::session::{Engine, Position};

/// A search with less time than this sends no `MESSAGE`, since the manager's logging is on its clock.
const WORTH_TELLING: Duration = Duration::from_millis(20);
/// The least time between two messages.
const INTERVAL: Duration = Duration::from_millis(250);

pub struct Thinking<'a> {
    pub engine: &'a mut Engine,
    pub inbox: &'a mut Inbox,
    pub settings: &'a Settings,
    pub dialect: Dialect,
}

impl Thinking<'_> {
    /// The name of the best action, found within `time`.
    pub fn best(&mut self, position: &Position, time: Option<Duration>) -> Result<String, Failure> {
        let (start, is_telling) = (Instant::now(), time.is_none_or(|time| time >= WORTH_TELLING));
        let tell = |analysis: &Analysis| {
            // If the pipe is broken, the reply will find that out.
            _ = is_telling
                .then(|| say!("MESSAGE {}", summary(analysis, position, self.dialect, start.elapsed())));
        };
        let mut told = start;
        let mut answer = self.engine.run(position, Task::BestMove, &self.settings.limits(time), |meter| {
            if self.inbox.wants_a_stop() {
                meter.stop();
            }
            // In an opening, the reports are of the positions that it weighs, and not of this one.
            if position.opening().is_none()
                && told.elapsed() >= INTERVAL
                && let Some(report) = meter.take_report()
            {
                tell(&report[0]);
                told = Instant::now();
            }
            ControlFlow::Continue(())
        })?;
        if answer[0].depth > 0 {
            tell(&answer[0]);
        }
        Ok(answer.swap_remove(0).name)
    }
}

/// `depth 9, value 63%, 120000 nodes, 180 ms, line 7,7 8,8`
fn summary(analysis: &Analysis, position: &Position, dialect: Dialect, time: Duration) -> String {
    let Analysis { depth, nodes, chances, .. } = analysis;
    let value = match analysis.proof {
        Some(Proof::Win { plies }) => format!("win within {plies}"),
        Some(Proof::Draw) => "draw".into(),
        Some(Proof::Loss { plies }) => format!("loss within {plies}"),
        None => format!("{:.0}%", 100.0 * chances.points()),
    };
    // Yixin-Board labels its board as we name squares.
    let grid = position.board().grid;
    let line = analysis.line.iter().map(|name| match read_square(grid, name) {
        Ok(cell) if dialect == Dialect::Gomocup => dialect.write(grid, cell),
        _ => name.clone(),
    });
    let (ms, line) = (time.as_millis(), Vec::from_iter(line).join(" "));
    format!("depth {depth}, value {value}, {nodes} nodes, {ms} ms, line {line}")
}
