//! Who plays, and on what budget, as the command line names them.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use plyground::Limits;
use plyground::internals::session::Variant;

use crate::gomocup::GomocupPlayer;
use crate::line::LinePlayer;
use crate::player::{Greedy, Haphazard, Native, Player};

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
    pub fn patience(self) -> Duration {
        Duration::from_millis(self.ms.map_or(120_000, |ms| 3 * ms + 3000))
    }
}

#[derive(Clone)]
pub struct Entrant {
    kind: String,
    pub budget: Budget,
    /// A program and its arguments, or the folder of a wasm build.
    command: Vec<String>,
}

impl Entrant {
    /// This entrant, on the `common` budget if it has none of its own.
    pub fn or(&self, common: Budget, variant: Variant) -> Result<Self, String> {
        let budget = if self.budget == Budget::default() { common } else { self.budget };
        let is_five = matches!(variant, Variant::Mnk(rules) if rules.k == 5);
        match self.kind.as_str() {
            "gomocup" if !is_five => Err("the Gomocup protocol is for five in a row".into()),
            "gomocup" if budget.ms.is_none() => Err(format!("{self} needs a time: give --ms or ms=N")),
            "line" if budget == Budget::default() => Err(format!("{self} needs a budget, such as --ms")),
            _ => Ok(Self { budget, ..self.clone() }),
        }
    }

    pub fn spawn(&self, variant: Variant) -> Result<Box<dyn Player>, String> {
        Ok(match self.kind.as_str() {
            "native" => Box::new(Native::new(self.budget)),
            "ratio" => Box::new(Native::move_ratio(self.budget, variant)?),
            "greedy" => Box::new(Greedy),
            "random" => Box::new(Haphazard),
            "gomocup" => Box::new(GomocupPlayer::spawn(&self.command, self.budget)?),
            "wasm" => {
                let node = ["node", concat!(env!("CARGO_MANIFEST_DIR"), "/tools/wasm-player.mjs")];
                Box::new(LinePlayer::spawn(
                    &[&node.map(String::from), &self.command[..]].concat(),
                    self.budget,
                )?)
            }
            _ => Box::new(LinePlayer::spawn(&self.command, self.budget)?),
        })
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (head, command) = text.split_once(':').unwrap_or((text, ""));
        let command: Vec<String> = command.split_whitespace().map(String::from).collect();
        let mut parts = head.split(',');
        let (kind, mut budget) = (parts.next().unwrap_or_default(), Budget::default());
        parts.try_for_each(|setting| budget.set(setting))?;
        match (kind, command.is_empty()) {
            ("native" | "ratio" | "greedy" | "random", true) | ("line" | "gomocup", false) | ("wasm", _) => {
                Ok(Self { kind: kind.into(), budget, command })
            }
            _ => {
                Err("a player is native, wasm, ratio, greedy, random, line:COMMAND or gomocup:COMMAND".into())
            }
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.kind)?;
        self.budget.settings().try_for_each(|setting| write!(f, ",{setting}"))?;
        if self.command.is_empty() { Ok(()) } else { write!(f, ":{}", self.command.join(" ")) }
    }
}
