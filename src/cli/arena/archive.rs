//! The folder of saved games, from which a match that was stopped can go on.
//!
//! A file is a text record under comments of the form `# key: value`.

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
use crate::record::Record;
use crate::traits::Format;

const PLACES: [&str; 2] = ["first", "second"];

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
    fn identity(&self, fixture: Fixture) -> Vec<(String, String)> {
        let [first, second] = fixture.players.map(|player| &self.entrants[player]);
        let fields = [
            ("game", fixture.number.to_string()),
            ("first", first.name.clone()),
            ("second", second.name.clone()),
            ("first runs", first.spec.to_string()),
            ("second runs", second.spec.to_string()),
            ("opening", fixture.opening.position()),
        ];
        fields.map(|(key, value)| (key.into(), value)).into()
    }

    pub fn save(&self, played: &Played) -> Result<(), Failure> {
        let mut fields = self.identity(played.fixture);
        let [first, second] = played.letters().map(|letter| letter.unwrap_or('?'));
        fields.push(("sides".into(), format!("{first} {second}")));
        fields.push(("result".into(), played.result().into()));
        if let Some(Forfeit { loser, fault, error_output }) = &played.forfeit {
            fields.push(("forfeit".into(), format!("{}, {}: {fault}", PLACES[*loser], fault.offence.name())));
            fields.extend(error_output.iter().map(|line| ("stderr".into(), line.clone())));
        }
        for (place, times) in PLACES.iter().zip(&played.times) {
            let times: Vec<String> = times.iter().map(|time| time.as_micros().to_string()).collect();
            fields.push((format!("{place} microseconds"), times.join(" ")));
        }
        let comments = String::from_iter(fields.iter().map(|(key, value)| format!("# {key}: {value}\n")));
        let file = comments + &played.game.to_record(Format::Text)?;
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
        let played =
            fs::read_to_string(path).map_err(Failure::from).and_then(|file| self.read(&file, fixture));
        Ok(Some(played.map_err(|cause| printable(&format!("{}: {cause}", path.display())))?))
    }

    fn read<'f>(&self, file: &str, fixture: Fixture<'f>) -> Result<Played<'f>, Failure> {
        let (comments, moves): (Vec<&str>, Vec<&str>) = file.lines().partition(|line| line.starts_with('#'));
        let all = |key: &str| -> Vec<String> {
            let values = comments.iter().filter_map(|line| line.strip_prefix(&format!("# {key}:")));
            values.map(|value| printable(value.strip_prefix(' ').unwrap_or(value))).collect()
        };
        let field = |key: &str| all(key).pop().ok_or_else(|| format!("it has no line \"# {key}:\""));
        for (key, expected) in self.identity(fixture) {
            let found = field(&key)?;
            if found != expected {
                return Err(format!(
                    "it is of another match: \"{key}\" is {found} there, and {expected} here"
                )
                .into());
            }
        }
        let game = Record::read(moves.join("\n").as_bytes())?.game;
        let forfeit = all("forfeit").pop().map(|text| {
            read_forfeit(&text, all("stderr")).ok_or_else(|| format!("\"{text}\" is not a forfeit"))
        });
        if game.start() != fixture.opening.start() || !game.played().starts_with(fixture.opening.played()) {
            return Err("its moves do not start with its opening".into());
        }
        if forfeit.is_none() && game.outcome().is_none() {
            return Err("its game is not over; delete the file to have it played again".into());
        }
        let times = |place: &str| -> Result<Vec<Duration>, Failure> {
            let numbers = field(&format!("{place} microseconds"))?;
            let times = numbers.split_whitespace().map(|number| number.parse().map(Duration::from_micros));
            Ok(times.collect::<Result<_, _>>().map_err(|_| "its times are not whole numbers")?)
        };
        Ok(Played {
            fixture,
            game,
            forfeit: forfeit.transpose()?,
            times: [times(PLACES[0])?, times(PLACES[1])?],
        })
    }
}

fn number_of(path: &Path) -> Option<usize> {
    let (number, _) = path.file_name()?.to_str()?.strip_suffix(".txt")?.split_once('-')?;
    number.parse().ok()
}

/// Reads `second, time: did not answer within 350 ms`.
fn read_forfeit(text: &str, error_output: Vec<String>) -> Option<Forfeit> {
    let (place, rest) = text.split_once(", ")?;
    let (offence, reason) = rest.split_once(": ")?;
    let offence = Offence::ALL.into_iter().find(|known| known.name() == offence)?;
    Some(Forfeit {
        loser: PLACES.iter().position(|known| *known == place)?,
        fault: offence.because(reason),
        error_output,
    })
}
