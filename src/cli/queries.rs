//! The commands that answer one question and end.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::args::Start;
use super::console::{Failure, remark, say};
use super::progress::{self, Progress};
use crate::core::{Chances, Proof};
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
