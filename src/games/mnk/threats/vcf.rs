//! VCF: a quick search for a victory by continuous fours, each of which leaves the defender one reply.

use super::board::{Threat, ThreatBoard};
use crate::core::{Cell, Side};
use crate::traits::Bounds;

impl ThreatBoard {
    /// Within how many plies the side to move wins by fours, if a search of at most `budget` of
    /// them finds that it does. The budget is left with what was not spent.
    ///
    /// It tries only fours that build on the one before, so it can miss a win. It never invents
    /// one: every move is played out, and a reply that makes a four is answered.
    pub fn vcf(&mut self, budget: &mut u32) -> Option<u32> {
        self.vcf_within(u32::MAX, budget)
    }

    /// The same, for a win that takes at most `most` plies.
    pub fn vcf_within(&mut self, most: u32, budget: &mut u32) -> Option<u32> {
        self.continue_vcf(None, most, budget).filter(|&plies| plies <= most)
    }

    fn continue_vcf(&mut self, last: Option<Cell>, most: u32, budget: &mut u32) -> Option<u32> {
        let (attacker, defender) = (self.turn(), !self.turn());
        if self.fives(attacker) > 0 {
            return Some(1);
        } else if self.fives(defender) > 1 {
            return None;
        } else if let Some(block) = self.block() {
            return match self.threat(block, attacker) {
                threat if threat >= Threat::FORK && !self.is_renju() => Some(3),
                threat if threat >= Threat::FOUR => self.try_four(block, last, most, budget),
                _ => None,
            };
        } else if self.fork().is_some() {
            return Some(3);
        }
        let fours = self.fours(attacker);
        if self.rules.has_forbidden_points(defender) {
            for cell in fours {
                if self.may_trap(cell)
                    && let Some(plies) = self.try_four(cell, Some(cell), most, budget)
                {
                    return Some(plies);
                }
            }
        }
        // A four with an open three usually wins at once, and a bare four leads nowhere.
        for class in [Threat::FOUR_THREE..Threat::FORK, Threat(Threat::FOUR.0 + 1)..Threat::FOUR_THREE] {
            for cell in fours {
                if class.contains(&self.threat(cell, attacker))
                    && (class.start == Threat::FOUR_THREE || last.is_none_or(|last| self.in_line(last, cell)))
                    && let Some(plies) = self.try_four(cell, Some(cell), most, budget)
                {
                    return Some(plies);
                }
            }
        }
        None
    }

    fn try_four(&mut self, cell: Cell, last: Option<Cell>, most: u32, budget: &mut u32) -> Option<u32> {
        *budget = budget.checked_sub(1).filter(|_| most >= 5 && self.is_legal(cell, self.turn()))?;
        if self.is_sure_four_three(cell) {
            return Some(5);
        }
        self.play(cell);
        let plies = self.answer_four(last, most, budget);
        self.undo();
        Some(plies? + 2)
    }

    /// The plies of the win that is left after the defender's reply.
    fn answer_four(&mut self, last: Option<Cell>, most: u32, budget: &mut u32) -> Option<u32> {
        if self.is_renju()
            && let Bounds { lower, upper } = self.bounds()
            && lower == upper
        {
            return lower.is_loss().then_some(1);
        }
        self.play(self.block()?);
        let plies = self.continue_vcf(last, most - 2, budget);
        self.undo();
        plies
    }

    /// In Renju no shape is sure to win, so fours are played out to the end.
    fn is_renju(&self) -> bool {
        self.rules.has_forbidden_points(Side::Dark)
    }

    /// Whether White's four on `cell` has a block that may be forbidden.
    fn may_trap(&self, cell: Cell) -> bool {
        let mut may = false;
        self.completions(cell, Side::Light, |block| may |= !self.stays_legal(block, Side::Dark));
        may
    }

    /// Whether `cell` makes a four and an open three, and the block of the four makes no four.
    fn is_sure_four_three(&self, cell: Cell) -> bool {
        let attacker = self.turn();
        let mut sure = self.threat(cell, attacker) >= Threat::FOUR_THREE && !self.is_renju();
        if sure {
            self.completions(cell, attacker, |block| sure &= self.threat(block, !attacker) < Threat::FOUR);
        }
        sure
    }
}
