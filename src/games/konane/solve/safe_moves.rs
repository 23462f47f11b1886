//! Proving a loss without search, by counting safe moves.
//!
//! Call the side to move the runner, and the other the keeper. Whatever the runner plays, its first
//! moves can change only the cells of some region. A jump of the keeper that is independent of that
//! region is safe: it is legal in all those games at once. So the runner's choices are played all
//! together, and the keeper answers them with one line of safe moves. Each move of the runner takes
//! another stone, so it has lost once it is due more moves than the region has stones to take.

use crate::games::konane::bitboard::{Bits, Stones, Way};

/// Many games at once, with the runner to move or just moved.
#[derive(Clone, Copy)]
struct Games<B> {
    /// The cells that hold a runner's stone, a keeper's stone, or a hole in some game.
    maybe: Stones<B>,
    /// The cells that the runner has changed in some game. All others are the same in every game.
    region: B,
    /// The keeper's stones that are taken in some game. It lands none here again.
    victims: B,
}

impl<B: Bits> Games<B> {
    /// Adds every move of the runner, to every game.
    #[inline(always)]
    fn run(mut self) -> Self {
        let before = self.maybe;
        for way in Way::ALL {
            let mut landings = before.landings(before.mine, way);
            loop {
                let victims = landings.shift(way.back());
                let emptied = victims | victims.shift(way.back());
                self.maybe.mine = self.maybe.mine | landings;
                self.maybe.holes = self.maybe.holes | emptied;
                self.victims = self.victims | victims;
                self.region = self.region | emptied | landings;
                landings = before.landings(landings, way);
                if landings.is_empty() {
                    break;
                }
            }
        }
        self
    }

    /// The games after the keeper's safe move that leaves the runner least, and the runner's answers.
    #[inline(always)]
    fn keep_and_run(&self, due: u32) -> Option<Self> {
        let Stones { mine, theirs, holes } = self.maybe;
        let outside = |cells: B| cells.without(self.region);
        let safe = Stones { mine: outside(theirs), theirs: outside(mine), holes: outside(holes) };
        if safe.hops() + due < self.victims.count() {
            return None;
        }
        let (mut best, mut fewest) = (None, u32::MAX);
        safe.for_each_jump(|jump| {
            if fewest > self.victims.count() {
                let games = Self { maybe: self.maybe.swapped().after(jump), ..*self }.run();
                if games.victims.count() < fewest {
                    (best, fewest) = (Some(games), games.victims.count());
                }
            }
        });
        best
    }
}

/// If this proves that the side to move loses, the most moves that it can still make.
#[inline]
pub fn outlasted<B: Bits>(stones: &Stones<B>) -> Option<u32> {
    if stones.is_lifting() {
        return None;
    }
    let mut games = Games { maybe: *stones, region: B::default(), victims: B::default() }.run();
    let mut due = 1;
    while games.victims.count() >= due {
        games = games.keep_and_run(due)?;
        due += 1;
    }
    Some(due - 1)
}
