//! The computer player, for a game of any family.

use std::ops::ControlFlow;
use std::pin::pin;
use std::time::Instant;

use super::families::Variant;
use super::game::Game;
use super::opening::strategy::Strategist;
use super::position::Position;
use crate::core::{Error, ErrorCode, Proof, message};
use crate::search::{Analysis, Limits, Meter, Task, Thinker, poll_until};

/// Leaves room for everything else within 32 MB.
const DEFAULT_MEMORY: usize = 24 << 20;

/// Finds moves and proofs. What it learns lasts between calls, until the variant changes.
///
/// ```
/// use plyground::{Engine, Game, Limits, Proof};
///
/// let game = Game::new("mnk:3x3x3 xx./oo./... x")?;
/// let best = Engine::new().best_move(&game, &Limits::new())?;
/// assert_eq!(best.name, "c3");
/// assert_eq!(best.proof, Some(Proof::Win { plies: 1 }));
/// # Ok::<(), plyground::Error>(())
/// ```
pub struct Engine {
    memory: usize,
    thinker: Option<(Variant, Thinker)>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine whose tables take up to 24 MB.
    pub fn new() -> Self {
        Self::with_memory(DEFAULT_MEMORY)
    }

    /// An engine whose tables take up to `bytes`. A search fails if the system refuses what it needs.
    pub fn with_memory(bytes: usize) -> Self {
        Self { memory: bytes, thinker: None }
    }

    /// The move to play, or the choice if one is due. Fails if the game is over or a limit is out of range.
    pub fn best_move(&mut self, game: &Game, limits: &Limits) -> Result<Analysis, Error> {
        Ok(self.answer(game, Task::BestMove, limits)?.swap_remove(0))
    }

    /// Every legal move, best first.
    pub fn analyse(&mut self, game: &Game, limits: &Limits) -> Result<Vec<Analysis>, Error> {
        self.answer(game, Task::Analyse, limits)
    }

    /// The result with best play, or `None` if the limits run out. With no limit it runs until it
    /// is done, which on a large board is never. During a tournament opening it gives up at once.
    ///
    /// ```
    /// use plyground::{Engine, Game, Limits, Proof};
    ///
    /// let proof = Engine::new().solve(&Game::new("tictactoe")?, &Limits::new())?;
    /// assert_eq!(proof, Some(Proof::Draw));
    /// # Ok::<(), plyground::Error>(())
    /// ```
    pub fn solve(&mut self, game: &Game, limits: &Limits) -> Result<Option<Proof>, Error> {
        Ok(self.answer(game, Task::Solve, limits)?.first().and_then(|analysis| analysis.proof))
    }

    fn answer(&mut self, game: &Game, task: Task, limits: &Limits) -> Result<Vec<Analysis>, Error> {
        self.run(game.now(), task, limits, |_| ControlFlow::Continue(()))
    }
}

// The crate's own ways to drive a search, in types that are not part of its interface.
#[doc(hidden)]
impl Engine {
    /// An engine that plays `variant` with `thinker` in place of its own.
    #[cfg(any(feature = "cli", feature = "internals"))]
    pub fn with_thinker(variant: Variant, thinker: Thinker) -> Self {
        Self { thinker: Some((variant, thinker)), ..Self::new() }
    }

    /// The search as a future: see [`Meter`]. It answers nothing if the game is over.
    pub async fn think(&mut self, position: &Position, task: Task, meter: &Meter) -> Vec<Analysis> {
        let variant = position.variant();
        if position.ending().is_some() {
            return Vec::new();
        }
        // The old tables are freed before the new ones are made.
        self.thinker.take_if(|(known, _)| *known != variant);
        let (_, thinker) = self.thinker.get_or_insert_with(|| (variant, variant.engine()));
        let (rules, board) = (variant.rules(), position.board());
        let Some(opening) = position.opening() else {
            return thinker.think(rules, board, task, meter, self.memory).await;
        };
        if task == Task::Solve {
            return Vec::new();
        }
        let estimator = thinker.estimator(rules, board, task, meter, self.memory);
        let mut ranked = Strategist { opening, rules, board, meter, estimator }.rank(position.moves()).await;
        ranked.truncate(if task == Task::BestMove { 1 } else { usize::MAX });
        ranked
    }

    /// Runs a search on this thread's clock. `watch` is called at every pause, and may end the
    /// search, which then answers nothing.
    pub fn run(
        &mut self,
        position: &Position,
        task: Task,
        limits: &Limits,
        mut watch: impl FnMut(&Meter) -> ControlFlow<()>,
    ) -> Result<Vec<Analysis>, Error> {
        position.check_open()?;
        let (meter, start) = (Meter::new(limits)?, Instant::now());
        let answer = poll_until(pin!(self.think(position, task, &meter)), || {
            meter.set_elapsed(start.elapsed().as_secs_f64() * 1000.0);
            if meter.refused_memory().is_some() { ControlFlow::Break(()) } else { watch(&meter) }
        });
        if let Some(bytes) = meter.refused_memory() {
            let message = message!(
                "limit.memory",
                "there is no room in memory for tables of {megabytes} MB; ask for less",
                megabytes = bytes >> 20
            );
            return Err(Error::new(ErrorCode::BadLimit, message));
        }
        Ok(answer.unwrap_or_default())
    }
}
