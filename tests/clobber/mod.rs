//! Clobber, a toy third family. With its line in the list of families, this folder is all that it
//! takes to be parsed, played, recorded and searched.
//!
//! The board starts as a full checker pattern. A stone moves onto an enemy stone next to it in a
//! row or a column, and takes it. Whoever cannot move has lost.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::core::float::logistic;
use crate::core::{Board, Cell, Chances, Grid, Message, Move, Score, Side, message};
use crate::traits::{
    Bounds, Candidate, Description, Ending, Family, Format, FromParts, Fuel, Heuristic, Reason, Rules, Scope,
    Searchable, Solver, Solving, lead, read_size,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clobber(Grid);

impl Rules for Clobber {
    fn grid(&self) -> Grid {
        self.0
    }

    fn letters(&self) -> [char; 2] {
        ['b', 'w']
    }

    fn start(&self) -> Board {
        let mut board = Board::empty(self.0, Side::Dark);
        for cell in self.0.cells() {
            let (x, y) = self.0.xy(cell);
            board[cell] = Some(if (x + y) % 2 == 0 { Side::Dark } else { Side::Light });
        }
        board
    }

    fn ending(&self, board: &Board) -> Option<Ending> {
        self.moves(board).is_empty().then_some(Ending { winner: Some(!board.turn), reason: Reason::NoMoves })
    }

    fn moves(&self, board: &Board) -> Vec<Move> {
        let steps = |from| {
            [(0, -1), (-1, 0), (1, 0), (0, 1)]
                .map(|step| Some(Move { from, to: self.0.ray(from, step).next()? }))
        };
        board
            .pieces(board.turn)
            .flat_map(steps)
            .flatten()
            .filter(|mv| board[mv.to] == Some(!board.turn))
            .collect()
    }

    fn objection(&self, _board: &Board, _mv: Move) -> Message {
        message!("clobber.move", "a stone moves onto an enemy stone next to it")
    }

    fn captures(&self, mv: Move) -> Vec<Cell> {
        vec![mv.to]
    }

    fn after(&self, board: &Board, mv: Move) -> Board {
        let mut next = board.clone();
        (next[mv.from], next[mv.to], next.turn) = (None, Some(board.turn), !board.turn);
        next
    }

    fn plies_left(&self, board: &Board) -> u32 {
        (self.0.area() - board.holes().count()) as u32
    }
}

impl Family for Clobber {
    const NAME: &'static str = "clobber";
    const TITLE: &'static str = "Clobber";
    const FORM: &'static str = "clobber:WxH";
    const ALIASES: &'static [(&'static str, &'static str)] = &[];

    fn parse(size: &str, options: &[&str]) -> Result<Self, Message> {
        match (read_size(size), options) {
            (Some([width @ 2..=8, height @ 2..=8]), []) => Ok(Self(Grid::new(width, height))),
            _ => Err(message!("clobber.size", "the size is written WxH, with sides from 2 to 8")),
        }
    }

    fn describe(&self) -> Description {
        Description {
            either_starts: false,
            draws: false,
            moves_stones: true,
            formats: &[Format::Text],
            features: &["stones"],
            review_nodes: 10_000,
            parameters: Vec::new(),
            presets: Vec::new(),
        }
    }

    fn with(&self, _name: &str, _value: &str) -> Option<Self> {
        None
    }

    fn feature(&self, name: &str) -> Option<Heuristic> {
        (name == "stones").then(|| lead(|board, side| board.pieces(side).count()))
    }

    fn engine<E: FromParts>(&self) -> E {
        E::from_parts(SearchState::new(*self), Box::new(NoSolver))
    }
}

impl fmt::Display for Clobber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "clobber:{}", self.0)
    }
}

/// The plain rules will do for the search too.
pub struct SearchState {
    rules: Clobber,
    board: Board,
}

impl SearchState {
    pub fn new(rules: Clobber) -> Self {
        Self { rules, board: rules.start() }
    }
}

impl Searchable for SearchState {
    const ASPIRATION: i32 = 2;

    fn load(&mut self, board: &Board) {
        self.board = board.clone();
    }

    fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.board.hash(&mut hasher);
        hasher.finish()
    }

    fn play(&mut self, mv: Move) {
        self.board = self.rules.after(&self.board, mv);
    }

    fn undo(&mut self, mv: Move) {
        let board = &mut self.board;
        (board[mv.from], board[mv.to], board.turn) = (Some(!board.turn), Some(board.turn), !board.turn);
    }

    fn bounds(&self) -> Bounds {
        self.rules.ending(&self.board).map_or(Bounds::OPEN, |_| Bounds::exactly(Score::loss_in(0)))
    }

    /// The lead in stones that can move.
    fn evaluate(&mut self) -> Score {
        let moves = self.rules.moves(&self.board);
        let count = |end: fn(&Move) -> Cell| {
            self.rules.0.cells().filter(|&cell| moves.iter().any(|mv| end(mv) == cell)).count() as i32
        };
        Score(count(|mv| mv.from) - count(|mv| mv.to))
    }

    fn moves(&mut self, _wanted: Scope, _depth: i32, out: &mut Vec<Candidate>) -> Scope {
        out.extend(self.rules.moves(&self.board).into_iter().map(|mv| Candidate { mv, order: 0 }));
        Scope::Sound
    }

    fn chances(&mut self, estimate: Score) -> Chances {
        let win = logistic(estimate.0 as f32 / 4.0);
        Chances { win, draw: 0.0, loss: 1.0 - win }
    }

    fn nodes_per_second(&self) -> u64 {
        300_000
    }
}

/// Leaves every proof to alpha-beta.
struct NoSolver;

impl Solver for NoSolver {
    fn deserves(&mut self, _board: &Board, _nodes: u64) -> f32 {
        0.0
    }

    fn reserve(&mut self, _bytes: usize) {}

    fn start(&mut self, _board: &Board) {}

    fn resume(&mut self, _fuel: &mut Fuel) -> Solving {
        Solving::GaveUp
    }
}
