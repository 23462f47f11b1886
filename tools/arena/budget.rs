//! What a player may spend on a move.

use std::time::Duration;

use plyground::Limits;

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

    /// How long a move may take before the player counts as hung.
    pub fn timeout(self) -> Duration {
        Duration::from_millis(self.ms.map_or(120_000, |ms| 3 * ms + 3000))
    }
}
