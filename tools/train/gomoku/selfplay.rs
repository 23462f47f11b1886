//! Games of the teacher against itself, and the samples drawn from them.

use plyground::internals::core::float::logistic;
use plyground::internals::core::{Cell, Random, Score};
use plyground::internals::games::mnk::eval::net::UNIT;

use super::sample::Sample;
use super::teacher::Teacher;

/// A game that lasts this long is cut short, and its last score stands for its result.
const MOST_STONES: usize = 150;
/// How often a move is drawn from the policy in place of the best one.
const EXPLORATION: f32 = 0.06;
/// The weight of what happened next, against the search's own score, in a value's label.
const LAMBDA: f32 = 0.6;

/// Plays one game, and adds a sample for each position where there was a choice.
pub fn play(teacher: &mut Teacher, nodes: u32, random: &mut Random, samples: &mut Vec<Sample>) {
    open(teacher, nodes, random);
    let mut turns = Vec::new();
    loop {
        if teacher.is_decided() || teacher.board.stones().len() >= MOST_STONES {
            break;
        } else if let Some(block) = teacher.board.block() {
            teacher.board.play(block);
            continue;
        }
        let (score, best) = teacher.think(nodes);
        let played = if random.unit() < EXPLORATION { explore(teacher, random) } else { best };
        let stones = teacher.board.stones().iter().map(|stone| stone.cell).collect();
        let sample = Sample { stones, value: points(score), best: (!score.is_loss()).then_some(best) };
        turns.push((sample, played == best && !score.is_decisive()));
        teacher.board.play(played);
    }
    for (n, (mut sample, on_policy)) in turns.into_iter().rev().enumerate() {
        if let Some(next) = samples.last().filter(|_| n > 0 && on_policy) {
            let same_side = (next.stones.len() - sample.stones.len()).is_multiple_of(2);
            let later = if same_side { next.value } else { 1.0 - next.value };
            sample.value += LAMBDA * (later - sample.value);
        }
        samples.push(sample);
    }
}

fn points(score: Score) -> f32 {
    logistic(score.0 as f32 / UNIT as f32)
}

/// Scatters a few stones around the centre or anywhere, until neither side is far ahead.
fn open(teacher: &mut Teacher, nodes: u32, random: &mut Random) {
    let grid = teacher.board.rules.grid;
    let tolerance = if random.below(4) == 0 { 3 * UNIT } else { UNIT };
    for attempt in 0.. {
        while !teacher.board.stones().is_empty() {
            teacher.undo();
        }
        let centre = if random.below(3) == 0 { grid.area() / 2 } else { random.below(grid.area()) };
        let (x, y) = grid.xy(Cell(centre as u16));
        let (count, spread) = (1 + random.below(8), 2 + random.below(4));
        while teacher.board.stones().len() < count {
            let mut offset = || random.below(spread + 1) as i32 - random.below(spread + 1) as i32;
            let cell = grid.at(x + offset(), y + offset());
            if let Some(cell) = cell.filter(|&cell| teacher.board.stones().iter().all(|s| s.cell != cell)) {
                teacher.board.play(cell);
            }
        }
        if teacher.board.forced_moves().is_none()
            && teacher.think(nodes / 10).0.0.abs() < tolerance + 8 * attempt
        {
            return;
        }
    }
}

/// A move drawn from the policy, flattened so that poor moves get their turn.
fn explore(teacher: &mut Teacher, random: &mut Random) -> Cell {
    let options = teacher.options();
    loop {
        let (surprise, cell) = options[random.below(options.len())];
        if random.unit() < logistic(-surprise as f32 / (2 * UNIT) as f32) {
            return cell;
        }
    }
}
