//! The mistakes of a game, from what the engine made of each of its positions.
//!
//! A move's cost is the fall in the log odds of its side's points. So 20% to 5% costs as much as
//! 50% to 17%, and a side that is behind from the start still has something to lose.

use crate::core::float::log2;
use crate::core::{Move, Side};

/// The costs of a mistake and of a blunder, in bits: those of going from 50% to 35%, and to 20%.
const MISTAKE: f32 = 0.88;
const BLUNDER: f32 = 1.98;
/// Estimates beyond these are all alike: one is lost, and the other has many ways to win.
const LEAST_POINTS: f32 = 0.01;
const MOST_POINTS: f32 = 0.9;
/// With fewer points than this, a game counts as lost.
const HOPE: f32 = 0.35;

/// What the engine made of a position, and of the move that was played there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraisal {
    pub turn: Side,
    /// What `turn` can expect, from 0 for a loss to 1 for a win.
    pub points: f32,
    pub is_proved: bool,
    /// The engine's move, unless that was played.
    pub better: Option<Move>,
    /// The opponent's moves within which the move played loses, if `better` is proved to hold out
    /// longer.
    pub loses_in: Option<u32>,
}

impl Appraisal {
    pub fn points_for(&self, side: Side) -> f32 {
        if side == self.turn { self.points } else { 1.0 - self.points }
    }

    /// What it cost to go from here to `next`.
    fn cost(&self, next: &Self) -> f32 {
        let bits = |points: f32| {
            let points = points.clamp(LEAST_POINTS, MOST_POINTS);
            log2(points / LEAST_POINTS / (1.0 - points))
        };
        bits(self.points) - bits(next.points_for(self.turn))
    }

    /// How bad the move from here to `next` was, if it was a mistake.
    pub fn grade(&self, next: &Self) -> Option<Grade> {
        self.better?;
        match self.cost(next) {
            BLUNDER.. => Some(Grade::Blunder),
            MISTAKE.. => Some(Grade::Mistake),
            _ => self.loses_in.map(|moves| Grade::LosesSooner { moves }),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Mistake,
    Blunder,
    /// The game was as good as lost, but now it ends within this many of the opponent's moves.
    LosesSooner {
        moves: u32,
    },
}

/// The move to try again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// How many moves came before it.
    pub index: usize,
    pub cause: Cause,
}

/// Why a move is the turning point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It is the loser's last mistake that ended their hopes, or an even game's last blunder.
    ThrownAway,
    /// No mistake ended the loser's hopes, and this was their worst.
    WorstMistake,
    /// The loser made no mistake that mattered, and their chances fell most here.
    Decline,
    /// It is the loser's first move, and the game was proved lost before it.
    AlreadyLost,
}

/// `appraisals[n]` is of the position after `n` moves. A game is without a turning point only if
/// it ends even with no blunder, if it is undecided and the side behind made no mistake, or if its
/// loser never moved.
pub fn turning_point(appraisals: &[Appraisal]) -> Option<TurningPoint> {
    let end = appraisals.last()?;
    let loser = [Side::Dark, Side::Light].into_iter().find(|&side| end.points_for(side) < HOPE);
    let grade = |index: usize| appraisals[index].grade(&appraisals[index + 1]);
    let at = |cause| move |index| TurningPoint { index, cause };
    let moves = 0..appraisals.len() - 1;
    let Some(loser) = loser else {
        return moves.rev().find(|&index| grade(index) == Some(Grade::Blunder)).map(at(Cause::ThrownAway));
    };

    let own = moves.filter(|&index| appraisals[index].turn == loser);
    let mistakes = own.clone().filter(|&index| matches!(grade(index), Some(Grade::Mistake | Grade::Blunder)));
    // In a game that is still open, being behind is no fault of any move.
    let decisive = own.clone().filter(|_| end.is_proved);
    let has_hope = |index: usize| appraisals[index].points_for(loser) >= HOPE;
    let is_open = |&index: &usize| !appraisals[index].is_proved || appraisals[index].points > 0.0;
    // Of equals, one that the engine would not have played wins, and then the earliest.
    let gravity = |&index: &usize| {
        let (here, next) = (&appraisals[index], &appraisals[index + 1]);
        let cost = (here.cost(next) * 1000.0) as i32;
        (cost, here.better.is_some(), usize::MAX - index)
    };
    let fatal = mistakes.clone().rfind(|&index| has_hope(index) && !has_hope(index + 1));
    (fatal.map(at(Cause::ThrownAway)))
        .or_else(|| mistakes.max_by_key(gravity).map(at(Cause::WorstMistake)))
        .or_else(|| decisive.clone().filter(is_open).max_by_key(gravity).map(at(Cause::Decline)))
        .or_else(|| decisive.min().map(at(Cause::AlreadyLost)))
}
