//! What a player is, and its budget, as the command line gives them.

use std::fmt;
use std::path::Path;

use super::budget::{Budget, Patience};
use super::players::{Bot, Fault, GomocupPlayer, Greedy, LinePlayer, Native, Player, Process, RandomPlayer};
use super::printable::printable;
use crate::games::konane::Konane;
use crate::games::mnk::Mnk;
use crate::session::Variant;
use crate::traits::OpeningRule;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Bot,
    Native,
    Wasm,
    Ratio,
    Greedy,
    Random,
    Line,
    Gomocup,
}

impl Kind {
    const ALL: [Self; 8] = [
        Self::Bot,
        Self::Native,
        Self::Wasm,
        Self::Ratio,
        Self::Greedy,
        Self::Random,
        Self::Line,
        Self::Gomocup,
    ];

    fn name(self) -> &'static str {
        ["bot", "native", "wasm", "ratio", "greedy", "random", "line", "gomocup"][self as usize]
    }
}

#[derive(Clone)]
pub struct Spec {
    kind: Kind,
    budget: Budget,
    /// A program and its arguments, or the folder of a wasm build.
    command: Vec<String>,
}

impl Spec {
    /// Reads `KIND[,SETTING]…[:COMMAND]`. `None` if `text` starts with no kind.
    pub fn read(text: &str) -> Option<Result<Self, String>> {
        let (head, command) = text.split_once(':').unwrap_or((text, ""));
        let mut parts = head.split(',');
        let name = parts.next()?;
        let kind = Kind::ALL.into_iter().find(|kind| kind.name() == name)?;
        let mut budget = Budget::default();
        let command = parts.try_for_each(|setting| budget.set(setting)).and_then(|()| words(command));
        Some(command.and_then(|command| Self { kind, budget, command }.checked()))
    }

    fn checked(self) -> Result<Self, String> {
        let name = self.kind.name();
        match (self.kind, self.command.is_empty()) {
            (Kind::Bot | Kind::Line | Kind::Gomocup, true) => {
                Err(format!("{name} needs a command, as in \"{name}:./program\""))
            }
            (Kind::Native | Kind::Ratio | Kind::Greedy | Kind::Random, false) => {
                Err(format!("{name} takes no command; a budget follows a comma, as in native,level=3"))
            }
            (Kind::Bot, _) if self.budget != (Budget { ms: self.budget.ms, ..Budget::default() }) => {
                Err("a bot's only budget is ms=N".into())
            }
            _ => Ok(self),
        }
    }

    /// The bot in this file, which is run as its extension suggests.
    pub fn of_file(path: &Path) -> Self {
        let extension = path.extension().map(|extension| extension.to_string_lossy().to_ascii_lowercase());
        let runner: &[&str] = match extension.as_deref() {
            Some("py") => &[if cfg!(windows) { "python" } else { "python3" }],
            Some("js" | "mjs" | "cjs") => &["node"],
            Some("jar") => &["java", "-jar"],
            _ => &[],
        };
        // A bare name would be looked for on PATH, or taken for an option.
        let path = if path.starts_with(".") { path.into() } else { Path::new(".").join(path) };
        let command = runner.iter().map(ToString::to_string).chain([path.display().to_string()]).collect();
        Self { kind: Kind::Bot, budget: Budget::default(), command }
    }

    /// This player, on the `common` budget if it has none of its own. Fails if it cannot play `variant`.
    pub fn entered(self, common: Budget, variant: Variant) -> Result<Self, String> {
        let budget = match self.kind {
            Kind::Greedy | Kind::Random => Budget::default(),
            _ if self.budget != Budget::default() => self.budget,
            Kind::Bot => Budget { ms: common.ms.or(Some(1000)), ..Budget::default() },
            _ => common,
        };
        let is_five = variant.downcast::<Mnk>().is_some_and(|rules| rules.k == 5);
        match self.kind {
            Kind::Gomocup if !is_five => Err("the Gomocup protocol is for five in a row".into()),
            Kind::Gomocup
                if variant.rules().opening_rule().is_some_and(|rule| rule != OpeningRule::Swap2) =>
            {
                Err("the only opening of the Gomocup protocol is Swap2".into())
            }
            Kind::Gomocup if budget.ms.is_none() => Err("it needs a time: give --ms or ms=N".into()),
            Kind::Line if budget == Budget::default() => Err("it needs a budget, such as --ms".into()),
            Kind::Ratio if variant.downcast::<Konane>().is_none() => Err("it plays only Kōnane".into()),
            Kind::Wasm if !Path::new(&self.package()).is_file() => Err(format!(
                "there is no {}; run `npm run build`, or name its output as wasm:FOLDER",
                self.package()
            )),
            _ => Ok(Self { budget, ..self }),
        }
    }

