//! Walks down the proof of a lost position, which teach the network how large such proofs are.
//!
//! A proof holds every move of the loser, and one answer to each. So its size follows from the
//! sizes two plies on, and the network learns it from its own guesses, starting at the game's end.

use plyground::internals::core::Random;
use plyground::internals::core::float::{exp2, log2, logistic};
use plyground::internals::games::konane::bitboard::{Bits, Stones};
use plyground::internals::games::konane::eval::{Judgement, Net};
use plyground::internals::games::konane::solve::safe_moves::outlasted;

/// The share of answers that are not the cheapest: the solver asks about those too.
const EXPLORATION: f32 = 0.2;
/// How much of the surprise further down is passed up.
const LAMBDA: f32 = 0.4;
/// What an answer that is sure to fail adds to its effort.
const RISK: f32 = 5.0;

/// A move of the loser, answered.
struct Answer<B> {
    stones: Stones<B>,
    judgement: Judgement,
}

impl<B> Answer<B> {
    fn cost(&self) -> f32 {
        self.judgement.effort + RISK * logistic(self.judgement.logit)
    }
}

/// The effort of `stones`, unless they do not look lost. It goes into `labels`, with those of the
/// positions along one line of the proof.
pub fn walk<B: Bits>(
    stones: &Stones<B>,
    net: &mut Net<B>,
    random: &mut Random,
    labels: &mut Vec<(Stones<B>, f32)>,
) -> Option<f32> {
    let mut effort = 0.0;
    if outlasted(stones).is_none() {
        let proof: Vec<Vec<Answer<B>>> = children(stones).iter().map(|next| answers(next, net)).collect();
        let size = |answers: &[Answer<B>]| Some(1.0 + exp2(answers.first()?.judgement.effort));
        let sizes: Vec<f32> = proof.iter().map(|answers| size(answers)).collect::<Option<_>>()?;
        let total: f32 = sizes.iter().sum();
        effort = log2(1.0 + total);

        // Larger branches are taken more often, as they hold more of the solver's work.
        let mut left = total * random.unit();
        let is_reached = |&size: &f32| {
            left -= size;
            left <= 0.0
        };
        let answers = &proof[sizes.iter().position(is_reached).unwrap_or(0)];
        let choice = if random.unit() < EXPLORATION { random.below(answers.len()) } else { 0 };
        let Answer { stones: next, judgement } = &answers[choice];
        if let Some(found) = walk(next, net, random, labels)
            && choice == 0
        {
            effort += LAMBDA * (found - judgement.effort);
        }
    }
    labels.push((*stones, effort));
    Some(effort)
}

fn children<B: Bits>(stones: &Stones<B>) -> Vec<Stones<B>> {
    let mut children = Vec::with_capacity(32);
    stones.for_each_child(&mut |next| children.push(*next));
    children
}

/// The moves that look as if they win, cheapest first.
fn answers<B: Bits>(stones: &Stones<B>, net: &mut Net<B>) -> Vec<Answer<B>> {
    let judge = |stones: Stones<B>| {
        let over = Judgement { logit: f32::MIN, fall: 0.0, effort: 0.0 };
        let judgement = if stones.can_jump() { net.judge(&stones) } else { over };
        Answer { stones, judgement: Judgement { effort: judgement.effort.clamp(0.0, 100.0), ..judgement } }
    };
    let mut answers: Vec<Answer<B>> = children(stones).into_iter().map(judge).collect();
    answers.retain(|answer| answer.judgement.logit < 1.0);
    answers.sort_by(|one, other| one.cost().total_cmp(&other.cost()));
    answers
}
