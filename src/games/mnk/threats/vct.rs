//! VCT: a solver for victories by continuous threats, on boards too large to solve outright.
//!
//! The attacker makes only moves that threaten a fork or a five, and the defender has every reply
//! that does not lose to that threat, its own fours included. Proof numbers steer the search depth
//! first, on a stack of frames so that it can pause.

use super::board::{Threat, ThreatBoard};
use crate::core::{Board, Buckets, Cell, Move, Proof, Side};
use crate::games::mnk::Mnk;
use crate::traits::{Fuel, Solver, Solving};

const INFINITE: u32 = 1 << 28;
const MOST_BYTES: usize = 4 << 20;
/// The most fours tried before a node of the attacker's is expanded.
const QUICK_FOURS: u32 = 8;

/// About how many nodes it takes to show that the side to move gets its way, and that it does not.
/// The attacker's way is to win, and the defender's is to escape.
#[derive(Clone, Copy, Default)]
struct Numbers {
    succeed: u32,
    fail: u32,
    /// Once the attacker is shown to win, within how many plies.
    plies: u32,
}

impl Numbers {
    fn settled(success: bool, plies: u32) -> Self {
        let (succeed, fail) = if success { (0, INFINITE) } else { (INFINITE, 0) };
        Self { succeed, fail, plies }
    }
}

#[derive(Clone, Copy)]
struct Child {
    cell: Cell,
    numbers: Numbers,
}

struct Frame {
    /// The node is left when either of its numbers reaches its limit.
    limits: Numbers,
    /// The frame's children lie from here to the top of their stack.
    first: usize,
    /// The child that is on the board below the frame.
    current: usize,
}

pub struct VctSolver {
    board: ThreatBoard,
    attacker: Side,
    /// The root's side to move.
    mover: Side,
    frames: Vec<Frame>,
    children: Vec<Child>,
    table: Buckets<(u64, Numbers)>,
    /// The size that the table may have. It grows when it is first needed.
    bytes: usize,
}

impl VctSolver {
    pub fn new(rules: Mnk) -> Self {
        let (attacker, mover) = (Side::Dark, Side::Dark);
        let (frames, children, table) = (Vec::new(), Vec::new(), Buckets::default());
        Self { board: ThreatBoard::new(rules), attacker, mover, frames, children, table, bytes: 0 }
    }

    /// The table's key for the position with `key`.
    fn salted(&self, key: u64) -> u64 {
        key ^ (0x9e37_79b9_7f4a_7c15 * self.attacker as u64)
    }

    fn is_attacking(&self) -> bool {
        self.board.turn() == self.attacker
    }

    /// The numbers of a node that is decided without its children.
    fn glance(&mut self, fuel: &mut Fuel) -> Option<Numbers> {
        let (bounds, attacking) = (self.board.bounds(), self.is_attacking());
        if bounds.lower == bounds.upper {
            return Some(match bounds.lower.proof() {
                Some(Proof::Win { plies }) => Numbers::settled(true, plies),
                Some(Proof::Loss { plies }) => Numbers::settled(false, plies),
                _ => Numbers::settled(!attacking, 0),
            });
        }
        let mut budget = QUICK_FOURS;
        let plies = self.board.vcf(&mut budget);
        fuel.burn(u64::from(QUICK_FOURS - budget) / 2);
        plies.map(|plies| Numbers::settled(true, plies))
    }

    /// Pushes the frame of the node on the board. A side that has no threat to make, or none to
    /// answer, gets no children.
    fn expand(&mut self, limits: Numbers) {
        let (first, turn) = (self.children.len(), self.board.turn());
        let threats =
            || if turn == self.attacker { self.board.threatening_moves() } else { Default::default() };
        for cell in self.board.forced_moves().unwrap_or_else(threats) {
            let key = self.salted(self.board.key_after(cell));
            let fail = match self.board.threat(cell, turn) {
                _ if turn != self.attacker => 2,
                threat if threat > Threat::FOUR => 1,
                threat if threat >= Threat::DOUBLE_THREE => 2,
                threat if threat > Threat::OPEN_THREE => 4,
                _ => 6,
            };
            let known = Some(*self.table.get(key)).filter(|&(stored, _)| stored == key);
            let numbers = known.map_or(Numbers { succeed: 1, fail, plies: 0 }, |(_, numbers)| numbers);
            self.children.push(Child { cell, numbers });
        }
        self.frames.push(Frame { limits, first, current: first });
    }