    fn package(&self) -> String {
        format!("{}/index.mjs", if self.command.is_empty() { "dist".into() } else { self.command.join(" ") })
    }

    /// Starts a player that has [entered](Self::entered). With an `echo`, a program's lines are shown
    /// under that name.
    pub fn start(
        &self,
        variant: Variant,
        patience: Patience,
        echo: Option<&str>,
    ) -> Result<Box<dyn Player>, Fault> {
        let (budget, timeouts) = (self.budget, patience.with_engine(self.budget));
        let process = || Process::spawn(&self.command, echo);
        Ok(match self.kind {
            Kind::Bot => Box::new(Bot::new(process()?, budget, patience.with_bot(budget))),
            Kind::Native => Box::new(Native::new(budget)),
            Kind::Wasm => {
                let node =
                    ["node", "-e", include_str!("players/wasm.cjs"), "--", &self.package()].map(String::from);
                Box::new(LinePlayer::new(Process::spawn(&node, echo)?, budget, timeouts))
            }
            Kind::Ratio => Box::new(Native::move_ratio(budget, variant).expect("it entered for Kōnane")),
            Kind::Greedy => Box::new(Greedy),
            Kind::Random => Box::new(RandomPlayer),
            Kind::Line => Box::new(LinePlayer::new(process()?, budget, timeouts)),
            Kind::Gomocup => Box::new(GomocupPlayer::new(process()?, budget, timeouts)),
        })
    }
}

/// Splits at the spaces outside quotes. A backslash is no escape, so that Windows' paths stay whole.
fn words(command: &str) -> Result<Vec<String>, String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for c in command.chars() {
        match quote {
            Some(open) if c == open => quote = None,
            None if c.is_whitespace() => words.extend(word.take()),
            None if c == '"' || c == '\'' => (quote, word) = (Some(c), word.or(Some(String::new()))),
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    quote.map_or(Ok(words), |quote| {
        Err(format!("a {quote} is not closed; put a path that holds one in the other kind of quotes"))
    })
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.name())?;
        self.budget.settings().try_for_each(|setting| write!(f, ",{setting}"))?;
        self.command.iter().enumerate().try_for_each(|(index, word)| {
            let quote = match word {
                _ if word.contains('"') => "'",
                _ if word.is_empty() || word.contains([' ', '\'']) => "\"",
                _ => "",
            };
            write!(f, "{}{quote}{}{quote}", if index == 0 { ':' } else { ' ' }, printable(word))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_keep_a_path_whole() {
        let split = words(r#" python3  "my bots/o'hara.py" --say='a "b"' C:\bots\a.exe '' "#).unwrap();
        assert_eq!(split, ["python3", "my bots/o'hara.py", r#"--say=a "b""#, r"C:\bots\a.exe", ""]);
        assert!(words("python3 o'hara.py").unwrap_err().contains("not closed"));
    }

    #[test]
    fn a_budget_of_its_own_replaces_the_common_one() {
        let common = Budget { nodes: Some(9), ..Budget::default() };
        for (text, expected) in [
            ("native", "native,nodes=9"),
            ("native,level=3", "native,level=3"),
            ("random", "random"),
            ("bot:'a b' c", "bot,ms=1000:\"a b\" c"),
            ("bot,ms=5:a", "bot,ms=5:a"),
        ] {
            let spec = Spec::read(text).unwrap().unwrap().entered(common, "konane".parse().unwrap());
            assert_eq!(spec.unwrap().to_string(), expected);
        }
    }
}
