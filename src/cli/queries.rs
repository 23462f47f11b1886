//! The commands that answer one question and end.

use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use super::args::Start;
use super::console::{Failure, remark, say};
use super::progress::{self, Progress};
use crate::core::{Chances, Proof};
use crate::record::{MAX_BYTES, Record};
use crate::search::{Analysis, Limits, Task};
use crate::session::{Engine, bench};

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
    let (mut progress, mut nodes, mut solved) = (Progress::new(), 0, 0.0);
    let answer = engine.run(game.now(), Task::Solve, &limits, |meter| {
        (nodes, solved) = (meter.nodes(), meter.solved());
        progress.tick(|_| effort(nodes, solved));
        ControlFlow::Continue(())
    })?;
    progress.clear();
    let seconds = progress.elapsed().as_secs_f64();
    if let Some(Analysis { name, proof: Some(proof), nodes, .. }) = answer.first() {
        let side = game.now().variant().letter(game.turn());
        say!("{}", proved(*proof))?;
        remark!("for {side}, who plays {name}; {nodes} nodes in {seconds:.2} s\n");
    } else {
        say!("unknown")?;
        match game.now().opening() {
            Some(_) => remark!("a tournament opening is not solved; give a position after it\n"),
            None => remark!("the limits ran out: {seconds:.0} s, {}\n", effort(nodes, solved)),
        }
    }
    Ok(())
}

fn effort(nodes: u64, solved: f32) -> String {
    format!("{} nodes, about {:.1}% done", progress::count(nodes), 100.0 * solved)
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
