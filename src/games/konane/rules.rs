//! The rules of Kōnane.

use std::fmt;

use crate::core::{Board, Cell, Grid, MAX_SIDE, Move, Side, Step};
use crate::traits::{Outcome, Rules};

/// The four ways to jump, in reading order.
const STEPS: [Step; 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];

/// A variant of Kōnane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Konane {
    pub grid: Grid,
    /// The game starts on the full board, and each side lifts a stone. This sets the start alone:
    /// in either variant, a board with fewer than two holes is in the lifting phase.
    pub traditional: bool,
}

impl Konane {
    /// Fails with the reason.
    pub fn new(width: usize, height: usize, traditional: bool) -> Result<Self, String> {
        let fits = |side: usize| side.is_multiple_of(2) && (4..=MAX_SIDE).contains(&side);
        if fits(width) && fits(height) {
            Ok(Self { grid: Grid::new(width, height), traditional })
        } else {
            Err(format!("Kōnane boards have even sides from 4 to {MAX_SIDE}; try konane:6x6 or konane:8x8"))
        }
    }

    /// The stones that the side to move may lift, or `None` once the jumping has begun.
    pub fn lifts(&self, board: &Board) -> Option<Vec<Move>> {
        let mut holes = board.holes();
        let (hole, None) = (holes.next(), holes.next()) else { return None };
        let may_lift = |&cell: &Cell| match hole {
            None => self.is_corner_or_centre(cell),
            Some(hole) => STEPS.iter().any(|&step| self.grid.ray(hole, step).next() == Some(cell)),
        };
        Some(board.pieces(board.turn).filter(may_lift).map(Move::at).collect())
    }

    fn is_corner_or_centre(&self, cell: Cell) -> bool {
        let (x, y) = self.grid.xy(cell);
        let (width, height) = (self.grid.width() as i32, self.grid.height() as i32);
        let inset = (x.min(width - 1 - x), y.min(height - 1 - y));
        inset == (0, 0) || inset == (width / 2 - 1, height / 2 - 1)
    }

    /// Adds the jumps of the stone on `from` along `step`. It may stop at any landing, and never turns.
    ///
    /// ```text
    /// b w . w . .     b . 1 . 2 .
    /// ```
    fn add_jumps(&self, board: &Board, from: Cell, (dx, dy): Step, jumps: &mut Vec<Move>) {
        let (mut x, mut y) = self.grid.xy(from);
        while let Some(to) = self.grid.at(x + 2 * dx, y + 2 * dy)
            && board[to].is_none()
            && self.grid.at(x + dx, y + dy).and_then(|over| board[over]) == Some(!board.turn)
        {
            jumps.push(Move { from, to });
            (x, y) = (x + 2 * dx, y + 2 * dy);
        }
    }

    /// The cells that `mv` passes through, its landing included, if it runs along a row or column.
    fn path(&self, mv: Move) -> Option<Vec<Cell>> {
        let ((x0, y0), (x1, y1)) = (self.grid.xy(mv.from), self.grid.xy(mv.to));
        let (dx, dy) = (x1 - x0, y1 - y0);
        let cells = self.grid.ray(mv.from, (dx.signum(), dy.signum()));
        (dx == 0 || dy == 0).then(|| cells.take((dx + dy).unsigned_abs() as usize).collect())
    }

    fn objection_to_jump(&self, board: &Board, mv: Move) -> String {
        let Some(path) = self.path(mv) else {
            return "a jump goes straight along a row or a column".into();
        };
        for hop in path.chunks_exact(2) {
            if board[hop[0]] != Some(!board.turn) {
                return format!("there is no enemy stone on {} to jump over", self.grid.square(hop[0]));
            }
            if board[hop[1]].is_some() {
                return format!("the landing on {} is not empty", self.grid.square(hop[1]));
            }
        }
        "a jump goes over an enemy stone and lands just behind it".into()
    }
}

impl Rules for Konane {
    fn letters(&self) -> [char; 2] {
        ['b', 'w']
    }

    fn start(&self) -> Board {
        let mut board = Board::empty(self.grid, Side::Dark);
        for cell in self.grid.cells() {
            let (x, y) = self.grid.xy(cell);
            let just_above_centre = y + 1 == self.grid.height() as i32 / 2;
            if self.traditional || !(just_above_centre && self.is_corner_or_centre(cell)) {
                board[cell] = Some(if (x + y) % 2 == 0 { Side::Dark } else { Side::Light });
            }
        }
        board
    }

    fn outcome(&self, board: &Board) -> Option<Outcome> {
        self.moves(board).is_empty().then_some(Outcome { winner: Some(!board.turn), line: Vec::new() })
    }

    fn moves(&self, board: &Board) -> Vec<Move> {
        self.lifts(board).unwrap_or_else(|| {
            let mut jumps = Vec::with_capacity(32);
            for from in board.pieces(board.turn) {
                for step in STEPS {
                    self.add_jumps(board, from, step, &mut jumps);
                }
            }
            jumps
        })
    }

    fn objection(&self, board: &Board, mv: Move) -> String {
        let from = self.grid.square(mv.from);
        if let Some(lifts) = self.lifts(board) {
            let choices: Vec<String> = lifts.iter().map(|lift| lift.name(self.grid)).collect();
            format!("the game opens by lifting a stone, one of {}", choices.join(", "))
        } else if board[mv.from].is_none() {
            format!("there is no stone on {from}")
        } else if board[mv.from] != Some(board.turn) {
            format!("the stone on {from} is the opponent's")
        } else if !mv.is_jump() {
            "name the stone and its landing, as in d3-d5".into()
        } else {
            self.objection_to_jump(board, mv)
        }
    }

    fn captures(&self, mv: Move) -> Vec<Cell> {
        self.path(mv).into_iter().flatten().step_by(2).collect()
    }

    fn after(&self, board: &Board, mv: Move) -> Board {
        let mut next = board.clone();
        next[mv.to] = Some(board.turn);
        next[mv.from] = None;
        for cell in self.captures(mv) {
            next[cell] = None;
        }
        next.turn = !board.turn;
        next
    }

    fn plies_left(&self, board: &Board) -> u32 {
        (board.grid.area() - board.holes().count()) as u32
    }
}

impl fmt::Display for Konane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "konane:{}{}", self.grid, if self.traditional { ":traditional" } else { "" })
    }
}
