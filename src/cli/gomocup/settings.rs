//! What `INFO` sets. It has no reply, so a rule that is not played is refused when it is needed.

use std::time::Duration;

use super::notation::Dialect;
use crate::cli::clock::Clock;
use crate::cli::console::Failure;
use crate::core::Grid;
use crate::games::mnk::{LineRule, Mnk};
use crate::search::Limits;
use crate::session::Variant;

/// The tables' size where the manager allows more.
const MOST_MEMORY: usize = 96 << 20;
/// For the program itself, its stack and its patterns.
const RESERVE: usize = 8 << 20;
/// No search gets this deep. Yixin-Board always sends a depth, which would switch the solver off.
const ANY_DEPTH: u32 = 64;

#[derive(Default)]
pub struct Settings {
    pub clock: Clock,
    /// Yixin-Board gives `max_node` in thousands.
    pub counts_thousands: bool,
    /// `time_left` has come since the last move, so it is about the next, whatever `START` comes between.
    is_clock_fresh: bool,
    /// Bits: 1 exactly five, 2 continuous, 4 Renju, 8 Caro.
    rule: i64,
    memory: Option<u64>,
    nodes: Option<u64>,
    depth: Option<u64>,
}

impl Settings {
    /// Takes in `key value`. The protocol asks that whatever is not understood be ignored.
    pub fn note(&mut self, argument: &str) {
        let Some((key, value)) = argument.split_once(' ') else { return };
        let Ok(value) = value.trim().parse::<i64>() else { return };
        let limit = u64::try_from(value).ok().filter(|&limit| limit > 0);
        match key {
            "timeout_turn" => self.clock.turn = Some(value),
            "timeout_match" => self.clock.game = Some(value),
            "time_left" => (self.clock.left, self.is_clock_fresh) = (Some(value), true),
            "rule" => self.rule = value,
            "max_memory" => self.memory = limit,
            "max_node" => self.nodes = limit,
            "max_depth" => self.depth = limit,
            _ => {}
        }
    }

    pub fn start_game(&mut self) {
        self.clock.left.take_if(|_| !self.is_clock_fresh);
    }

    pub fn charge(&mut self, time: Duration) {
        self.clock.charge(time);
        self.is_clock_fresh = false;
    }

    pub fn variant(&self, grid: Grid, dialect: Dialect) -> Result<Variant, Failure> {
        let rule = match (self.rule, dialect) {
            (0, _) => LineRule::Freestyle,
            (1, _) => LineRule::Exact,
            (4 | 5, _) | (2, Dialect::Yixin) => LineRule::Renju,
            (other, _) => {
                let played = "only 0, freestyle, 1, exactly five, and 4, Renju, are played";
                return Err(format!("unsupported rule {other}: {played}").into());
            }
        };
        Ok(Mnk::new(grid.width(), grid.height(), 5, rule).map_err(|cause| cause.to_string())?.into())
    }

    /// The bytes for the engine's tables.
    pub fn memory(&self) -> usize {
        let bytes = self.memory.and_then(|bytes| usize::try_from(bytes).ok());
        bytes.map_or(MOST_MEMORY, |bytes| bytes.saturating_sub(RESERVE).clamp(1 << 18, MOST_MEMORY))
    }

    /// The limits of a search that has `time`.
    pub fn limits(&self, time: Option<Duration>) -> Limits {
        let unit = if self.counts_thousands { 1000 } else { 1 };
        let depth = self.depth.and_then(|depth| u32::try_from(depth).ok()).filter(|&depth| depth < ANY_DEPTH);
        let mut limits = time.map_or(Limits::new(), |time| Limits::new().time(time));
        limits = self.nodes.map_or(limits, |nodes| limits.nodes(nodes.saturating_mul(unit)));
        depth.map_or(limits, |depth| limits.depth(depth))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(infos: &[&str]) -> Settings {
        let mut settings = Settings::default();
        infos.iter().for_each(|info| settings.note(info));
        settings
    }

    #[test]
    fn the_time_left_outlives_start_only_until_a_move_is_made() {
        let mut settings = after(&["timeout_match 60000", "time_left 800"]);
        settings.start_game();
        assert_eq!(settings.clock.left, Some(800));
        settings.charge(Duration::from_millis(30));
        settings.start_game();
        assert_eq!(settings.clock.left, None);
    }

    #[test]
    fn yixin_boards_limits_are_read_as_it_means_them() {
        assert_eq!(after(&["max_node -1", "max_depth 100"]).limits(None), Limits::new());
        let mut settings = after(&["max_node 2000", "max_depth 6"]);
        assert_eq!(settings.limits(None), Limits::new().nodes(2000).depth(6));
        settings.counts_thousands = true;
        assert_eq!(settings.limits(None), Limits::new().nodes(2_000_000).depth(6));
    }
}
