//! Playing a puzzle through: its goal, a hint, and the defence.
//!
//! Short puzzles are judged exactly. A teacher's own may be too long for that, since to rule a win
//! out takes a look at every move. Then the engine's own search decides: a win that it reports is
//! still proved, but may not be the shortest.

use super::forced_win::{Unsettled, WinFinder};
use crate::core::{Error, Move, Proof};
use crate::search::{Limits, Meter, Task};
use crate::session::{Engine, Position};
use crate::traits::Scope;

/// The least number of its own moves in which the side to move forces a win, and the first of them.
pub async fn shortest_win(
    position: &Position,
    engine: &mut Engine,
    meter: &Meter,
) -> Result<Option<(u32, Move)>, Error> {
    position.check_playing()?;
    let mut finder = WinFinder::new(position.variant(), meter);
    let second = finder.nodes_per_second;
    let moves = finder.look_at(position, Scope::Sound).await;
    finder.allow(second);
    for length in 1..=position.variant().rules().plies_left(position.board()).div_ceil(2) {
        match finder.winning(&moves, length).await {
            Ok(Some(mv)) => return Ok(Some((length, mv))),
            Ok(None) => {}
            Err(Unsettled) => {
                let (mv, proof) = consult(engine, position, 2 * second).await?;
                let Some(Proof::Win { plies }) = proof else { break };
                return Ok(Some((plies.div_ceil(2), mv)));
            }
        }
    }
    Ok(None)
}

pub struct Defence {
    pub mv: Move,
    /// The attacker can no longer win in time.
    pub refutes: bool,
}

/// The reply that holds out longest against an attacker who has `length` more moves to win in.
pub async fn defend(
    position: &Position,
    length: u32,
    engine: &mut Engine,
    meter: &Meter,
) -> Result<Defence, Error> {
    position.check_playing()?;
    let length = length.min(position.variant().rules().plies_left(position.board()));
    let mut finder = WinFinder::new(position.variant(), meter);
    let second = finder.nodes_per_second;
    // Of the moves that will do, the engine's own is the most telling.
    let (mut mv, _) = consult(engine, position, second / 20).await?;
    let mut moves = finder.look_at(position, Scope::Sound).await;
    moves.insert(0, mv);
    finder.allow(second);
    for survived in 0..length {
        match finder.surviving(&moves, survived + 1).await {
            Ok(Some(survivor)) => mv = survivor,
            Ok(None) => return Ok(Defence { mv, refutes: false }),
            Err(Unsettled) => {
                let (mv, proof) = consult(engine, position, 2 * second).await?;
                return Ok(Defence { mv, refutes: !matches!(proof, Some(Proof::Loss { .. })) });
            }
        }
    }
    Ok(Defence { mv, refutes: true })
}

async fn consult(
    engine: &mut Engine,
    position: &Position,
    nodes: u64,
) -> Result<(Move, Option<Proof>), Error> {
    let meter = Meter::new(&Limits::new().nodes(nodes).seed(0))?;
    let best = &engine.think(position, Task::BestMove, &meter).await[0];
    Ok((position.read_move(&best.name)?, best.proof))
}
