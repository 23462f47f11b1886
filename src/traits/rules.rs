//! The plain rules of a game.

use crate::core::{Board, Cell, Grid, Message, Move, Side};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub reason: Reason,
}

/// Why a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The winner made a line: its cells from end to end, in reading order.
    Line(Vec<Cell>),
    FullBoard,
    /// The side to move has no legal move.
    NoMoves,
}

impl Ending {
    /// The cells of the winning line, if a line won.
    pub fn line(&self) -> &[Cell] {
        if let Reason::Line(cells) = &self.reason { cells } else { &[] }
    }
}

/// An end that is plain to see before the rules call it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The `winner`, who just moved, would win on any of these `cells`. The side to move can stop
    /// one at most, and has no win of its own.
    Fork { winner: Side, cells: Vec<Cell> },
    /// No sequence of legal moves lets anyone win.
    DeadDraw,
}

/// An empty cell where the side to move may not play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ForbiddenPoint {
    pub cell: Cell,
    pub foul: Foul,
    /// The stones of each line that makes the foul, in reading order and with `cell` among them.
    pub lines: Vec<Vec<Cell>>,
}

/// What a forbidden stone would make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

/// What kind of move is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A side takes one of its own stones off the board.
    Lifting,
    /// A stone of a tournament opening, of whichever colour is next.
    Placing,
    /// A colour, or another of a tournament opening's choices.
    Choosing,
    /// Black names a square for the fifth stone.
    Offering,
    /// White names the offered square that stays.
    Selecting,
    /// The game proper.
    Playing,
}

impl Phase {
    pub fn name(self) -> &'static str {
        match self {
            Self::Lifting => "lifting",
            Self::Placing => "placing",
            Self::Choosing => "choosing",
            Self::Offering => "offering",
            Self::Selecting => "selecting",
            Self::Playing => "playing",
        }
    }
}

/// A tournament's way to begin a game fairly, in which the players bargain over the colours. The
/// session runs it, so a family only has to name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningRule {
    Swap2,
    Taraguchi10,
    Soosyrv8,
}

/// The rules of one variant. They are written to be read, and everything faster is tested
/// against them.
pub trait Rules {
    fn grid(&self) -> Grid;

    /// The letters of [`Side::Dark`] and [`Side::Light`].
    fn letters(&self) -> [char; 2];

    fn start(&self) -> Board;

    fn opening_rule(&self) -> Option<OpeningRule> {
        None
    }

    /// The customary name of the opening that `board` shows, if it has one.
    fn opening_name(&self, _board: &Board) -> Option<String> {
        None
    }

    /// Why `board` is not a position of this game, if it is not.
    fn flaw(&self, _board: &Board) -> Option<Message> {
        None
    }

    fn phase(&self, _board: &Board) -> Phase {
        Phase::Playing
    }

    /// `None` while the game goes on.
    fn ending(&self, board: &Board) -> Option<Ending>;

    /// The fate of a game that is not over.
    fn fate(&self, _board: &Board) -> Option<Fate> {
        None
    }

    /// The legal moves in reading order: none once the game is over.
    fn moves(&self, board: &Board) -> Vec<Move>;

    /// Whether `mv` is among [`Rules::moves`] on a `board` that the legal move `last` has just made.
    /// Knowing that, a family can spare a reader of large trees the look at the whole board.
    fn allows_after(&self, board: &Board, _last: Move, mv: Move) -> bool {
        self.moves(board).contains(&mv)
    }

    /// The forbidden points of a game that is not over, in reading order.
    fn forbidden_points(&self, _board: &Board) -> Vec<ForbiddenPoint> {
        Vec::new()
    }

    /// Why `mv`, which is not among [`Rules::moves`], is not legal.
    fn objection(&self, board: &Board, mv: Move) -> Message;

    /// The stones that a legal move captures, in the order that it takes them.
    fn captures(&self, _mv: Move) -> Vec<Cell> {
        Vec::new()
    }

    /// The board after a legal move.
    fn after(&self, board: &Board, mv: Move) -> Board;

    /// The game cannot last longer than this. Whoever wins it makes its last move.
    fn plies_left(&self, board: &Board) -> u32;
}
