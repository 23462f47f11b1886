//! The likely moves of recent positions. Half of all nodes are met again, and the policy is dear.

use crate::core::{Cell, Move};
use crate::traits::{Candidate, Scope};

const LISTS: usize = 1 << 14;
const MOVES: usize = 1 << 17;

#[derive(Clone, Copy)]
struct List {
    key: u64,
    /// How many moves had been kept before this list's.
    start: u64,
    length: u16,
    /// The order of its best move. It has every move that lies within `margin` of that.
    best: i16,
    margin: i16,
    scope: Scope,
}

/// It takes no memory until it is used.
#[derive(Default)]
pub struct Shortlists {
    lists: Vec<Option<List>>,
    /// A ring, in which the newest moves replace the oldest.
    moves: Vec<(Cell, i16)>,
    kept: u64,
}

impl Shortlists {
    /// Keeps those of a position's `moves` that lie within `margin` of the best; or all, if they are sound.
    pub fn keep(&mut self, key: u64, margin: i32, scope: Scope, moves: &[Candidate]) {
        self.lists.resize(LISTS, None);
        self.moves.resize(MOVES, (Cell(0), 0));
        let best = moves.iter().fold(i32::MIN, |best, next| best.max(next.order));
        let margin = if scope == Scope::Sound { i16::MAX } else { margin as i16 };
        let (start, floor) = (self.kept, Self::floor(best as i16, margin.into(), scope));
        for &Candidate { mv, order } in moves {
            self.moves[self.kept as usize % MOVES] = (mv.to, order.max(i16::MIN.into()) as i16);
            self.kept += u64::from(order >= floor);
        }
        let length = (self.kept - start) as u16;
        self.lists[key as usize % LISTS] =
            Some(List { key, start, length, best: best as i16, margin, scope });
    }

    /// Appends the position's moves that lie within `margin` of the best, if they are all still here.
    pub fn recall(&self, key: u64, margin: i32, out: &mut Vec<Candidate>) -> Option<Scope> {
        let list = (*self.lists.get(key as usize % LISTS)?)?;
        if list.key != key || i32::from(list.margin) < margin || self.kept - list.start >= MOVES as u64 {
            return None;
        }
        let floor = Self::floor(list.best, margin, list.scope);
        let moves = (list.start..).take(list.length.into()).map(|at| self.moves[at as usize % MOVES]);
        let candidates = moves.map(|(cell, order)| Candidate { mv: Move::at(cell), order: order.into() });
        out.extend(candidates.filter(|candidate| candidate.order >= floor));
        Some(list.scope)
    }

    /// A proof may rest on a sound list, so that loses no move.
    fn floor(best: i16, margin: i32, scope: Scope) -> i32 {
        if scope == Scope::Sound { i32::MIN } else { i32::from(best) - margin }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_recalled_until_the_ring_reaches_it() {
        let keep = |lists: &mut Shortlists, key, cell| {
            lists.keep(key, 0, Scope::Sound, &[Candidate { mv: Move::at(Cell(cell)), order: 0 }]);
        };
        let (mut lists, mut out) = (Shortlists::default(), Vec::new());
        keep(&mut lists, 1, 7);
        (2..MOVES).for_each(|_| keep(&mut lists, 2, 8));
        assert_eq!(lists.recall(1, 0, &mut out), Some(Scope::Sound));
        assert_eq!(Vec::from_iter(out.iter().map(|candidate| candidate.mv.to)), [Cell(7)]);
        (0..2).for_each(|_| keep(&mut lists, 2, 8));
        assert_eq!(lists.recall(1, 0, &mut out), None);
        assert_eq!(lists.recall(2 + LISTS as u64, 0, &mut out), None);
    }
}
