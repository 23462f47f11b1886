//! Making "win in N" puzzles.
//!
//! Two fallible players play a game out, and the last positions of that game are tried: near a
//! real ending is where short forced wins lie, and such positions look like ones that people meet.

use super::forced_win::{Unsettled, WinFinder};
use crate::core::{Error, ErrorCode, Random, message};
use crate::search::Meter;
use crate::session::{Position, Variant};
use crate::traits::Scope;

/// The longest puzzle whose every answer can be judged at once on any board.
const LONGEST: u32 = 4;

pub struct Puzzle {
    pub position: Position,
    /// The side to move wins in this many of its own moves, and in no fewer.
    pub length: u32,
}

/// The puzzle that `seed` stands for: one of the `wanted` length, or where none turns up, as on a
/// board too small to hold one, the longest that does.
pub async fn make_puzzle(variant: Variant, seed: u64, wanted: u32, meter: &Meter) -> Result<Puzzle, Error> {
    let wanted = wanted.clamp(1, LONGEST);
    let mut finder = WinFinder::new(variant, meter);
    let mut random = Random::new(seed.wrapping_mul(LONGEST.into()).wrapping_add(wanted.into()));
    let (start, budget) = (meter.nodes(), finder.nodes_per_second);
    let spent = || (meter.nodes() - start) as f32 / budget as f32;
    let mut best = None::<Puzzle>;
    while spent() < 1.0 {
        let game = play_out(&mut finder, variant, &spent, &mut random).await;
        for position in game.into_iter().rev().take(2 * wanted as usize + 4) {
            finder.allow(finder.nodes_per_second / 50);
            let shortest = best.as_ref().map_or(1, |best| best.length + 1);
            match try_position(&mut finder, &position, shortest, wanted).await {
                Ok(Some(length)) if length == wanted => return Ok(Puzzle { position, length }),
                Ok(Some(length)) => best = Some(Puzzle { position, length }),
                Ok(None) | Err(Unsettled) => {}
            }
        }
    }
    best.ok_or_else(|| {
        let message = message!(
            "puzzle.none",
            "no puzzle was found for {variant}; try another board",
            variant = variant
        );
        Error::new(ErrorCode::BadVariant, message)
    })
}

/// The positions of one game, up to the last move; none unless it was won. On many boards careful
/// players always draw, so one of them blunders more as the share of the budget `spent` grows.
async fn play_out(
    finder: &mut WinFinder<'_>,
    variant: Variant,
    spent: &dyn Fn() -> f32,
    random: &mut Random,
) -> Vec<Position> {
    let (mut game, mut position, careless) =
        (Vec::new(), Position::start(variant).without_opening(), random.below(2));
    while spent() < 1.0 && position.ending().is_none() {
        let mv = if game.len() % 2 == careless && random.unit() < 2.0 * spent() - 0.2 {
            let all = position.moves();
            all[random.below(all.len())]
        } else {
            // After an opening left to chance, each move is half as likely as the one before it.
            let likely = finder.look_at(&position, Scope::Promising).await;
            let rank = if game.len() < 3 { random.bits() as u32 } else { random.bits().trailing_zeros() };
            likely[rank as usize % likely.len()]
        };
        let next = position.after(mv);
        game.push(std::mem::replace(&mut position, next));
    }
    if position.ending().is_some_and(|ending| ending.winner.is_some()) { game } else { Vec::new() }
}

/// The length of the shortest win, if it is within the bounds and takes some finding.
async fn try_position(
    finder: &mut WinFinder<'_>,
    position: &Position,
    shortest: u32,
    longest: u32,
) -> Result<Option<u32>, Unsettled> {
    let moves = finder.look_at(position, Scope::Sound).await;
    for length in 1..=longest {
        if finder.winning(&moves, length).await?.is_some() {
            let is_fit = length >= shortest && most_moves_fail(finder, position, length).await?;
            return Ok(is_fit.then_some(length));
        }
    }
    Ok(None)
}

/// Whether a guess is likelier wrong than right. A long list of moves is judged by a sample.
async fn most_moves_fail(
    finder: &mut WinFinder<'_>,
    position: &Position,
    length: u32,
) -> Result<bool, Unsettled> {
    let moves = position.moves();
    let mut balance = 0;
    for &mv in moves.iter().step_by(moves.len().div_ceil(9)) {
        balance += if finder.winning(&[mv], length).await?.is_some() { -1 } else { 1 };
    }
    Ok(balance > 0)
}
