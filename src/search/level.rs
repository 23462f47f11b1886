//! The levels below full strength, which err as people do.
//!
//! People look less far ahead, misjudge by a little, and keep their eyes on their own last move,
//! which makes them miss the opponent's. A level's budget is in nodes, so it is the same on every
//! device.

use super::deepen::Deepener;
use super::problem::{Problem, RootMove};
use crate::core::{Cell, Move, Proof, Random, Score};

#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub nodes: u64,
    depth: u32,
    /// The chance of noticing a move, unless it is in view of one's own last.
    sight: f32,
    /// How many of the best moves compete.
    lines: usize,
    /// The most by which a move's expected result, from 0 to 1, is misjudged.
    pub noise: f32,
}

const LEVELS: [Level; 7] = [
    Level { nodes: 2_000, depth: 1, sight: 0.05, lines: 6, noise: 1.5 },
    Level { nodes: 2_000, depth: 1, sight: 0.55, lines: 6, noise: 0.7 },
    Level { nodes: 2_000, depth: 1, sight: 0.8, lines: 4, noise: 0.4 },
    Level { nodes: 3_000, depth: 2, sight: 0.93, lines: 3, noise: 0.25 },
    Level { nodes: 4_000, depth: 3, sight: 0.995, lines: 3, noise: 0.07 },
    Level { nodes: 8_000, depth: 6, sight: 1.0, lines: 2, noise: 0.03 },
    Level { nodes: 24_000, depth: 14, sight: 1.0, lines: 1, noise: 0.0 },
];

impl Level {
    /// `None` stands for full strength.
    pub fn numbered(number: Option<u32>) -> Option<Level> {
        LEVELS.get(number? as usize - 1).copied()
    }

    /// Chooses a move, with the attention on `focus`: where this side's last move ended.
    pub async fn choose(self, root: &mut Deepener<'_>, focus: Option<Cell>, random: &mut Random) -> RootMove {
        let Problem { board, meter, .. } = root.problem;
        // Nobody overlooks a win on the spot.
        if let Some(mv) = root.surely_reaching(&root.listed(), Score::win_in(1)).await {
            return RootMove { mv, depth: 1, ..RootMove::unknown(mv).proved(Proof::Win { plies: 1 }) };
        }
        let focus = focus.filter(|&cell| board[cell] == Some(board.turn));
        let noticed = self.notice(root, focus, random);
        root.confine(noticed.clone());
        root.problem.depth = root.problem.depth.min(self.depth);
        root.iterate(1, self.lines).await;
        meter.within(u64::MAX, root.deepen(self.lines)).await;

        let mut choice = (f32::MIN, root.moves[0]);
        for root_move in root.contenders() {
            let judged = root_move.chances(root.search).points() + self.noise * random.unit();
            if judged > choice.0 && !root_move.score.is_loss() && !choice.1.score.is_win() {
                choice = (judged, root_move);
            }
        }
        // A loss among the moves that were noticed proves nothing about the position.
        RootMove { proof: choice.1.proof.filter(|_| choice.1.score.is_win()), ..choice.1 }
    }

    /// The moves that are looked at: those in view of `focus`, and some others.
    fn notice(self, root: &Deepener, focus: Option<Cell>, random: &mut Random) -> Vec<Move> {
        let is_in_view = |mv: Move| focus.is_some_and(|focus| root.search.is_in_view(focus, mv));
        let mut noticed = root.listed();
        noticed.retain(|&mv| is_in_view(mv) || random.unit() < self.sight);
        // Whoever misses the answer to a threat carries on with their own plans.
        if noticed.is_empty() {
            noticed.extend(root.spare.iter().filter(|&&mv| is_in_view(mv)));
        }
        // With no plan either, a beginner captures as much as possible.
        if noticed.is_empty() {
            let mut all = root.listed();
            random.shuffle(&mut all);
            noticed.extend(all.into_iter().max_by_key(|&mv| root.problem.rules.captures(mv).len()));
        }
        noticed
    }
}
