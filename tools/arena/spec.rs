//! Who plays, and on what budget, as the command line names them.

use std::fmt;
use std::str::FromStr;

use plyground::internals::games::mnk::Mnk;
use plyground::internals::session::Variant;
use plyground::internals::traits::OpeningRule;

use crate::budget::Budget;
use crate::gomocup::GomocupPlayer;
use crate::line::LinePlayer;
use crate::player::{Greedy, Native, Player, RandomPlayer};

#[derive(Clone)]
pub struct PlayerSpec {
    kind: String,
    pub budget: Budget,
    /// A program and its arguments, or the folder of a wasm build.
    command: Vec<String>,
}

impl PlayerSpec {
    /// This player, on the `common` budget if it has none of its own.
    pub fn or(&self, common: Budget, variant: Variant) -> Result<Self, String> {
        let budget = if self.budget == Budget::default() { common } else { self.budget };
        let is_five = variant.downcast::<Mnk>().is_some_and(|rules| rules.k == 5);
        match self.kind.as_str() {
            "gomocup" if !is_five => Err("the Gomocup protocol is for five in a row".into()),
            "gomocup" if variant.rules().opening_rule().is_some_and(|rule| rule != OpeningRule::Swap2) => {
                Err("the only opening of the Gomocup protocol is Swap2".into())
            }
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
            "random" => Box::new(RandomPlayer),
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

impl FromStr for PlayerSpec {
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

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.kind)?;
        self.budget.settings().try_for_each(|setting| write!(f, ",{setting}"))?;
        if self.command.is_empty() { Ok(()) } else { write!(f, ":{}", self.command.join(" ")) }
    }
}
