//! Results proved by adding up regions, held against brute force.

use plyground::internals::core::{Board, Random, Side};
use plyground::internals::games::konane::Konane;
use plyground::internals::games::konane::bitboard::{Stones, Wide};
use plyground::internals::games::konane::solve::regions::Regions;
use plyground::internals::games::konane::solve::values::{LEFT, RIGHT};
use plyground::internals::traits::Fuel;

use crate::support::{konane, true_length};

/// A few clumps of stones, near enough to one another that they often meet.
fn clumps(rules: Konane, mixed: bool, random: &mut Random) -> Board {
    let grid = rules.grid;
    let mut board = Board::empty(grid, [Side::Dark, Side::Light][random.below(2)]);
    for _ in 0..2 + random.below(3) {
        let [left, top] = [grid.width(), grid.height()].map(|side| random.below(side));
        for _ in 0..2 + random.below(7) {
            let (x, y) = (left + random.below(3), top + random.below(3));
            if let Some(cell) = grid.at(x as i32, y as i32) {
                board[cell] =
                    Some([Side::Dark, Side::Light][if mixed { random.below(2) } else { (x + y) % 2 }]);
            }
        }
    }
    board
}

#[test]
fn a_result_by_regions_comes_true_within_that_many_plies() {
    let mut random = Random::new(1);
    for (width, height) in [(10, 4), (6, 10), (12, 12), (20, 6), (9, 7)] {
        let rules = konane(width, height);
        // One forgets all but its last region, and the other remembers.
        let mut provers = [0, 1].map(|_| Regions::<Wide>::default());
        provers[1].reserve(1 << 20);
        let mut proved = [0; 2];
        for round in 0..2500 {
            provers.iter_mut().for_each(Regions::renew);
            let board = clumps(rules, round % 3 == 0, &mut random);
            let (stones, Some(plies)) = (Stones::new(&board), true_length(rules, &board)) else { continue };
            for (mover, parity) in [(LEFT, 1), (RIGHT, 0)] {
                let found =
                    provers.each_mut().map(|regions| regions.prove(&stones, mover, &mut Fuel::new(0)));
                for bound in found.into_iter().flatten().map(u32::from) {
                    assert!(
                        plies % 2 == parity && bound % 2 == parity && plies <= bound,
                        "{bound} for {plies}: {board:?}"
                    );
                }
                proved[mover] += usize::from(plies >= 4 && found[1].is_some());
            }
        }
        assert!(proved.iter().all(|&count| count > 30), "only {proved:?} long results on {rules}");
    }
}
