//! Depth-first proof-number search, on an explicit stack so that it can pause.
//!
//! A side succeeds by one move after which the other side fails, and fails only when the other
//! succeeds after every move. The search always follows the move that looks cheapest to succeed
//! with, and stays below a node until its numbers pass the limits that its parent set.

use super::duel::Duel;
use super::lines::{Lines, each};
use super::numbers::{Numbers, Table};
use crate::game::Fuel;

/// A move is followed until it looks this many times dearer than the next best. Switching at once
/// would spend most of the time on entering the same nodes again.
const PATIENCE: f32 = 2.0;
/// Below this many stones, a position is likely enough to be symmetric that it pays to look.
const FEW_STONES: u32 = 8;

pub struct Answer {
    pub attacker_wins_in: Option<u32>,
    /// The move by which the side to move succeeds, if it does; else the one that holds out longest.
    pub cell: u8,
}

#[derive(Clone, Copy)]
struct Child {
    cell: u8,
    /// From 1 for the heaviest cell upwards: how many times dearer success looks through this one.
    doubt: f32,
    numbers: Numbers,
}

struct Frame {
    duel: Duel,
    key: u64,
    limits: Numbers,
    /// The frame's children lie from here to the top of the stack of children.
    first: usize,
    /// The child that is being searched.
    current: usize,
    entered_at: u64,
}

#[derive(Default)]
pub struct ProofSearch {
    table: Table,
    frames: Vec<Frame>,
    children: Vec<Child>,
    nodes: u64,
    /// The answer, if the root needs no search.
    at_once: Option<Answer>,
}

impl ProofSearch {
    pub fn reserve(&mut self, bytes: usize) {
        self.table.reserve(bytes);
        self.frames.reserve(64);
        self.children.reserve(64 * 65 / 2);
    }

    pub fn start(&mut self, lines: &Lines, duel: Duel) {
        self.frames.clear();
        self.children.clear();
        let unlimited = Numbers { succeed: f32::INFINITY, fail: f32::INFINITY, plies: 0 };
        self.at_once = self.open(lines, duel, unlimited);
    }

    pub fn resume(&mut self, lines: &Lines, fuel: &mut Fuel) -> Option<Answer> {
        while self.at_once.is_none() && !fuel.is_spent() {
            fuel.burn(1);
            let top = self.frames.len() - 1;
            let Frame { duel, limits, first, .. } = self.frames[top];
            let (numbers, best, runner_up) = sum_up(&self.children[first..]);
            let child = self.children[first + best];
            if numbers.succeed < limits.succeed && numbers.fail < limits.fail {
                self.frames[top].current = first + best;
                let limits = Numbers {
                    succeed: (limits.fail - numbers.fail + child.numbers.succeed)
                        .max(child.numbers.succeed * 1.01),
                    fail: (limits.succeed.min(runner_up * PATIENCE) / child.doubt)
                        .max(child.numbers.fail * 1.01),
                    plies: 0,
                };
                let after = duel.after(child.cell.into());
                if let Some(Answer { attacker_wins_in, .. }) = self.open(lines, after, limits) {
                    let succeeds = attacker_wins_in.is_some() == after.attacking;
                    self.children[first + best].numbers =
                        Numbers::decided(succeeds, attacker_wins_in.unwrap_or(0));
                }
            } else if let Some(frame) = self.frames.pop() {
                self.table.put(frame.key, numbers, self.nodes - frame.entered_at);
                self.children.truncate(first);
                let Some(parent) = self.frames.last() else {
                    let attacker_wins = (numbers.succeed == 0.0) == duel.attacking;
                    return Some(Answer {
                        attacker_wins_in: attacker_wins.then_some(numbers.plies.into()),
                        cell: child.cell,
                    });
                };
                self.children[parent.current].numbers = numbers;
            }
        }
        self.at_once.take()
    }

    /// The share of the root's moves that are decided.
    pub fn done(&self) -> f32 {
        let moves = &self.children[..self.frames.get(1).map_or(self.children.len(), |frame| frame.first)];
        moves.iter().filter(|child| child.numbers.is_decided()).count() as f32 / moves.len().max(1) as f32
    }

    /// Enters a node. Returns its answer if that needs no search, and pushes its frame otherwise.
    fn open(&mut self, lines: &Lines, duel: Duel, limits: Numbers) -> Option<Answer> {
        self.nodes += 1;
        let survey = duel.survey(lines, self.frames.is_empty());
        let heaviest = each(survey.moves).max_by_key(|&cell| survey.weights[cell]).unwrap_or_default();
        if let Some(attacker_wins_in) = survey.decided {
            return Some(Answer { attacker_wins_in, cell: heaviest as u8 });
        }
        let first = self.children.len();
        let moves = if (duel.mover | duel.waiter).count_ones() < FEW_STONES {
            lines.up_to_symmetry(survey.moves, [duel.mover, duel.waiter])
        } else {
            survey.moves
        };
        for cell in each(moves) {
            let lightness = (survey.weights[heaviest] + 1) as f32 / (survey.weights[cell] + 1) as f32;
            // The heaviest cell is nearly always the right defence, but often the wrong attack.
            let doubt = if duel.attacking { lightness } else { lightness * lightness * lightness }.min(1e4);
            let numbers = self.table.get(duel.after(cell).key(lines)).unwrap_or(Numbers::UNKNOWN);
            self.children.push(Child { cell: cell as u8, doubt, numbers });
        }
        self.frames.push(Frame {
            duel,
            key: duel.key(lines),
            limits,
            first,
            current: first,
            entered_at: self.nodes,
        });
        None
    }
}

/// A node's numbers from its children's; the child to follow; and the cost of the next best.
fn sum_up(children: &[Child]) -> (Numbers, usize, f32) {
    let (mut best, mut cheapest, mut runner_up, mut total) = (0, f32::INFINITY, f32::INFINITY, 0.0);
    for (at, child) in children.iter().enumerate() {
        let cost = child.numbers.fail * child.doubt;
        total += child.numbers.succeed;
        runner_up = runner_up.min(cost.max(cheapest));
        if cost < cheapest {
            (best, cheapest) = (at, cost);
        }
    }
    if total == 0.0 {
        best = (0..children.len()).max_by_key(|&at| children[at].numbers.plies).unwrap_or_default();
    }
    // A move left out for ignoring a fork loses in four.
    let plies = children[best].numbers.plies.saturating_add(1).max(if total == 0.0 { 4 } else { 0 });
    let cap = |number: f32, other: f32| if other == 0.0 { number } else { number.min(1e30) };
    (Numbers { succeed: cap(cheapest, total), fail: cap(total, cheapest), plies }, best, runner_up)
}
