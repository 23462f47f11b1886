//! A match or a round robin, from its options to its report.

use std::path::Path;

use super::archive::Archive;
use super::budget::Budget;
use super::interrupt;
use super::openings;
use super::options::Options;
use super::referee::{Played, Referee};
use super::report::{Outputs, Report, counted, score};
use super::results::Results;
use super::roster::{self, Entrant};
use super::schedule::{Fixture, Schedule};
use super::standings::standings;
use crate::cli::console::{Failure, remark};
use crate::cli::progress::{self, Progress};
use crate::core::Random;
use crate::session::Game;

/// Unless `--games` says otherwise, each player has at least this many.
const GAMES_EACH: usize = 100;
const MOST_VOID_PAIRS: usize = 5;

pub fn run(options: &Options) -> Result<(), Failure> {
    let entrants = &enter(options)?;
    let games = options.games.map_or(GAMES_EACH.div_ceil(entrants.len() - 1), |games| games as usize);
    let schedule = Schedule { players: entrants.len(), cycles: games.div_ceil(2) };
    let mut random = Random::new(options.seed);
    let openings = choose_openings(options, schedule.openings(), &mut random)?;
    let fixtures = || schedule.fixtures(&openings, random.clone());
    let open = |folder| open_archive(folder, options, entrants, fixtures());
    let archive = options.save.as_deref().map(open).transpose()?;
    let outputs = Outputs::open(options)?;

    outputs.show(&heading(options, entrants, schedule, openings.len()))?;
    interrupt::catch()?;
    let mut tournament = Tournament {
        options,
        entrants,
        planned: schedule.games(),
        archive,
        results: Results::new(entrants.len(), options.strict),
        progress: Progress::new(),
    };
    // However it ends, what was played is reported.
    let ending = tournament.play(fixtures());
    let Tournament { results, planned, mut progress, .. } = tournament;
    progress.clear();
    let is_finished = ending.is_ok();
    outputs.write(&Report {
        options,
        entrants,
        planned,
        is_finished,
        standings: standings(&results),
        results: &results,
    })?;
    ending?;
    match results.void_pairs {
        0 => Ok(()),
        pairs => Err(format!("{} had a fault", counted(pairs, "pair")).into()),
    }
}

fn enter(options: &Options) -> Result<Vec<Entrant>, Failure> {
    let listed = options.players.as_deref().map(roster::read).transpose()?.unwrap_or_default();
    let common = Budget { ms: options.ms.map(u64::from), nodes: options.nodes, ..Budget::default() };
    let entrants = roster::enter([options.entries.clone(), listed].concat(), common, options.variant)?;
    if options.sprt.is_some() && entrants.len() > 2 {
        return Err(format!("--sprt is for two players, and there are {}", entrants.len()).into());
    }
    Ok(entrants)
}

fn choose_openings(options: &Options, count: usize, random: &mut Random) -> Result<Vec<Game>, Failure> {
    if !options.openings.is_empty() {
        return openings::read(options.variant, &options.openings);
    }
    let plies = options.plies.unwrap_or(if options.variant.rules().opening_rule().is_some() { 0 } else { 4 });
    openings::random(options.variant, plies, options.strays, count, random)
}

/// Fails before a game is played, if the folder holds any that is not of this match.
fn open_archive<'a, 'f>(
    folder: &'a Path,
    options: &Options,
    entrants: &'a [Entrant],
    fixtures: impl Iterator<Item = Fixture<'f>>,
) -> Result<Archive<'a>, Failure> {
    let archive = Archive::open(folder, entrants)?;
    let (saved, folder) = (archive.numbers().count(), folder.display());
    if saved > 0 && !options.resume {
        let games = counted(saved, "game");
        return Err(
            format!("{folder} already holds {games}; add --resume to go on, or name another folder").into()
        );
    }
    let mut used = 0;
    for fixture in fixtures {
        used += usize::from(archive.load(fixture)?.is_some());
    }
    if options.resume {
        remark!("Going on from {} in {folder}.\n", counted(used, "game"));
    }
    if used < saved {
        remark!("Not counted, since --games ends before them: {} more.\n", saved - used);
    }
    Ok(archive)
}

fn heading(options: &Options, entrants: &[Entrant], schedule: Schedule, openings: usize) -> String {
    let in_full = |Entrant { name, spec }: &Entrant| match spec.to_string() {
        spec if spec == *name => spec,
        spec => format!("{name} [{spec}]"),
    };
    let who = match entrants {
        [first, second] => format!("{} against {}", in_full(first), in_full(second)),
        _ => format!(
            "{} players, {} games between any two, {} in all",
            entrants.len(),
            2 * schedule.cycles,
            schedule.games()
        ),
    };
    format!("{}: {who}, {}\n", options.variant, counted(openings, "opening"))
}

struct Tournament<'a> {
    options: &'a Options,
    entrants: &'a [Entrant],
    planned: usize,
    archive: Option<Archive<'a>>,
    results: Results,
    progress: Progress,
}

impl Tournament<'_> {
    fn play<'f>(&mut self, fixtures: impl Iterator<Item = Fixture<'f>>) -> Result<(), Failure> {
        let mut referee = Referee::new(self.entrants, self.options.patience, self.options.debug);
        let saved = self.archive.iter().flat_map(Archive::numbers).filter(|&number| number <= self.planned);
        let (due, mut done) = (self.planned - saved.count(), 0);
        for fixture in fixtures {
            if let Some(played) = self.archive.as_ref().map_or(Ok(None), |archive| archive.load(fixture))? {
                self.results.add(&played);
            } else {
                let played = referee.play(fixture, || self.tick(fixture, done as f64 / due as f64))?;
                done += 1;
                self.results.add(&played);
                self.announce(&played);
                self.archive.iter().try_for_each(|archive| archive.save(&played))?;
            }
            if self.results.void_pairs == MOST_VOID_PAIRS {
                return Err(format!("{MOST_VOID_PAIRS} pairs had a fault").into());
            }
            if self.options.sprt.is_some_and(|test| test.verdict(&self.results.tally).is_some()) {
                break;
            }
        }
        Ok(())
    }

    fn tick(&mut self, fixture: Fixture, done: f64) {
        // The lines of `--debug` are sign enough, and would run into this one.
        if !self.options.debug {
            self.progress.tick(|elapsed| {
                let forecast = if done > 0.0 {
                    format!(", {}", progress::time_to_go(elapsed, done))
                } else {
                    String::new()
                };
                format!("game {} of {}{forecast}", fixture.number, self.planned)
            });
        }
    }

    /// Tells of a player's first fault of each kind, and in a match of two, of the score after each pair.
    fn announce(&mut self, played: &Played) {
        let Fixture { number, players, .. } = played.fixture;
        if let Some(forfeit) = &played.forfeit {
            let loser = players[forfeit.loser];
            let alike = self
                .results
                .forfeits(loser)
                .filter(|(_, other)| other.fault.offence == forfeit.fault.offence);
            if alike.count() == 1 {
                self.progress.clear();
                remark!("game {number}: {} {}\n", self.entrants[loser].name, forfeit.fault);
            }
        }
        if self.entrants.len() == 2 && number % 2 == 0 {
            let tally = &self.results.tally;
            let test = self.options.sprt.map_or(String::new(), |test| format!("; {}", test.status(tally)));
            self.progress.clear();
            remark!("{}{test}\n", score(tally));
        }
    }
}
