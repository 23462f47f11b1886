//! The exact solver: a depth-first search for who wins, with no horizon and no estimates in it.
//!
//! A won node needs one winning move and a lost node needs all of them refuted, so the work lies in
//! the winner's choice of move. The recursion is a stack of frames, and can pause after any node.

mod effort;
mod ranking;
pub mod regions;
pub mod safe_moves;
pub mod symmetry;
mod table;
pub mod values;

use self::ranking::{Branch, Ranker};
use self::regions::Regions;
use self::table::{Distance, SolvedTable};
use self::values::{LEFT, RIGHT};
use super::bitboard::{Bits, Jump, Stones};
use super::eval::{Evaluation, Net};
use super::rules::Konane;
use crate::core::{Board, Grid, Proof};
use crate::traits::{Fuel, Solver, Solving};

/// The fewest replies that a node's moves leave say how large its tree is. From these sizes on it
/// pays to keep the node in the table, and to look up its children before trying any.
const WORTH_STORING: u32 = 2;
const WORTH_RECALLING: u32 = 3;
/// With more moves than this, counting safe moves seldom proves a loss.
const WORTH_COUNTING: usize = 4;
/// Below these log odds a node is as good as lost: the order of its moves will not matter, and no
/// win is looked for in its regions.
const HOPELESS: f32 = -2.0;

/// Regions are forgotten whenever their values overflow, so more bytes than this would lie idle.
const MOST_FOR_REGIONS: usize = 16 << 20;

/// A node here plays out all its moves, and takes about as long as two of alpha-beta's.
const FUEL_PER_NODE: u64 = 2;

/// A node that is being decided.
#[derive(Clone, Copy)]
struct Frame<B> {
    stones: Stones<B>,
    /// `None` where the node is too small to be worth a place in the table.
    key: Option<u64>,
    /// Its branches lie from `first` to the top of their stack, and the topmost is being tried.
    first: usize,
    width: usize,
    /// The winning move, or so far the move that loses most slowly.
    best: Jump,
    distance: Distance,
    /// The solver's count of nodes when this one was opened.
    opened: u64,
}

impl<B> Frame<B> {
    /// Takes in that `jump` leads to `distance` for the opponent.
    #[inline(always)]
    fn absorb(&mut self, jump: Jump, distance: Distance) {
        if !distance.is_win() || distance >= self.distance {
            (self.best, self.distance) = (jump, Distance(distance.0 + 1));
        }
    }
}

/// Proves who wins a position on the bitboards `B`.
pub struct KonaneSolver<B> {
    grid: Grid,
    net: Net<B>,
    table: SolvedTable,
    /// Only on wide bitboards.
    regions: Option<Regions<B>>,
    frames: Vec<Frame<B>>,
    branches: Vec<Branch>,
    nodes: u64,
}

impl<B: Bits> KonaneSolver<B> {
    /// For positions of `rules`, whose board must [fit](Bits::fits) in `B`.
    pub fn new(rules: Konane) -> Self {
        let grid = rules.grid;
        let (regions, frames, branches) = ((B::SIDE > 8).then(Regions::default), Vec::new(), Vec::new());
        Self { grid, net: Net::new(grid), table: SolvedTable::default(), regions, frames, branches, nodes: 0 }
    }

    /// Mirror images meet only in the opening, so only there is it worth looking for them.
    #[inline(always)]
    fn key(&self, stones: &Stones<B>) -> u64 {
        let is_early = 5 * stones.holes.count() as usize <= self.grid.area();
        if is_early { symmetry::least_key(stones, self.grid) } else { stones.key() }
    }

    /// Enters a node, whose log odds are thought to be `logit`. Returns its distance if a glance shows
    /// that, and pushes its frame otherwise. The root always gets a frame, as it has to name a move.
    fn open(&mut self, stones: Stones<B>, logit: f32, fuel: &mut Fuel) -> Option<Distance> {
        self.nodes += 1;
        fuel.burn(FUEL_PER_NODE);
        let first = self.branches.len();
        let (fewest, tightest) = self.branch(&stones, -logit);
        let width = self.branches.len() - first;
        let key = (fewest >= WORTH_STORING).then(|| self.key(&stones));
        if !self.frames.is_empty()
            && let Some(distance) = self.glance(&stones, key, width, fewest, logit, fuel)
        {
            self.branches.truncate(first);
            return Some(distance);
        }
        let mut frame =
            Frame { stones, key, first, width, best: tightest, distance: Distance(0), opened: self.nodes };
        if fewest == 0 {
            frame.absorb(tightest, Distance(0));
        } else if fewest >= WORTH_RECALLING {
            self.recall(&mut frame);
        }
        if !frame.distance.is_win() && logit > HOPELESS && self.branches.len() > first + 1 {
            Ranker { net: &mut self.net, fuel }.rank(&stones, &mut self.branches[first..], fewest);
        }
        self.frames.push(frame);
        None
    }

