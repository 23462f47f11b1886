//! The players that run in this process.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::player::{Fault, Offence, Player};
use crate::cli::arena::budget::Budget;
use crate::cli::arena::interrupt;
use crate::core::{Move, Random};
use crate::games::konane::bitboard::{Bits, Narrow, Wide};
use crate::games::konane::eval::MoveRatio;
use crate::games::konane::{self, Konane};
use crate::search::{Task, Thinker};
use crate::session::{Engine, Game, Position, Variant};
use crate::traits::FromParts;

pub struct Native {
    pub budget: Budget,
    make: Box<dyn Fn() -> Engine>,
    engine: Engine,
}

impl Native {
    pub fn new(budget: Budget) -> Self {
        Self { budget, make: Box::new(Engine::new), engine: Engine::new() }
    }

    /// `None` unless `variant` is Kōnane.
    pub fn move_ratio(budget: Budget, variant: Variant) -> Option<Self> {
        let rules = variant.downcast::<Konane>()?;
        let thinker = if Narrow::fits(rules.grid) { ratio_thinker::<Narrow> } else { ratio_thinker::<Wide> };
        Some(Self {
            make: Box::new(move || Engine::with_thinker(variant, thinker(rules))),
            ..Self::new(budget)
        })
    }
}

fn ratio_thinker<B: Bits + 'static>(rules: Konane) -> Thinker {
    Thinker::from_parts(
        konane::SearchState::<B, MoveRatio>::new(rules),
        Box::new(konane::KonaneSolver::<B>::new(rules)),
    )
}

impl Player for Native {
    fn new_game(&mut self, _opening: &Game) -> Result<(), Fault> {
        self.engine = (self.make)();
        Ok(())
    }

    fn choose(&mut self, game: &Game, seed: u64) -> Result<String, Fault> {
        let watch =
            |_: &_| if interrupt::has_come() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let answer = self.engine.run(game.now(), Task::BestMove, &self.budget.limits(seed), watch);
        let answer = answer.map_err(|error| Offence::Crash.because(format!("failed: {error}")))?;
        answer.into_iter().next().map(|best| best.name).ok_or_else(Fault::interrupted)
    }
}

fn shuffled<T>(mut items: Vec<T>, seed: u64) -> Vec<T> {
    Random::new(seed).shuffle(&mut items);
    items
}

/// Plays any legal move or choice.
pub struct RandomPlayer;

impl Player for RandomPlayer {
    fn choose(&mut self, game: &Game, seed: u64) -> Result<String, Fault> {
        Ok(shuffled(game.now().actions(), seed)[0].name(game.now().board().grid))
    }
}

/// Takes a win, avoids a loss on the next move, and otherwise grabs the most. Opens at random.
pub struct Greedy;

impl Player for Greedy {
    fn choose(&mut self, game: &Game, seed: u64) -> Result<String, Fault> {
        let now = game.now();
        if now.opening().is_some() {
            return RandomPlayer.choose(game, seed);
        }
        let mut moves = shuffled(now.moves(), seed);
        moves.sort_by_cached_key(|&mv| Reverse(gain(now, mv)));
        let is_safe = |&mv: &Move| winning_move(&now.after(mv)).is_none();
        let choice = winning_move(now).or_else(|| moves.iter().copied().find(is_safe));
        Ok(choice.unwrap_or(moves[0]).name(now.board().grid))
    }
}

fn winning_move(position: &Position) -> Option<Move> {
    let wins = |&mv: &Move| position.after(mv).ending().is_some_and(|outcome| outcome.winner.is_some());
    position.moves().into_iter().find(wins)
}

/// The stones that `mv` captures, or the length of the longest line that it makes.
fn gain(position: &Position, mv: Move) -> usize {
    let board = position.board();
    let run = |step| board.grid.ray(mv.to, step).take_while(|&cell| board[cell] == Some(board.turn)).count();
    if position.variant().describe().moves_stones {
        return position.variant().rules().captures(mv).len();
    }
    let lines = [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(dx, dy)| run((dx, dy)) + 1 + run((-dx, -dy)));
    lines.into_iter().fold(0, usize::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_greedy_player_wins_then_blocks_then_grabs() {
        for (position, expected) in [
            ("mnk:3x3x3 xx./oo./... o", "c2"),
            ("mnk:3x3x3 xx./o../... o", "c3"),
            ("konane:6x4 bw.w../....../wb..../wb.... b", "a4-e4"),
        ] {
            for seed in 0..10 {
                assert_eq!(Greedy.choose(&Game::new(position).unwrap(), seed).unwrap(), expected);
            }
        }
    }
}
