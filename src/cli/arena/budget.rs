//! What a player may spend on a move.

use std::time::Duration;

use clap::Args;

use crate::search::Limits;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Budget {
    pub ms: Option<u64>,
    pub nodes: Option<u64>,
    pub depth: Option<u64>,
    pub level: Option<u64>,
}

impl Budget {
    /// Takes in a setting such as `nodes=5000`.
    pub fn set(&mut self, setting: &str) -> Result<(), String> {
        let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
        let (slot, most) = match key {
            "ms" => (&mut self.ms, u32::MAX.into()),
            "nodes" => (&mut self.nodes, u64::MAX),
            "depth" => (&mut self.depth, 400),
            "level" => (&mut self.level, 8),
            _ => return Err(format!("\"{setting}\" is not ms=N, nodes=N, depth=N or level=N")),
        };
        let value = value.parse().ok().filter(|value| (1..=most).contains(value));
        *slot = Some(value.ok_or_else(|| format!("\"{setting}\" needs a whole number from 1 to {most}"))?);
        Ok(())
    }

    /// The settings, as [`Budget::set`] reads them.
    pub fn settings(self) -> impl Iterator<Item = String> {
        let all = [("ms", self.ms), ("nodes", self.nodes), ("depth", self.depth), ("level", self.level)];
        all.into_iter().filter_map(|(key, value)| Some(format!("{key}={}", value?)))
    }

    pub fn limits(self, seed: u64) -> Limits {
        let mut limits = Limits::new().seed(seed);
        limits = self.ms.map_or(limits, |ms| limits.time(Duration::from_millis(ms)));
        limits = self.nodes.map_or(limits, |nodes| limits.nodes(nodes));
        limits = self.depth.map_or(limits, |depth| limits.depth(depth as u32));
        self.level.map_or(limits, |level| limits.level(level as u32))
    }
}

/// How far the referee bears with an outside program.
#[derive(Args, Clone, Copy, Default)]
pub struct Patience {
    /// How late a program may answer [default: 250 for a bot; for others, twice their time and 3000]
    #[arg(long, value_name = "MS")]
    margin_ms: Option<u32>,
    /// How long a program may take to load [default: 5000 for a bot; for others, 30000]
    #[arg(long, value_name = "MS")]
    start_ms: Option<u32>,
}

/// How long a program is waited for.
#[derive(Clone, Copy)]
pub struct Timeouts {
    pub start: Duration,
    pub turn: Duration,
}

impl Patience {
    /// A bot is held to its time, since it may not hold itself to it.
    pub fn with_bot(self, budget: Budget) -> Timeouts {
        self.timeouts(5000, budget.ms.unwrap_or(0), 250)
    }

    /// An engine is only kept from hanging. The report shows what time it took.
    pub fn with_engine(self, budget: Budget) -> Timeouts {
        let (ms, margin) = budget.ms.map_or((120_000, 0), |ms| (ms, 2 * ms + 3000));
        self.timeouts(30_000, ms, margin)
    }

    fn timeouts(self, start: u64, ms: u64, margin: u64) -> Timeouts {
        Timeouts {
            start: Duration::from_millis(self.start_ms.map_or(start, u64::from)),
            turn: Duration::from_millis(ms + self.margin_ms.map_or(margin, u64::from)),
        }
    }
}
