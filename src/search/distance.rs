//! The fastest win and the slowest loss, in a position whose result is proved.

use super::deepen::Deepener;
use super::meter::Meter;
use super::problem::RootMove;
use crate::core::{Move, Proof, Score};

/// How many of the best moves are searched selectively for a faster win.
const LIKELY_WINS: usize = 16;

/// Looks for faster wins than `choice` by the selective search, which reaches long wins that the
/// exact one cannot.
pub async fn shorten(root: &mut Deepener<'_>, choice: &mut RootMove, allowance: u64) {
    root.widen();
    let (meter, moves) = (root.problem.meter, Vec::from_iter(root.listed().into_iter().take(LIKELY_WINS)));
    let work = async {
        let mut depth = 1;
        while choice.score < Score::win_in(depth) {
            match root.likely_reaching(&moves, choice.score + 1, depth).await {
                Some((mv, score)) => *choice = RootMove { mv, score, proof: score.proof(), ..*choice },
                None => depth += 1,
            }
        }
    };
    meter.within(allowance, work).await;
}

/// Looks for a faster win than `choice` by exact searches, shortest first.
pub async fn hasten(root: &mut Deepener<'_>, choice: &mut RootMove, allowance: u64) {
    root.widen();
    let (meter, moves) = (root.problem.meter, root.listed());
    let work = async {
        let (mut plies, mut pace) = (1, Pace::new(meter, allowance));
        while Score::win_in(plies) > choice.score && pace.allows_another() {
            if let Some(mv) = root.surely_reaching(&moves, Score::win_in(plies)).await {
                *choice = RootMove { mv, ..choice.proved(Proof::Win { plies }) };
            }
            plies += 2;
        }
    };
    meter.within(allowance, work).await;
}

/// Makes a lost `choice` one of the moves that hold out longest, and returns those. The moves that
/// lose sooner are dropped by exact searches, soonest first.
pub async fn hold_out(root: &mut Deepener<'_>, choice: &mut RootMove, allowance: u64) -> Vec<Move> {
    root.widen();
    let (meter, mut equals) = (root.problem.meter, root.listed());
    let work = async {
        let (mut plies, mut pace) = (2, Pace::new(meter, allowance));
        while Score::loss_in(plies) < choice.score && pace.allows_another() {
            let mut survivors = Vec::new();
            for &mv in &equals {
                if !root.loses_within(mv, plies).await {
                    survivors.push(mv);
                }
            }
            if survivors.is_empty() {
                *choice = choice.proved(Proof::Loss { plies });
            } else {
                equals = survivors;
            }
            plies += 2;
        }
    };
    meter.within(allowance, work).await;
    choice.mv = equals[0];
    equals
}

/// Watches rounds of work that grow by a steady factor, to stop before one that cannot finish.
struct Pace<'a> {
    meter: &'a Meter,
    end: u64,
    mark: u64,
    last_round: u64,
}

impl<'a> Pace<'a> {
    fn new(meter: &'a Meter, allowance: u64) -> Self {
        Self {
            meter,
            end: meter.nodes().saturating_add(allowance),
            mark: meter.nodes(),
            last_round: u64::MAX,
        }
    }

    /// Ends a round, and says whether the next is likely to fit.
    fn allows_another(&mut self) -> bool {
        let now = self.meter.nodes();
        let round = now - self.mark;
        let growth = round / self.last_round.max(1);
        (self.mark, self.last_round) = (now, round);
        now.saturating_add(round.saturating_mul(growth) / 2) < self.end
    }
}
