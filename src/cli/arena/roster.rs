//! Who takes part, and under what name.

use std::path::Path;
use std::str::FromStr;

use super::budget::Budget;
use super::printable::printable;
use super::spec::Spec;
use crate::cli::console::Failure;
use crate::session::Variant;

/// A player as it was typed: `[NAME=]SPEC` or `[NAME=]FILE`.
#[derive(Clone)]
pub struct Entry {
    /// The name to go by if no one else has it.
    name: String,
    /// The name to fall back on. A player that was given a name has none.
    in_full: Option<String>,
    spec: Spec,
}

/// A player under a name that is printable, and that no other has.
pub struct Entrant {
    pub name: String,
    pub spec: Spec,
}

impl Entry {
    /// `None` if `text` is neither a kind of player nor a file.
    fn unnamed(text: &str) -> Option<Result<Self, String>> {
        let entry = |name: &str, spec| Self { name: printable(name), in_full: Some(printable(text)), spec };
        let path = Path::new(text);
        match Spec::read(text) {
            Some(spec) => Some(spec.map(|spec| entry(text, spec))),
            None if path.is_dir() => {
                Some(Err("it is a folder; name the bot's file, or give bot:COMMAND".into()))
            }
            None if path.is_file() => {
                Some(Ok(entry(&path.file_stem()?.to_string_lossy(), Spec::of_file(path))))
            }
            None => None,
        }
    }
}

impl FromStr for Entry {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // A name may hold any text, so it ends at the first `=` that a player follows.
        let named = |(at, _)| {
            let name = printable(text[..at].trim());
            Some(Self::unnamed(text[at + 1..].trim_start())?.and_then(|entry| match name.is_empty() {
                true => Err("the name before the = is empty".into()),
                false => Ok(Self { name, in_full: None, ..entry }),
            }))
        };
        Self::unnamed(text).or_else(|| text.match_indices('=').find_map(named)).unwrap_or_else(|| {
            Err("there is no such file, and it is not native, wasm, ratio, greedy, random, bot:COMMAND, \
                 line:COMMAND or gomocup:COMMAND"
                .into())
        })
    }
}

/// Reads one entry a line.
pub fn read(path: &Path) -> Result<Vec<Entry>, Failure> {
    let file = std::fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let lines = (1..).zip(file.trim_start_matches('\u{feff}').lines().map(str::trim));
    let entries =
        lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).map(|(number, line)| {
            line.parse()
                .map_err(|cause: String| printable(&format!("{}:{number}: {line}: {cause}", path.display())))
        });
    Ok(entries.collect::<Result<_, _>>()?)
}

pub fn enter(entries: Vec<Entry>, common: Budget, variant: Variant) -> Result<Vec<Entrant>, String> {
    if entries.len() < 2 {
        return Err(format!(
            "a match needs two players or more, as in: plyground match {variant} greedy random"
        ));
    }
    let names = names(&entries)?;
    let entrants = names.into_iter().zip(entries).map(|(name, entry)| {
        let spec = entry.spec.entered(common, variant).map_err(|cause| format!("{name}: {cause}"))?;
        Ok(Entrant { name, spec })
    });
    entrants.collect()
}

/// Files of one name go by their paths, and players that are alike even so are numbered.
fn names(entries: &[Entry]) -> Result<Vec<String>, String> {
    let mut names: Vec<String> = entries.iter().map(|entry| entry.name.clone()).collect();
    let is_shared = |names: &[String], name: &String| names.iter().filter(|other| *other == name).count() > 1;
    for is_numbered in [false, true] {
        let before = names.clone();
        for ((number, name), entry) in (1..).zip(&mut names).zip(entries) {
            if let Some(in_full) = entry.in_full.as_ref().filter(|_| is_shared(&before, name)) {
                *name = if is_numbered { format!("{in_full} ({number})") } else { in_full.clone() };
            }
        }
    }
    match names.iter().find(|name| is_shared(&names, name)) {
        Some(name) => Err(format!("two players are named {name}")),
        None => Ok(names),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(texts: &[&str]) -> Result<Vec<String>, String> {
        names(&texts.iter().map(|text| text.parse()).collect::<Result<Vec<Entry>, _>>()?)
    }

    #[test]
    fn a_name_ends_where_a_player_begins() {
        let texts =
            ["native,level=3", "=1+1=native,ms=5", "Team: A, B = bot:run --x=random", "random=greedy"];
        assert_eq!(named(&texts).unwrap(), ["native,level=3", "=1+1", "Team: A, B", "random"]);
        assert!(named(&["=random"]).unwrap_err().contains("empty"));
        assert!(named(&["A=native,level=9"]).unwrap_err().contains("from 1 to 8"));
    }

    #[test]
    fn no_two_players_share_a_name() {
        assert_eq!(named(&["native", "greedy", "native"]).unwrap(), ["native (1)", "greedy", "native (3)"]);
        let files = ["src/lib.rs", "src/core/mod.rs", "src/cli/mod.rs"];
        assert_eq!(named(&files).unwrap(), ["lib", "src/core/mod.rs", "src/cli/mod.rs"]);
        assert_eq!(named(&["A=random", "A=greedy"]).unwrap_err(), "two players are named A");
    }
}