    /// The numbers of the top frame, its most hopeful child, and that child's nearest rival's number.
    fn sum_up(&self, first: usize) -> (Numbers, usize, u32) {
        let children = &self.children[first..];
        let hope = |child: &Child| (child.numbers.fail, child.numbers.plies);
        let Some(best) = (0..children.len()).min_by_key(|&n| hope(&children[n])) else {
            return (Numbers::settled(!self.is_attacking(), 0), first, INFINITE);
        };
        let (mut fail, mut longest, mut rival) = (0, 0, INFINITE);
        for (n, Child { numbers, .. }) in children.iter().enumerate() {
            fail = (fail + numbers.succeed).min(INFINITE - 1);
            longest = longest.max(numbers.plies);
            rival = if n == best { rival } else { rival.min(numbers.fail) };
        }
        let numbers = match children[best].numbers {
            Numbers { fail: 0, plies, .. } => Numbers::settled(true, plies + 1),
            _ if fail == 0 => Numbers::settled(false, longest + 1),
            child => Numbers { succeed: child.fail, fail, plies: 0 },
        };
        (numbers, first + best, rival)
    }

    /// Stores the `numbers` of the node on the board, and goes back to its parent.
    fn ascend(&mut self, numbers: Numbers) {
        let key = self.salted(self.board.key());
        *self.table.get_mut(key) = (key, numbers);
        self.board.undo();
        if let Some(parent) = self.frames.last() {
            self.children[parent.current].numbers = numbers;
        }
    }

    /// Begins to look for a win for `attacker`.
    fn attack(&mut self, attacker: Side) {
        self.attacker = attacker;
        self.frames.clear();
        self.children.clear();
        self.expand(Numbers { succeed: INFINITE, fail: INFINITE, plies: 0 });
    }

    /// The answer, once the root has its `numbers`; or none, if the other side's threats are next.
    fn conclude(&mut self, numbers: Numbers, best: usize) -> Option<Solving> {
        let plies = numbers.plies;
        let (proof, child) = match (self.attacker == self.mover, numbers.succeed == 0) {
            (true, true) => (Proof::Win { plies }, best),
            (false, false) => (
                Proof::Loss { plies },
                self.children.iter().position(|child| child.numbers.plies + 1 == plies)?,
            ),
            (false, true) => return Some(Solving::GaveUp),
            (true, false) => {
                self.attack(!self.mover);
                return None;
            }
        };
        Some(Solving::Solved { proof, best: Move::at(self.children[child].cell) })
    }
}

impl Solver for VctSolver {
    fn deserves(&mut self, _board: &Board, _nodes: u64) -> f32 {
        0.03
    }

    fn reserve(&mut self, bytes: usize) {
        self.bytes = self.bytes.max(bytes.min(MOST_BYTES));
    }

    fn start(&mut self, board: &Board) {
        self.table.reserve(self.bytes);
        self.board.load(board);
        self.mover = board.turn;
        self.attack(board.turn);
    }

    fn resume(&mut self, fuel: &mut Fuel) -> Solving {
        if let Some(cell) =
            self.board.at_least(Threat::FIVE, self.mover).next().filter(|_| self.frames.len() == 1)
        {
            return Solving::Solved { proof: Proof::Win { plies: 1 }, best: Move::at(cell) };
        }
        while !fuel.is_spent() {
            fuel.burn(1);
            let top = self.frames.len() - 1;
            let Frame { limits, first, .. } = self.frames[top];
            let (numbers, best, rival) = self.sum_up(first);
            if numbers.succeed < limits.succeed && numbers.fail < limits.fail {
                let child = self.children[best];
                self.frames[top].current = best;
                self.board.play(child.cell);
                // A quarter more than the rival's number saves switching to and fro.
                let fail = limits.succeed.min(rival + rival / 4 + 1);
                let succeed = limits.fail - numbers.fail + child.numbers.succeed;
                match self.glance(fuel) {
                    Some(numbers) => self.ascend(numbers),
                    None => self.expand(Numbers { succeed, fail, plies: 0 }),
                }
            } else if top > 0 {
                self.frames.pop();
                self.children.truncate(first);
                self.ascend(numbers);
            } else if let Some(answer) = self.conclude(numbers, best) {
                return answer;
            }
        }
        Solving::Paused { done: 0.0 }
    }
}
