//! The folder of saved games, from which a match that was stopped can go on.
//!
//! A file is a text record. Its tags go by colour for the reader, and by place for the match: under a
//! tournament opening, a game may be forfeited before anyone has a colour.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::players::Offence;
use super::printable::printable;
use super::referee::{Forfeit, Played};
use super::roster::Entrant;
use super::schedule::Fixture;
use crate::cli::console::Failure;
use crate::core::Side;
use crate::session::GameTree;
use crate::traits::Format;

const PLACES: [&str; 2] = ["first", "second"];
const TIMES: [&str; 2] = ["firstMicroseconds", "secondMicroseconds"];
/// Before each line of standard error, since a tag's value loses its indent.
const MARGIN: &str = "| ";

pub struct Archive<'a> {
    folder: &'a Path,
    entrants: &'a [Entrant],
    /// The games that were there at the start, by number.
    files: BTreeMap<usize, PathBuf>,
}

impl<'a> Archive<'a> {
    /// Makes the folder if there is none.
    pub fn open(folder: &'a Path, entrants: &'a [Entrant]) -> Result<Self, Failure> {
        let paths = fs::create_dir_all(folder)
            .and_then(|()| {
                fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>()
            })
            .map_err(|error| format!("{}: {error}", folder.display()))?;
        let mut files = BTreeMap::new();
        for (number, path) in paths.iter().filter_map(|path| Some((number_of(path)?, path))) {
            if let Some(other) = files.insert(number, path.clone()) {
                return Err(
                    format!("{} and {} are both game {number}", other.display(), path.display()).into()
                );
            }
        }
        Ok(Self { folder, entrants, files })
    }

    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.files.keys().copied()
    }

    /// What makes a game this one of this match.
    fn identity(&self, fixture: Fixture) -> [(&'static str, String); 4] {
        let [first, second] = fixture.players.map(|player| {
            let Entrant { name, spec } = &self.entrants[player];
            format!("{name} = {spec}")
        });
        let (round, opening) = (fixture.number.to_string(), fixture.opening.position());
        [("round", round), ("opening", opening), (PLACES[0], first), (PLACES[1], second)]
    }

    /// Who had which colour, and how the game ended, as any record has it.
    fn heading(&self, played: &Played) -> Vec<(&'static str, String)> {
        let name = |place: usize| &self.entrants[played.fixture.players[place]].name;
        let mut tags = Vec::new();
        if let Some(side) = played.game.side_of(played.seats()[0]) {
            let black = usize::from(side != Side::Dark);
            let result = ["W+", "0", "B+"][played.half_points()[black]];
            let cause = played.forfeit.as_ref().map_or("", |forfeit| match forfeit.fault.offence {
                Offence::Time => "T",
                _ => "F",
            });
            tags.extend([("black", name(black).clone()), ("white", name(1 - black).clone())]);
            tags.push(("result", [result, cause].concat()));
        }
        if let Some(Forfeit { loser, fault, .. }) = &played.forfeit {
            tags.push(("comment", format!("{} {fault}", name(*loser))));
        }
        tags
    }

    pub fn save(&self, played: &Played) -> Result<(), Failure> {
        let mut tags = self.heading(played);
        tags.extend(self.identity(played.fixture));
        if let Some(Forfeit { loser, fault, error_output }) = &played.forfeit {
            tags.push(("forfeit", format!("{}, {}: {fault}", PLACES[*loser], fault.offence.name())));
            let lines = Vec::from_iter(error_output.iter().map(|line| [MARGIN, line].concat()));
            tags.push(("stderr", lines.join("\n")));
        }
        for (key, times) in TIMES.into_iter().zip(&played.times) {
            tags.push((key, Vec::from_iter(times.iter().map(|time| time.as_micros().to_string())).join(" ")));
        }
        let mut tree = GameTree::of(&played.game);
        tags.retain(|(_, value)| !value.is_empty());
        tree.info.extend(tags.into_iter().map(|(key, value)| (key.into(), value)));
        let file = tree.write(Format::Text)?;
        // Whenever the match is cut off, a game is there whole or not at all.
        let (draft, path) = (self.folder.join(".draft"), self.folder.join(self.file_name(played)));
        let written = fs::write(&draft, file).and_then(|()| fs::rename(&draft, &path));
        Ok(written.map_err(|error| format!("{}: {error}", path.display()))?)
    }

    /// In a match of two, `0007-win.txt`, for the first entrant. Otherwise `0007-ada-grace.txt`.
    fn file_name(&self, played: &Played) -> String {
        let Fixture { number, players, .. } = played.fixture;
        if self.entrants.len() == 2 {
            return format!("{number:04}-{}.txt", ["loss", "draw", "win"][played.half_points()[players[0]]]);
        }
        let [first, second] = players.map(|player| {
            let name = self.entrants[player].name.chars().take(24);
            String::from_iter(name.map(|c| if c.is_alphanumeric() { c } else { '_' }))
        });
        format!("{number:04}-{first}-{second}.txt")
    }

    /// The game of `fixture`, if it was there at the start.
    pub fn load<'f>(&self, fixture: Fixture<'f>) -> Result<Option<Played<'f>>, Failure> {
        let Some(path) = self.files.get(&fixture.number) else { return Ok(None) };
        let played = fs::read(path).map_err(Failure::from).and_then(|file| self.read(&file, fixture));
        Ok(Some(played.map_err(|cause| printable(&format!("{}: {cause}", path.display())))?))
    }

    fn read<'f>(&self, file: &[u8], fixture: Fixture<'f>) -> Result<Played<'f>, Failure> {
        let tree = &GameTree::read(file)?[0];
        for (key, expected) in self.identity(fixture) {
            let found = tree.fact(key).ok_or_else(|| format!("it has no tag \"{key}\""))?;
            if found != expected.trim() {
                return Err(format!(
                    "it is of another match: \"{key}\" is {found} there, and {expected} here"
                )
                .into());
            }
        }
        let game = tree.game();
        let forfeit = tree.fact("forfeit").map(|text| {
            read_forfeit(text, tree.fact("stderr").unwrap_or_default())
                .ok_or_else(|| format!("\"{text}\" is not a forfeit"))
        });
        if game.start() != fixture.opening.start() || !game.played().starts_with(fixture.opening.played()) {
            return Err("its moves do not start with its opening".into());
        }
        if forfeit.is_none() && game.outcome().is_none() {
            return Err("its game is not over; delete the file to have it played again".into());
        }
        let times = |key: &str| -> Result<Vec<Duration>, Failure> {
            let numbers = tree.fact(key).unwrap_or_default();
            let times = numbers.split_whitespace().map(|number| number.parse().map(Duration::from_micros));
            Ok(times.collect::<Result<_, _>>().map_err(|_| "its times are not whole numbers")?)
        };
        Ok(Played {
            fixture,
            game,
            forfeit: forfeit.transpose()?,
            times: [times(TIMES[0])?, times(TIMES[1])?],
        })
    }
}

fn number_of(path: &Path) -> Option<usize> {
    let (number, _) = path.file_name()?.to_str()?.strip_suffix(".txt")?.split_once('-')?;
    number.parse().ok()
}

/// Reads `second, time: did not answer within 350 ms`.
fn read_forfeit(text: &str, error_output: &str) -> Option<Forfeit> {
    let (place, rest) = text.split_once(", ")?;
    let (offence, reason) = rest.split_once(": ")?;
    let offence = Offence::ALL.into_iter().find(|known| known.name() == offence)?;
    Some(Forfeit {
        loser: PLACES.iter().position(|known| *known == place)?,
        fault: offence.because(reason),
        error_output: error_output
            .lines()
            .map(|line| printable(line.strip_prefix(MARGIN).unwrap_or(line)))
            .collect(),
    })
}
