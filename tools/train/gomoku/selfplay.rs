//! Games of the teacher against itself.

use std::ops::Range;

use plyground::internals::core::float::rough_exp;
use plyground::internals::core::{Cell, MAX_SIDE, Random};
use plyground::internals::games::mnk::eval::net::UNIT;
use plyground::internals::games::mnk::{LEAST_SIDE, LineRule, Mnk, QUICK_FOURS};

use super::game::{End, Game, Turn};
use super::teacher::Teacher;

/// How often a move is drawn from the policy in place of the best one.
const EXPLORATION: f32 = 0.05;
/// A game is drawn once this many scores in a row lie within this of even, on a board a third full.
const CALM: (usize, i32) = (10, UNIT / 6);
const MOST_STONES: usize = 220;
/// The positions that are searched on one board, before another is drawn.
const STINT: usize = 400;

/// Games on all boards and under all rules, with at least `positions` searched positions in all.
pub fn play_many(weights: &[u8], positions: usize, nodes: u64, random: &mut Random) -> Vec<Game> {
    let (mut games, mut searched) = (Vec::new(), 0);
    while searched < positions {
        let (mut teacher, enough) = (Teacher::new(variant(random), weights, 1 << 19), searched + STINT);
        while searched < enough.min(positions) {
            let game = play(&mut teacher, nodes, random);
            searched += game.turns.iter().filter(|turn| turn.searched.is_some()).count();
            games.push(game);
        }
    }
    games
}

/// Mostly the boards that people play on.
fn variant(random: &mut Random) -> Mnk {
    let rule = match random.below(20) {
        0..9 => LineRule::Freestyle,
        9..13 => LineRule::Exact,
        _ => LineRule::Renju,
    };
    let side = match random.below(20) {
        0..4 if rule == LineRule::Freestyle => 20,
        0..15 => 15,
        _ => LEAST_SIDE + random.below(MAX_SIDE + 1 - LEAST_SIDE),
    };
    Mnk::new(side, side, 5, rule).expect("every rule is played on these sides")
}

fn play(teacher: &mut Teacher, nodes: u64, random: &mut Random) -> Game {
    let rules = teacher.threats.rules;
    let tolerance = if random.below(5) == 0 { 3 * UNIT } else { UNIT };
    let mut turns: Vec<Turn> =
        open(teacher, 1..10, tolerance, nodes / 8, random).into_iter().map(Turn::unsearched).collect();
    let mut calm = 0;
    let end = loop {
        let bounds = teacher.threats.bounds();
        if bounds.lower == bounds.upper {
            break if bounds.lower.is_decisive() { End::Won } else { End::Drawn };
        } else if teacher.threats.vcf(&mut { QUICK_FOURS }).is_some() {
            // The search never relies on the net where it finds such a win.
            break End::Won;
        } else if calm >= CALM.0 && 3 * turns.len() > rules.grid.area() {
            break End::Drawn;
        } else if turns.len() >= MOST_STONES {
            break End::Unfinished;
        }
        let turn = teacher.threats.block().map(Turn::unsearched).unwrap_or_else(|| {
            let (best, score) = teacher.think(nodes);
            calm = if score.0.abs() <= CALM.1 { calm + 1 } else { 0 };
            let played = if random.unit() < EXPLORATION { explore(teacher, random) } else { best };
            Turn { played, searched: Some((best, score.0 as i16)) }
        });
        teacher.play(turn.played);
        turns.push(turn);
    };
    Game { rules, end, turns }
}

/// Scatters stones, as many as one of `counts`, until a search of `nodes` finds neither side further
/// ahead than `tolerance`.
pub fn open(
    teacher: &mut Teacher,
    counts: Range<usize>,
    mut tolerance: i32,
    nodes: u64,
    random: &mut Random,
) -> Vec<Cell> {
    const ATTEMPTS: usize = 300;
    loop {
        for _ in 0..ATTEMPTS {
            let count = counts.start + random.below(counts.len());
            let Some(stones) = scatter(teacher, count, random) else { continue };
            let mut is_even = |nodes, tolerance| teacher.think(nodes).1.0.abs() < tolerance;
            if is_even(nodes / 16, tolerance + UNIT / 2) && is_even(nodes, tolerance) {
                return stones;
            }
        }
        // An untrained net may find no opening even.
        tolerance *= 2;
    }
}

/// Sets up `count` stones around the centre or anywhere, unless they make a threat or find no room.
fn scatter(teacher: &mut Teacher, count: usize, random: &mut Random) -> Option<Vec<Cell>> {
    const DRAWS: usize = 100;
    let grid = teacher.threats.rules.grid;
    let centre = if random.below(3) == 0 { grid.centre() } else { Cell(random.below(grid.area()) as u16) };
    let ((x, y), spread, mut stones) = (grid.xy(centre), 2 + random.below(4), Vec::new());
    teacher.clear();
    for _ in 0..DRAWS {
        let mut near = |middle| middle + random.below(spread + 1) as i32 - random.below(spread + 1) as i32;
        if let Some(cell) = grid.at(near(x), near(y)).filter(|&cell| teacher.may_play(cell)) {
            teacher.play(cell);
            stones.push(cell);
            if teacher.threats.forced_moves().is_some() {
                break;
            } else if stones.len() == count {
                return Some(stones);
            }
        }
    }
    None
}

/// A move drawn from the policy, flattened so that poor moves get their turn.
fn explore(teacher: &mut Teacher, random: &mut Random) -> Cell {
    let candidates = teacher.candidates();
    loop {
        let candidate = candidates[random.below(candidates.len())];
        if random.unit() < rough_exp(candidate.order as f32 / (1.7 * UNIT as f32)) {
            return candidate.mv.to;
        }
    }
}
