//! Depth-first proof-number search, on an explicit stack so that it can pause.
//!
//! A side succeeds by one move after which the other side fails, and fails only when the other
//! succeeds after every move. The search always follows the move that looks cheapest to succeed
//! with, and stays below a node until its numbers pass the limits that its parent set.

use super::heuristics;
use super::masks::{Cells, Masks, each};
use super::numbers::{NumberTable, Numbers};
use super::question::Question;
use super::static_analysis::{Finding, StaticAnalysis};
use crate::traits::Fuel;

/// A move is followed until it looks this many times dearer than the next best. Switching at once
/// would spend most of the time on entering the same nodes again.
const PATIENCE: f32 = 2.0;
/// Below this many stones, a position is likely enough to be symmetric that it pays to look.
const FEW_STONES: u32 = 8;

/// What the search of a node came to.
#[derive(Clone, Copy)]
pub struct Answer {
    pub numbers: Numbers,
    /// The move by which the side to move succeeds, if it does; else one that holds out longest.
    pub cell: u8,
}

#[derive(Clone, Copy)]
struct Child {
    cell: u8,
    /// How many times dearer than its numbers say success looks through this move.
    doubt: f32,
    numbers: Numbers,
}

#[derive(Clone, Copy)]
struct Frame {
    question: Question,
    key: u64,
    limits: Numbers,
    /// The frame's children lie from here to the top of the stack of children.
    first: usize,
    /// The child that is being searched.
    current: usize,
    /// The plies in which the moves that were left out lose.
    plies_left_out: u8,
    entered_at: u64,
}

#[derive(Default)]
pub struct ProofSearch {
    table: NumberTable,
    frames: Vec<Frame>,
    children: Vec<Child>,
    /// At each ply, the move that last succeeded there: its siblings are likely to fall to it too.
    killers: Vec<u8>,
    nodes: u64,
    answer: Option<Answer>,
}

impl ProofSearch {
    pub fn reserve(&mut self, bytes: usize) {
        self.table.reserve(bytes);
    }

    pub fn start(&mut self, masks: &Masks, question: Question) {
        self.frames.clear();
        self.frames.reserve(64);
        self.children.clear();
        self.children.reserve(64 * 65 / 2);
        self.killers.resize(64, u8::MAX);
        self.answer =
            self.open(masks, question, Numbers { succeed: f32::INFINITY, fail: f32::INFINITY, plies: 0 });
    }

    /// Searches until the root is decided or the fuel is spent.
    pub fn resume(&mut self, masks: &Masks, fuel: &mut Fuel) -> Option<Answer> {
        while let Some(&Frame { question, limits, first, .. }) =
            self.frames.last().filter(|_| !fuel.is_spent())
        {
            fuel.burn(1);
            let ply = self.frames.len() - 1;
            let (numbers, best, runner_up) = sum_up(&self.children[first..]);
            let Child { cell, doubt, numbers: below } = self.children[first + best];
            let answer = if numbers.succeed < limits.succeed && numbers.fail < limits.fail {
                self.frames[ply].current = first + best;
                // Rounding must not leave a limit at or under its number: the search would stall.
                let succeed = (limits.fail - numbers.fail + below.succeed).max(below.succeed * 1.01);
                let fail = (limits.succeed.min(runner_up * PATIENCE) / doubt).max(below.fail * 1.01);
                self.open(masks, question.after(cell.into()), Numbers { succeed, fail, plies: 0 })
            } else {
                Some(self.close(ply, Answer { numbers, cell }))
            };
            match (answer, self.frames.last()) {
                (Some(answer), Some(parent)) => self.children[parent.current].numbers = answer.numbers,
                (answer, _) => self.answer = answer,
            }
        }
        self.answer
    }

    /// The share of the root's moves that are decided.
    pub fn done(&self) -> f32 {
        let moves = &self.children[..self.frames.get(1).map_or(self.children.len(), |frame| frame.first)];
        moves.iter().filter(|child| child.numbers.is_decided()).count() as f32 / moves.len().max(1) as f32
    }

