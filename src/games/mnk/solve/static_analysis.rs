//! What can be said of a question without search: its answer, or the moves that the answer depends on.

use super::masks::{Cells, Masks, each};
use super::pairing;
use super::question::{Convention, Question};
use super::vcf::Vcf;

/// The weight of a window that is filled. Each empty cell halves it.
pub const FILLED: u32 = 1 << 20;

pub enum Finding {
    /// The side to move has a line within this many plies, by any of these moves.
    Wins(u32, Cells),
    /// The other side has a line within this many plies; these moves are as good as any.
    Loses(u32, Cells),
    /// The attacker will never have a line.
    Held,
    /// These moves need a search. Each of the others is no better than one of them, or loses
    /// within this many plies.
    Open(Cells, u32),
}

/// One side's open windows, summed up.
pub struct Prospects {
    /// Cells that win at once.
    wins: Cells,
    /// Cells that threaten to.
    threats: Cells,
    /// The weight of all the windows.
    pub potential: u32,
    /// The weight of the windows through each empty cell.
    pub weights: [u32; 64],
}

pub struct StaticAnalysis<'a> {
    masks: &'a Masks,
    question: Question,
    empty: Cells,
    attack_starts: [Cells; 4],
    pub own: Prospects,
    pub enemy: Prospects,
    /// For each empty cell, the empty cells that lie in every open window through it.
    companions: [Cells; 64],
}

impl<'a> StaticAnalysis<'a> {
    pub fn new(masks: &'a Masks, question: Question, starts: [[Cells; 4]; 2]) -> Self {
        let empty = masks.all & !(question.mover | question.waiter);
        let none = || Prospects { wins: 0, threats: 0, potential: 0, weights: [0; 64] };
        let attack_starts = starts[usize::from(!question.attacking)];
        let mut analysis = Self {
            masks,
            question,
            empty,
            attack_starts,
            own: none(),
            enemy: none(),
            companions: [empty; 64],
        };
        for (side, starts) in [&mut analysis.own, &mut analysis.enemy].into_iter().zip(starts) {
            masks.for_each_window(starts, |window| {
                let gaps = window & empty;
                let weight = FILLED >> gaps.count_ones();
                side.wins |= if weight == FILLED / 2 { gaps } else { 0 };
                side.threats |= if weight == FILLED / 4 { gaps } else { 0 };
                side.potential += weight;
                for cell in each(gaps) {
                    side.weights[cell] += weight;
                    analysis.companions[cell] &= gaps;
                }
            });
        }
        analysis
    }

    pub fn attack(&self) -> &Prospects {
        if self.question.attacking { &self.own } else { &self.enemy }
    }

    pub fn weight(&self, cell: usize) -> u32 {
        self.own.weights[cell] + self.enemy.weights[cell]
    }

    pub fn is_threat(&self, cell: usize) -> bool {
        self.own.threats >> cell & 1 == 1
    }

    /// The root is never called held while it has a move, since the move that holds it is wanted.
    pub fn finding(&self, is_root: bool) -> Finding {
        let Self { question, own, enemy, empty, .. } = self;
        if own.wins != 0 {
            Finding::Wins(1, own.wins)
        } else if enemy.wins.count_ones() > 1 {
            Finding::Loses(2, enemy.wins)
        } else if enemy.wins != 0 {
            Finding::Open(enemy.wins, 2)
        } else if *empty == 0 || !is_root && self.is_held() {
            Finding::Held
        } else if question.convention == Convention::Exact {
            Finding::Open(*empty, 0)
        } else if let Some((cell, plies)) = self.vcf().win(question.mover, question.waiter, own.threats) {
            Finding::Wins(plies, 1 << cell)
        } else {
            self.without_blunders(self.undominated())
        }
    }

    fn vcf(&self) -> Vcf<'a> {
        Vcf::new(self.masks, self.question.convention != Convention::MakerBreaker)
    }

    /// Whether blocking alone is sure to stop the attacker.
    fn is_held(&self) -> bool {
        // Erdős and Selfridge: by taking the heaviest cell the defender keeps the potential from
        // rising over a turn, and the attacker's first move can at most double it.
        if self.question.attacking {
            self.own.potential < FILLED / 2 || pairing::exists(self.masks, self.attack_starts, self.empty)
        } else {
            self.enemy.potential < FILLED
        }
    }

    /// A cell is no better than a companion, which lies in all the same windows and perhaps more.
    /// Of cells that are each other's companions, the first stays.
    fn undominated(&self) -> Cells {
        let beats = |other: usize, cell: usize| other < cell || self.companions[other] >> cell & 1 == 0;
        let stays = |&cell: &usize| !each(self.companions[cell] ^ 1 << cell).any(|other| beats(other, cell));
        each(self.empty).filter(stays).fold(0, |cells, cell| cells | 1 << cell)
    }

    /// If the other side threatens a forcing win, drops the quiet `moves` that leave it one.
    fn without_blunders(&self, moves: Cells) -> Finding {
        let Question { mover, waiter, .. } = self.question;
        let win_after = |taken: Cells| self.vcf().win(waiter, mover | taken, self.enemy.threats & !taken);
        let (mut left, mut longest) = (moves, 0);
        if win_after(0).is_some() {
            for cell in each(moves & !self.own.threats) {
                if let Some((_, plies)) = win_after(1 << cell) {
                    (left, longest) = (left ^ 1 << cell, longest.max(plies + 1));
                }
            }
        }
        if left == 0 { Finding::Loses(longest, moves) } else { Finding::Open(left, longest) }
    }
}
