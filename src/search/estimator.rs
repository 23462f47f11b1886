//! Many short searches on one budget, for a caller that weighs positions against each other.

use super::deepen::Deepener;
use super::problem::Problem;
use super::query::Search;
use crate::core::{Board, Chances, Random};

pub struct Estimator<'a> {
    /// Its board is replaced for each estimate.
    pub(super) problem: Problem<'a>,
    pub(super) search: &'a mut dyn Search,
    /// About how many nodes the limits allow in all, and at most a few seconds' worth.
    pub budget: u64,
    /// The most by which the level misjudges an expected result, which runs from 0 to 1.
    pub noise: f32,
    pub random: Random,
}

impl Estimator<'_> {
    /// The chances of the side to move on `board`, which is not over, after a search of about
    /// `nodes`; and the depth of that search.
    pub async fn estimate(&mut self, board: &Board, nodes: u64) -> (Chances, u32) {
        let problem = Problem { board, ..self.problem };
        self.search.load(board);
        // Listing the moves by the plain rules costs about this much.
        problem.meter.spend(board.grid.area() as u64 / 4).await;
        let mut root = Deepener::new(problem, self.search, &mut self.random);
        root.iterate(1, 1).await;
        problem.meter.within(nodes, root.deepen_with(1, |_| {})).await;
        let best = root.moves[0];
        (best.chances(self.search), best.depth)
    }
}