    /// Enters a node. Returns its answer if that needs no search, and pushes its frame otherwise.
    fn open(&mut self, masks: &Masks, question: Question, limits: Numbers) -> Option<Answer> {
        self.nodes += 1;
        let (is_root, starts) = (self.frames.is_empty(), question.open_starts(masks));
        let key = question.key(masks, starts);
        let known = self.table.get(key);
        if let Some(numbers) = known.filter(|numbers| numbers.is_decided() && !is_root) {
            return Some(Answer { numbers, cell: 0 });
        }
        let analysis = StaticAnalysis::new(masks, question, starts);
        let (succeeds, plies, moves) = match analysis.finding(is_root) {
            Finding::Wins(plies, moves) => (true, plies, moves),
            Finding::Loses(plies, moves) => (false, plies, moves),
            Finding::Held => (!question.attacking, 0, 0),
            Finding::Open(moves, plies) => {
                let (first, entered_at) = (self.children.len(), self.nodes);
                self.add_children(masks, question, &analysis, moves, known.is_some());
                self.frames.push(Frame {
                    question,
                    key,
                    limits,
                    first,
                    current: first,
                    plies_left_out: plies as u8,
                    entered_at,
                });
                return None;
            }
        };
        let cell = each(moves).max_by_key(|&cell| analysis.weight(cell)).unwrap_or_default() as u8;
        Some(Answer { numbers: Numbers::decided(succeeds, plies), cell })
    }

    /// Looking a child up costs nearly as much as visiting it, so only a `revisit` does so.
    fn add_children(
        &mut self,
        masks: &Masks,
        question: Question,
        analysis: &StaticAnalysis,
        mut moves: Cells,
        revisit: bool,
    ) {
        if (question.mover | question.waiter).count_ones() < FEW_STONES {
            moves = masks.up_to_symmetry(moves, [question.mover, question.waiter]);
        }
        let heaviest = each(moves).map(|cell| analysis.weight(cell)).max().unwrap_or_default();
        let killer = usize::from(self.killers[self.frames.len()]);
        for cell in each(moves) {
            let lightness = (heaviest + 1) as f32 / (analysis.weight(cell) + 1) as f32;
            let doubt = heuristics::doubt(question, lightness, cell == killer);
            let after = question.after(cell);
            let known = revisit.then(|| self.table.get(after.key(masks, after.open_starts(masks)))).flatten();
            self.children.push(Child {
                cell: cell as u8,
                doubt,
                numbers: known.unwrap_or_else(|| heuristics::numbers(question, analysis, cell)),
            });
        }
    }

    /// Leaves the top node, and keeps its numbers.
    fn close(&mut self, ply: usize, mut answer: Answer) -> Answer {
        let Frame { key, first, plies_left_out, entered_at, .. } = self.frames[ply];
        if answer.numbers.fail == 0.0 {
            answer.numbers.plies = answer.numbers.plies.max(plies_left_out);
        } else if answer.numbers.succeed == 0.0 && self.children.len() > first + 1 {
            self.killers[ply] = answer.cell;
        }
        self.table.put(key, answer.numbers, self.nodes - entered_at);
        self.children.truncate(first);
        self.frames.truncate(ply);
        answer
    }
}

/// A node's numbers from its children's; the child to follow; and the cost of the next best.
fn sum_up(children: &[Child]) -> (Numbers, usize, f32) {
    let (mut best, mut cheapest, mut runner_up, mut total) = (0, f32::INFINITY, f32::INFINITY, 0.0);
    for (at, child) in children.iter().enumerate() {
        let cost = child.numbers.fail * child.doubt;
        total += child.numbers.succeed;
        if cost < cheapest {
            (best, cheapest, runner_up) = (at, cost, cheapest);
        } else if cost < runner_up {
            runner_up = cost;
        }
    }
    if total == 0.0 {
        best = (0..children.len()).max_by_key(|&at| children[at].numbers.plies).unwrap_or_default();
    }
    let plies = children[best].numbers.plies.saturating_add(1);
    // Only a decided node may have a number that is zero or infinite.
    let bounded =
        |number: f32| if total == 0.0 || cheapest == 0.0 { number } else { number.clamp(1e-20, 1e20) };
    (Numbers { succeed: bounded(cheapest), fail: bounded(total), plies }, best, runner_up)
}
