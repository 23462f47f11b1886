//! The commands that answer one question and end.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use super::args::Start;
use super::console::{Failure, remark, say};
use crate::core::{Chances, Proof};
use crate::record::{MAX_BYTES, Record};
use crate::search::{Analysis, Limits, Meter, Task};
use crate::session::{Engine, Game, bench};

pub fn best(start: &Start, limits: Limits, all: bool) -> Result<(), Failure> {
    let (game, mut engine) = (start.game()?, Engine::new());
    if all {
        for analysis in engine.analyse(&game, &limits)? {
            say!("{:<7} {}", analysis.name, value(&analysis))?;
        }
    } else {
        let best = engine.best_move(&game, &limits)?;
        say!("{}", best.name)?;
        remark!("{}; depth {}, {} nodes; {}\n", value(&best), best.depth, best.nodes, best.line.join(" "));
    }
    Ok(())
}

fn value(analysis: &Analysis) -> String {
    let Chances { win, draw, loss } = analysis.chances;
    let [win, draw, loss] = [win, draw, loss].map(|chance| 100.0 * chance);
    analysis
        .proof
        .map_or_else(|| format!("estimate: {win:.0}% win, {draw:.0}% draw, {loss:.0}% loss"), proved)
}

fn proved(proof: Proof) -> String {
    match proof {
        Proof::Win { plies: 1 } => "win in 1 ply".into(),
        Proof::Win { plies } => format!("win within {plies} plies"),
        Proof::Draw => "draw".into(),
        Proof::Loss { plies } => format!("loss within {plies} plies"),
    }
}

pub fn solve(start: &Start, limits: Limits, table_mb: Option<u32>) -> Result<(), Failure> {
    let game = start.game()?;
    let bytes = |megabytes: u32| (megabytes as usize).saturating_mul(1 << 20);
    let mut engine = table_mb.map(bytes).map_or_else(Engine::new, Engine::with_memory);
    let mut progress = Progress::new();
    let answer = engine.run(game.now(), Task::Solve, &limits, |meter| {
        progress.update(meter);
        ControlFlow::Continue(())
    })?;
    progress.clear();
    if let Some(Analysis { name, proof: Some(proof), nodes, .. }) = answer.first() {
        let (side, seconds) =
            (game.now().variant().letter(game.turn()), progress.start.elapsed().as_secs_f64());
        say!("{}", proved(*proof))?;
        remark!("for {side}, who plays {name}; {nodes} nodes in {seconds:.2} s\n");
    } else {
        say!("unknown")?;
        match game.now().opening() {
            Some(_) => remark!("a tournament opening is not solved; give a position after it\n"),
            None => remark!("the limits ran out: {progress}\n"),
        }
    }
    Ok(())
}

/// A line on standard error that a terminal rewrites each second, and a log gets twice a minute.
struct Progress {
    start: Instant,
    is_live: bool,
    shown: u32,
    nodes: u64,
    solved: f32,
}

impl Progress {
    fn new() -> Self {
        Self { start: Instant::now(), is_live: io::stderr().is_terminal(), shown: 0, nodes: 0, solved: 0.0 }
    }

    fn update(&mut self, meter: &Meter) {
        (self.nodes, self.solved) = (meter.nodes(), meter.solved());
        let interval = Duration::from_secs(if self.is_live { 1 } else { 30 });
        if self.start.elapsed() > interval * (self.shown + 1) {
            self.shown += 1;
            if self.is_live { remark!("\r{self}  ") } else { remark!("{self}\n") }
        }
    }

    fn clear(&self) {
        if self.is_live && self.shown > 0 {
            remark!("\r{:70}\r", "");
        }
    }
}

impl std::fmt::Display for Progress {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let nodes = match self.nodes {
            ..1_000_000 => self.nodes.to_string(),
            _ => format!("{:.1} M", self.nodes as f64 / 1e6),
        };
        let (seconds, percent) = (self.start.elapsed().as_secs_f64(), 100.0 * self.solved);
        write!(f, "{seconds:.0} s, {nodes} nodes, about {percent:.1}% done")
    }
}

pub fn perft(position: &str, depth: u32) -> Result<(), Failure> {
    let game = Game::new(position)?;
    let now = game.now();
    // Taraguchi-10 has the most actions that place no stone.
    const MOST_CHOICES_AND_OFFERS: u32 = 16;
    let in_opening = now.opening().map_or(0, |_| MOST_CHOICES_AND_OFFERS);
    let outlasts_every_game = depth > now.variant().rules().plies_left(now.board()) + in_opening;
    Ok(say!("{}", if outlasts_every_game { 0 } else { now.perft(depth) })?)
}

pub fn show(path: &Path) -> Result<(), Failure> {
    let record = read_record(path).map_err(|cause| format!("{}: {cause}", path.display()))?;
    let game = &record.game;
    let letter = |side| game.now().variant().letter(side);
    let state = match game.outcome().map(|outcome| outcome.winner) {
        None if game.now().opening().is_some() => {
            format!("the opening goes on with the {} player", game.seat().name())
        }
        None => format!("{} is to move", letter(game.turn())),
        Some(Some(winner)) => format!("{} has won", letter(winner)),
        Some(None) => "it is a draw".into(),
    };
    let plies = game.board_moves().flatten().count();
    say!("{}\n\n{game}\n", game.position())?;
    say!("After {plies} {}, {state}.", if plies == 1 { "move" } else { "moves" })?;
    record.notices.iter().for_each(|notice| remark!("note: {notice}\n"));
    Ok(())
}

fn read_record(path: &Path) -> Result<Record, Failure> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Record::read(&bytes)?)
}

pub fn bench() -> Result<(), Failure> {
    let (mut total, mut time) = (0, Duration::ZERO);
    for case in bench::CASES {
        let start = Instant::now();
        let nodes = case.nodes();
        let elapsed = start.elapsed();
        say!("{:<20}{nodes:>10} nodes {:>6} ms", case.variant, elapsed.as_millis())?;
        (total, time) = (total + nodes, time + elapsed);
    }
    Ok(say!("{total} nodes {:.0} nps", total as f64 / time.as_secs_f64())?)
}
