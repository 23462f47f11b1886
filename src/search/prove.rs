//! Exact questions: who wins a position, and how soon.

use super::deepen::Deepener;
use super::meter::Meter;
use super::query::{Mode, Query, Search};
use crate::core::{Board, Move, Proof, Score};
use crate::traits::{Fate, Rules, Solver, Solving};

/// The proof of `board`, which is not over, and a move that achieves it.
pub async fn run_solver(solver: &mut dyn Solver, board: &Board, meter: &Meter) -> Option<(Proof, Move)> {
    solver.start(board);
    let step = |fuel: &mut _| match solver.resume(fuel) {
        Solving::Solved { proof, best } => Some(Some((proof, best))),
        Solving::GaveUp => Some(None),
        Solving::Paused { done } => {
            meter.set_solved(done);
            None
        }
    };
    meter.run(step).await
}

/// The proof of the move that led to `board`, for the side that played it.
pub async fn solve_move(
    rules: &dyn Rules,
    solver: &mut dyn Solver,
    board: &Board,
    meter: &Meter,
) -> Option<Proof> {
    // The plain rules cost about a node for each cell.
    meter.spend(board.grid.area() as u64).await;
    if let Some(ending) = rules.ending(board) {
        return Some(ending.winner.map_or(Proof::Draw, |_| Proof::Win { plies: 1 }));
    }
    let Some((proof, _)) = run_solver(solver, board, meter).await else {
        return (rules.fate(board) == Some(Fate::DeadDraw)).then_some(Proof::Draw);
    };
    Some(Score::from(proof).for_parent().proof().unwrap_or(Proof::Draw))
}

/// The first of `moves`, in the position that `search` has loaded, that scores at least `target`; and
/// its score. In the exact `mode` the `depth` is only a hint for ordering. In the selective one,
/// finding a win proves it and so does finding no escape from a loss, but the opposites prove nothing.
pub async fn first_reaching(
    search: &mut dyn Search,
    meter: &Meter,
    moves: &[Move],
    target: Score,
    depth: u32,
    mode: Mode,
) -> Option<(Move, Score)> {
    search.start(Query { moves, depth, alpha: target - 1, beta: target, mode });
    meter.run(|fuel| search.resume(fuel)).await;
    search.leader()
}

impl Deepener<'_> {
    /// [`first_reaching`] at this root, by a selective search.
    pub async fn likely_reaching(
        &mut self,
        moves: &[Move],
        target: Score,
        depth: u32,
    ) -> Option<(Move, Score)> {
        self.problem.list_root().await;
        first_reaching(self.search, self.problem.meter, moves, target, depth, Mode::Selective).await
    }

    /// [`first_reaching`] at this root, by an exact search.
    pub async fn surely_reaching(&mut self, moves: &[Move], target: Score) -> Option<Move> {
        let depth = match target.proof() {
            Some(Proof::Win { plies } | Proof::Loss { plies }) => plies,
            _ => self.problem.depth,
        };
        self.problem.list_root().await;
        first_reaching(self.search, self.problem.meter, moves, target, depth, Mode::Exact)
            .await
            .map(|(mv, _)| mv)
    }

    pub async fn loses_within(&mut self, mv: Move, plies: u32) -> bool {
        self.surely_reaching(&[mv], Score::loss_in(plies + 1)).await.is_none()
    }

    /// The proof of the position by alpha-beta alone: slow, but it never gives up.
    pub async fn solve_by_force(&mut self) -> (Proof, Move) {
        self.widen();
        let (moves, plies) = (self.listed(), self.problem.rules.plies_left(self.problem.board));
        if let Some(mv) = self.surely_reaching(&moves, Score::DRAW + 1).await {
            return (Proof::Win { plies }, mv);
        }
        match self.surely_reaching(&moves, Score::DRAW).await {
            Some(mv) => (Proof::Draw, mv),
            None => (Proof::Loss { plies }, moves[0]),
        }
    }

    pub fn listed(&self) -> Vec<Move> {
        self.moves.iter().map(|root_move| root_move.mv).collect()
    }
}
