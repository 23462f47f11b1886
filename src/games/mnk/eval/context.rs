//! What the net is told beside the patterns: the rule that each side plays by, and how full the
//! board is.

use crate::core::Side;
use crate::games::mnk::threats::ThreatBoard;
use crate::games::mnk::{LineRule, Mnk};

/// The rule that one side plays by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Freestyle,
    Exact,
    RenjuBlack,
    RenjuWhite,
}

pub const ROLES: usize = 4;

impl Role {
    #[inline]
    pub fn of(rules: Mnk, side: Side) -> Self {
        match (rules.rule, side) {
            (LineRule::Freestyle, _) => Self::Freestyle,
            (LineRule::Exact, _) => Self::Exact,
            (LineRule::Renju, Side::Dark) => Self::RenjuBlack,
            (LineRule::Renju, Side::Light) => Self::RenjuWhite,
        }
    }
}

pub const CONTEXT: usize = 16;

/// The mover's role, and ramps in the counts of empty cells and of stones, each from 0 to 256.
#[inline]
pub fn context(board: &ThreatBoard) -> [i16; CONTEXT] {
    let stones = board.stones().len();
    let holes = board.rules.grid.area() - stones;
    let mut context = [0; CONTEXT];
    context[Role::of(board.rules, board.turn()) as usize] = 256;
    for n in 0..6 {
        context[ROLES + n] = (holes << 4 >> n).min(256) as i16;
        context[ROLES + 6 + n] = (stones << 6 >> n).min(256) as i16;
    }
    context
}
