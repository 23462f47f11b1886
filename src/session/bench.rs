//! A fixed set of searches. Their node counts change only when the search does, and are the same
//! on every platform.

use super::{Engine, Game};
use crate::search::{Limits, Meter, Task, block_on};

pub struct Case {
    pub variant: &'static str,
    moves: &'static str,
    /// `None` solves the position.
    depth: Option<u32>,
}

pub const CASES: [Case; 8] = [
    Case { variant: "mnk:4x3x3", moves: "", depth: None },
    Case { variant: "mnk:7x6x4", moves: "a1 d3 d4", depth: Some(9) },
    Case { variant: "mnk:15x15x5", moves: "h8 i8 i5 g7 j6", depth: Some(12) },
    Case { variant: "mnk:20x20x5:exact", moves: "c3 d5 e4 g4", depth: Some(10) },
    Case { variant: "konane:6x4", moves: "", depth: None },
    Case { variant: "konane:8x8", moves: "d3-d5 e3-e5", depth: Some(11) },
    Case { variant: "konane:12x12", moves: "", depth: Some(8) },
    Case { variant: "konane:18x18", moves: "", depth: Some(7) },
];

impl Case {
    /// Runs the search on a fresh engine. It reads no clock, so it runs in wasm too.
    pub fn nodes(&self) -> u64 {
        let mut game = Game::new(self.variant).expect("a known variant");
        for name in self.moves.split_whitespace() {
            game.play(name).expect("a legal move");
        }
        let limits = Limits::new().seed(1);
        let (task, limits) =
            self.depth.map_or((Task::Solve, limits), |depth| (Task::BestMove, limits.depth(depth)));
        let (mut engine, meter) = (Engine::new(), Meter::new(&limits).expect("a depth from 1"));
        block_on(engine.think(game.now(), task, &meter));
        meter.nodes()
    }
}
