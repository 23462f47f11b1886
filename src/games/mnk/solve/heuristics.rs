//! First guesses at the cost of a proof. They steer the search, and no result depends on them.

use super::numbers::Numbers;
use super::question::Question;
use super::static_analysis::{FILLED, StaticAnalysis};
use crate::core::float::rough_exp;

/// How many times dearer a win looks after a quiet move than after a threat, which has one reply.
const QUIET: f32 = 60.0;
/// The doubt left about an attack that has just won against a sibling.
const KILLER: f32 = 0.01;

/// The numbers of the position after `cell`. The greater the attacker's potential, the cheaper it
/// is to prove a win and the dearer to prove a defence.
pub fn numbers(question: Question, analysis: &StaticAnalysis, cell: usize) -> Numbers {
    let (before, change) = (analysis.attack().potential, analysis.attack().weights[cell]);
    let potential = if question.attacking { before + change } else { before - change } as f32 / FILLED as f32;
    let (win, defence) = (rough_exp(4.0 * (1.5 - potential)), rough_exp(4.0 * (potential - 0.5)));
    match question.attacking {
        true if analysis.is_threat(cell) => Numbers { succeed: defence, fail: win, plies: 0 },
        true => Numbers { succeed: defence, fail: win * QUIET, plies: 0 },
        false => Numbers { succeed: win, fail: defence, plies: 0 },
    }
}

/// How many times dearer success looks through a cell that is `lightness` times lighter than the
/// heaviest. The heaviest is more surely the right defence than the right attack.
pub fn doubt(question: Question, lightness: f32, is_killer: bool) -> f32 {
    let square = lightness * lightness;
    match question.attacking {
        true => square.min(1e4) * if is_killer { KILLER } else { 1.0 },
        false => (square * lightness).min(1e4),
    }
}