    /// Pushes the node's branches, each thought to lead to `logit`. Returns the fewest replies that one
    /// leaves, and that move.
    #[inline(always)]
    fn branch(&mut self, stones: &Stones<B>, logit: f32) -> (u32, Jump) {
        let mut tightest = (u32::MAX, Jump::default());
        let mut add = |jump: Jump, replies: u32| {
            self.branches.push(Branch::new(jump, replies, logit));
            tightest = if replies < tightest.0 { (replies, jump) } else { tightest };
        };
        if stones.is_lifting() {
            // A lift may be answered by a lift, so a count of jumps would prove nothing.
            stones.lifts(self.grid).for_each(|bit| add(Jump::lift(bit), 8));
        } else {
            stones.for_each_jump(|jump| add(jump, stones.after(jump).hops()));
        }
        tightest
    }

    /// The distance of a node with `width` moves, if that takes no search. Safe moves pay only on narrow
    /// bitboards, where they are cheap, and regions only on wide ones, where there is room for them.
    #[inline(always)]
    fn glance(
        &mut self,
        stones: &Stones<B>,
        key: Option<u64>,
        width: usize,
        fewest: u32,
        logit: f32,
        fuel: &mut Fuel,
    ) -> Option<Distance> {
        if width == 0 || fewest == 0 {
            return Some(Distance(u16::from(width > 0)));
        }
        let recalled = || self.table.get(key?);
        if B::SIDE <= 8 {
            let is_poor = width <= WORTH_COUNTING && fewest as usize >= width;
            let moves = is_poor.then(|| safe_moves::outlasted(stones)).flatten();
            return moves.map(|moves| Distance(2 * moves as u16)).or_else(recalled);
        }
        recalled().or_else(|| {
            let regions = self.regions.as_mut().filter(|_| width > 1 && fewest > 1)?;
            let mut parts = [(LEFT, logit), (RIGHT, -logit)].into_iter().filter(|&(_, odds)| odds > HOPELESS);
            parts.find_map(|(mover, _)| regions.prove(stones, mover, fuel)).map(Distance)
        })
    }

    /// Settles the branches whose distances are in the table.
    #[inline(always)]
    fn recall(&mut self, frame: &mut Frame<B>) {
        for at in (frame.first..self.branches.len()).rev() {
            let jump = self.branches[at].jump;
            if let Some(distance) = self.table.get(self.key(&frame.stones.after(jump))) {
                frame.absorb(jump, distance);
                if frame.distance.is_win() {
                    return;
                }
                self.branches.swap_remove(at);
            }
        }
    }

    /// Hands the distance of the branch being tried to the top frame.
    #[inline(always)]
    fn absorb(&mut self, distance: Distance) {
        if let (Some(frame), Some(branch)) = (self.frames.last_mut(), self.branches.pop()) {
            frame.absorb(branch.jump, distance);
        }
    }

    /// The share of the tree that lies behind, if every node that is still on its first move wins.
    fn progress(&self) -> f32 {
        let (mut done, mut end) = (0.0, self.branches.len());
        for frame in self.frames.iter().rev() {
            let tried = frame.width - (end - frame.first);
            if tried > 0 {
                done = (tried as f32 + done) / frame.width as f32;
            }
            end = frame.first;
        }
        done
    }
}

impl<B: Bits> Solver for KonaneSolver<B> {
    fn deserves(&mut self, board: &Board, nodes: u64) -> f32 {
        effort::share(&Stones::new(board), &mut self.net, nodes)
    }

    fn reserve(&mut self, bytes: usize) {
        let mut for_regions = 0;
        if let Some(regions) = &mut self.regions {
            for_regions = (bytes / 4).min(MOST_FOR_REGIONS);
            regions.reserve(for_regions);
        }
        self.table.reserve(bytes - for_regions);
    }

    fn start(&mut self, board: &Board) {
        self.frames.clear();
        self.branches.clear();
        self.regions.iter_mut().for_each(Regions::renew);
        self.frames.reserve(self.grid.area());
        self.branches.reserve(self.grid.area().pow(2));
        self.open(Stones::new(board), 0.0, &mut Fuel::new(0));
    }

    fn resume(&mut self, fuel: &mut Fuel) -> Solving {
        while let Some(frame) = self.frames.last() {
            if !frame.distance.is_win()
                && let Some(branch) = self.branches[frame.first..].last()
            {
                if fuel.is_spent() {
                    return Solving::Paused { done: self.progress() };
                }
                if let Some(distance) = self.open(frame.stones.after(branch.jump), branch.logit, fuel) {
                    self.absorb(distance);
                }
                continue;
            }
            let Frame { key, first, best, distance, opened, .. } = *frame;
            self.branches.truncate(first);
            self.frames.pop();
            if let Some(key) = key {
                self.table.put(key, distance, self.nodes - opened);
            }
            if self.frames.is_empty() {
                let plies = distance.0.into();
                let proof = if distance.is_win() { Proof::Win { plies } } else { Proof::Loss { plies } };
                return Solving::Solved { proof, best: best.to_move::<B>(self.grid) };
            }
            self.absorb(distance);
        }
        Solving::GaveUp
    }
}
