//! Which move the solver tries first. It wants one that wins, and leaves the least to prove.
//!
//! The larger a node's tree, the more care its choice is worth: small nodes count replies, larger
//! ones ask the network, and the largest look ahead. Nothing here can make a proof wrong.

use crate::core::float::{exp2, log2, logistic};
use crate::games::konane::bitboard::{Bits, Jump, Stones};
use crate::games::konane::eval::{Judgement, Net};
use crate::traits::Fuel;

/// From this many replies on, a tree is large enough to pay for the network.
const WORTH_JUDGING: u32 = 3;
/// A move that leaves this many more replies than another is left for last, unjudged.
const SPARE_REPLIES: u32 = 3;

/// Costs are in doublings of work. These are for a move that is sure to fail, and for each reply.
const RISK: f32 = 3.0;
const PER_REPLY: f32 = 0.3;
/// The best few moves are rivals if their costs are this close.
const RIVALS: usize = 4;
const CLOSE: f32 = 2.0;
/// The efforts from which rivals are told apart by looking one turn ahead, and two.
const WORTH_LOOKING: [f32; 2] = [9.0, 15.0];
/// A look ahead cannot pause, so it is left out where it would judge more than this for each rival.
const LONGEST_LOOK: u32 = 2500;
/// Above these log odds even the best move is expected to fail, so that all will be tried anyway.
const DOUBTFUL: f32 = 1.0;

/// Beyond any doubt, the side to move has lost, or won.
const LOST: Judgement = Judgement { logit: -16.0, fall: 0.0, effort: 0.0 };
const WON: Judgement = Judgement { logit: 16.0, fall: 0.0, effort: 64.0 };

/// A move that has yet to be tried.
#[derive(Clone, Copy)]
pub struct Branch {
    pub jump: Jump,
    /// The hops that it leaves the opponent.
    replies: u32,
    /// The log of the odds that the opponent wins after it, as far as they are known.
    pub logit: f32,
    effort: f32,
    /// The lowest goes first.
    cost: f32,
}

impl Branch {
    #[inline(always)]
    pub fn new(jump: Jump, replies: u32, logit: f32) -> Self {
        Self { jump, replies, logit, effort: 0.0, cost: 0.0 }
    }

    fn appraise(&mut self, judgement: Judgement) {
        (self.logit, self.effort) = (judgement.logit, judgement.effort);
        self.cost = cost(judgement) + PER_REPLY * self.replies as f32;
    }

    /// How far to look ahead at a node of `width` moves, of which this is the best.
    fn turns_to_look(&self, width: usize) -> u32 {
        let one_turn = self.replies * width as u32;
        let looks = WORTH_LOOKING.into_iter().zip([one_turn, one_turn * 2 * self.replies]);
        let is_worth =
            |&(effort, look): &_| self.effort > effort && look < LONGEST_LOOK && self.logit < DOUBTFUL;
        looks.filter(is_worth).count() as u32
    }
}

/// The work of proving a position lost, with the risk that it is not.
pub fn cost(Judgement { logit, effort, .. }: Judgement) -> f32 {
    effort + RISK * logistic(logit)
}

pub struct Ranker<'a, B> {
    pub net: &'a mut Net<B>,
    pub fuel: &'a mut Fuel,
}

impl<B: Bits> Ranker<'_, B> {
    /// Sorts the `branches` of `stones` so that the most promising is last. None leaves fewer
    /// replies than `fewest`.
    #[inline(always)]
    pub fn rank(&mut self, stones: &Stones<B>, branches: &mut [Branch], fewest: u32) {
        if fewest >= WORTH_JUDGING && fewest + branches.len() as u32 > 2 * WORTH_JUDGING {
            return self.rank_by_network(stones, branches, fewest);
        }
        for branch in branches.iter_mut() {
            let kept = stones.after(branch.jump).swapped().hops();
            // Counts are fallible, so the opponent's replies will need ranking in their turn.
            (branch.cost, branch.logit) =
                (8.0 * branch.replies as f32 - 3.0 * kept as f32, branch.logit.max(-1.0));
        }
        sort(branches);
    }

    #[inline(never)]
    fn rank_by_network(&mut self, stones: &Stones<B>, branches: &mut [Branch], fewest: u32) {
        for branch in branches.iter_mut() {
            let is_spare = branch.replies >= fewest + SPARE_REPLIES;
            branch.appraise(if is_spare {
                Judgement { logit: 0.0, ..WON }
            } else {
                self.judge(&stones.after(branch.jump))
            });
        }
        sort(branches);

        let Some(&best) = branches.last() else { return };
        let rivals =
            branches.iter().rev().take(RIVALS).take_while(|branch| branch.cost < best.cost + CLOSE).count();
        let turns = best.turns_to_look(branches.len());
        if rivals > 1 && turns > 0 {
            let first = branches.len() - rivals;
            for branch in &mut branches[first..] {
                branch.appraise(self.look_ahead(&stones.after(branch.jump), turns));
            }
            sort(&mut branches[first..]);
        }
    }

    #[inline(never)]
    pub fn judge(&mut self, stones: &Stones<B>) -> Judgement {
        self.fuel.burn(1);
        match stones.can_jump() {
            true => self.net.judge(stones),
            false if stones.is_lifting() => Judgement { logit: 0.0, ..LOST },
            false => LOST,
        }
    }

    /// A better judgement of `stones`, from those after each move and its best answer.
    fn look_ahead(&mut self, stones: &Stones<B>, turns: u32) -> Judgement {
        let (mut size, mut logit) = (1.0, LOST.logit);
        stones.for_each_child(&mut |next| {
            let answer = self.best_answer(next, turns - 1);
            (size, logit) = (size + exp2(answer.effort), logit.max(answer.logit));
        });
        Judgement { logit, fall: 0.0, effort: log2(size) }
    }

    /// The judgement after the cheapest move. With `turns` to spare, the two that look so are compared.
    #[inline(never)]
    pub fn best_answer(&mut self, stones: &Stones<B>, turns: u32) -> Judgement {
        let mut best = [(cost(WON), WON, *stones); 2];
        stones.for_each_child(&mut |next| {
            let judgement = self.judge(next);
            let answer = (cost(judgement), judgement, *next);
            if answer.0 < best[1].0 {
                best = if answer.0 < best[0].0 { [answer, best[0]] } else { [best[0], answer] };
            }
        });
        let [(least, judgement, first), (next, _, second)] = best;
        if turns == 0 || judgement == WON {
            return judgement;
        }
        let first = self.look_ahead(&first, turns);
        let is_close = next < (least + CLOSE).min(cost(WON));
        let second = if is_close { self.look_ahead(&second, turns) } else { WON };
        if cost(first) <= cost(second) { first } else { second }
    }
}

#[inline(always)]
fn sort(branches: &mut [Branch]) {
    for sorted in 1..branches.len() {
        let (branch, mut at) = (branches[sorted], sorted);
        while at > 0 && branches[at - 1].cost < branch.cost {
            branches[at] = branches[at - 1];
            at -= 1;
        }
        branches[at] = branch;
    }
}
