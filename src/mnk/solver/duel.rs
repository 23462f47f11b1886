//! The question "can the attacker force a line?", and what can be said of it without search.

use super::lines::{Cells, Lines, each};
use super::pairing;
use crate::random::scramble;

/// The rules that a question is asked under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// The attacker wins with k or more, and the defender can only block.
    Blocking,
    /// Either side wins with k or more.
    Free,
    /// Either side wins with exactly k. An extra stone can hurt, so no cell is dead or dominated.
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub struct Duel {
    pub mover: Cells,
    pub waiter: Cells,
    /// The side to move is the attacker.
    pub attacking: bool,
    pub stance: Stance,
}

/// The answer to a duel, or the moves that it depends on.
pub struct Survey {
    /// If the duel is decided: the plies in which the attacker wins, or `None` for a defence.
    pub decided: Option<Option<u32>>,
    /// Never empty. When the duel is decided for the side to move, any of them decides it.
    pub moves: Cells,
    /// How much each cell matters.
    pub weights: [u32; 64],
}

/// The potential of a window that is filled. Each empty cell halves it.
const FILLED: u32 = 1 << 20;

/// What one side's open windows offer it.
struct Prospects {
    /// Cells that win at once.
    wins: Cells,
    /// Cells that threaten to win.
    threats: Cells,
    /// Cells that threaten to win in two places.
    forks: Cells,
    /// The cells that would spoil every fork.
    cures: Cells,
    potential: u32,
}

impl Duel {
    pub fn after(self, cell: usize) -> Self {
        Self { mover: self.waiter, waiter: self.mover | 1 << cell, attacking: !self.attacking, ..self }
    }

    /// The starts of the open windows of the side to move, and of the other side.
    fn open_starts(&self, lines: &Lines) -> [[Cells; 4]; 2] {
        [(self.mover, self.waiter, self.attacking), (self.waiter, self.mover, !self.attacking)].map(
            |(own, enemy, attacks)| match self.stance {
                Stance::Blocking if !attacks => [0; 4],
                Stance::Exact => lines.open_starts(enemy, own),
                _ => lines.open_starts(enemy, 0),
            },
        )
    }

    /// A hash that is blind to dead cells: those in no open window.
    pub fn key(&self, lines: &Lines) -> u64 {
        let [own, enemy] = self.open_starts(lines);
        let live = match self.stance {
            Stance::Exact => lines.all,
            _ => lines.cover(std::array::from_fn(|way| own[way] | enemy[way])),
        };
        let question = self.stance as u64 * 2 + u64::from(self.attacking) + 1;
        [live, self.mover & live, self.waiter & live]
            .into_iter()
            .fold(scramble(question), |key, cells| scramble(key ^ cells))
    }

    /// `is_root` asks for a move that really achieves the answer.
    pub fn survey(&self, lines: &Lines, is_root: bool) -> Survey {
        let empty = lines.all & !(self.mover | self.waiter);
        let mut survey = Survey { decided: None, moves: empty, weights: [0; 64] };
        let starts = self.open_starts(lines);
        let mut companions = [empty; 64];
        let [own, enemy] =
            starts.map(|starts| prospects(lines, starts, empty, &mut survey.weights, &mut companions));
        let (attack, attack_starts) = if self.attacking { (&own, starts[0]) } else { (&enemy, starts[1]) };

        let (mover_wins_in, mover_loses_in) =
            (|plies| self.attacking.then_some(plies), |plies| (!self.attacking).then_some(plies));
        let may_fork = self.stance != Stance::Exact;
        if own.wins != 0 {
            (survey.decided, survey.moves) = (Some(mover_wins_in(1)), own.wins);
        } else if enemy.wins != 0 {
            (survey.decided, survey.moves) =
                ((enemy.wins.count_ones() > 1).then(|| mover_loses_in(2)), enemy.wins);
        } else if may_fork && own.forks != 0 {
            (survey.decided, survey.moves) = (Some(mover_wins_in(3)), own.forks);
        } else if empty == 0 || !is_root && self.is_held(lines, attack.potential, attack_starts, empty) {
            survey.decided = Some(None);
        } else if may_fork {
            let urgent = enemy.cures | own.threats;
            let moves = urgent & undominated(empty, &companions);
            if moves == 0 {
                survey.decided = Some(mover_loses_in(4));
            } else {
                survey.moves = moves;
            }
        }
        survey
    }

    /// Whether blocking alone is sure to stop the attacker.
    fn is_held(&self, lines: &Lines, potential: u32, starts: [Cells; 4], empty: Cells) -> bool {
        // Erdős and Selfridge: by taking the heaviest cell the defender keeps the potential from
        // rising over a turn, and the attacker's first move can at most double it.
        potential < if self.attacking { FILLED / 2 } else { FILLED }
            || self.attacking && pairing::exists(lines, starts, empty)
    }
}

/// Sums up one side's windows. It adds to the cells' `weights`, and narrows each cell's
/// `companions` to the empty cells that lie in every window through it.
fn prospects(
    lines: &Lines,
    starts: [Cells; 4],
    empty: Cells,
    weights: &mut [u32; 64],
    companions: &mut [Cells; 64],
) -> Prospects {
    let mut found = Prospects { wins: 0, threats: 0, forks: 0, cures: empty, potential: 0 };
    let mut follow_ups = [0; 64];
    lines.for_each_window(starts, |window| {
        let gaps = window & empty;
        let weight = FILLED >> gaps.count_ones();
        found.potential += weight;
        for cell in each(gaps) {
            weights[cell] += weight;
            companions[cell] &= gaps;
        }
        match gaps.count_ones() {
            1 => found.wins |= gaps,
            2 => {
                found.threats |= gaps;
                each(gaps).for_each(|cell| follow_ups[cell] |= gaps);
            }
            _ => {}
        }
    });
    for cell in each(found.threats).filter(|&cell| Cells::count_ones(follow_ups[cell]) > 2) {
        found.forks |= 1 << cell;
        found.cures &= if follow_ups[cell].count_ones() == 3 { follow_ups[cell] } else { 1 << cell };
    }
    found
}

/// A cell is no better than a companion, which lies in all the same windows and perhaps more. Of
/// cells that are each other's companions, the first stays.
fn undominated(empty: Cells, companions: &[Cells; 64]) -> Cells {
    let beats = |other: usize, cell: usize| other < cell || companions[other] >> cell & 1 == 0;
    let stays = |&cell: &usize| !each(companions[cell] ^ 1 << cell).any(|other| beats(other, cell));
    each(empty).filter(stays).fold(0, |cells, cell| cells | 1 << cell)
}
