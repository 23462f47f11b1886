//! The variants of Kōnane: their names, their choices and their engines.

use std::fmt;

use super::bitboard::{Bits, Narrow, Wide};
use super::opening::Opening;
use super::rules::{Konane, SIDES};
use super::searchable::SearchState;
use super::solve::KonaneSolver;
use crate::core::{Board, Cell, Grid, Message, message};
use crate::traits::{
    Description, Family, Format, FromParts, Heuristic, Look, Parameter, Preset, Rules, lead, read_size,
};

/// The sizes of the historical boards that the Ludii project records, smallest first.
const HISTORICAL: [(usize, usize); 15] = [
    (8, 8),
    (9, 9),
    (8, 11),
    (9, 10),
    (10, 10),
    (8, 13),
    (9, 13),
    (11, 11),
    (11, 13),
    (13, 13),
    (12, 15),
    (13, 15),
    (15, 15),
    (14, 17),
    (13, 20),
];

impl Opening {
    const ALL: [Self; 2] = [Self::Quick, Self::Traditional];

    fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Traditional => "traditional",
        }
    }
}

impl Family for Konane {
    const NAME: &'static str = "konane";
    const TITLE: &'static str = "Kōnane";
    const FORM: &'static str = "konane:WxH";
    const ALIASES: &'static [(&'static str, &'static str)] = &[("konane", "konane:8x8")];

    fn parse(size: &str, options: &[&str]) -> Result<Self, Message> {
        let [width, height] = read_size(size)
            .ok_or_else(|| message!("konane.size", "the size is written WxH, as in konane:8x8"))?;
        let opening = match options {
            [] => Opening::Quick,
            ["traditional"] => Opening::Traditional,
            _ => return Err(message!("konane.options", "the only option of this game is :traditional")),
        };
        Self::new(width, height, opening)
    }

    fn look(&self) -> Look {
        Look::Lava
    }

    fn describe(&self) -> Description {
        let openings = Opening::ALL.into_iter().filter(|opening| opening.suits(self.grid));
        let historical = |(width, height)| Preset {
            name: format!("{width}×{height}"),
            variant: Self { grid: Grid::new(width, height), opening: Opening::Traditional }.to_string(),
        };
        Description {
            either_starts: false,
            draws: false,
            moves_stones: true,
            formats: &[Format::Text],
            features: &["mobility", "movable", "stones", "edges", "corners"],
            review_nodes: 350_000,
            parameters: vec![
                Parameter::new("width", self.grid.width(), SIDES),
                Parameter::new("height", self.grid.height(), SIDES),
                Parameter::new("opening", self.opening.name(), openings.map(Opening::name)),
            ],
            presets: HISTORICAL.into_iter().map(historical).collect(),
        }
    }

    /// An odd side brings the traditional opening with it.
    fn with(&self, name: &str, value: &str) -> Option<Self> {
        let (mut width, mut height, mut opening) = (self.grid.width(), self.grid.height(), self.opening);
        match name {
            "width" => width = value.parse().ok()?,
            "height" => height = value.parse().ok()?,
            _ => opening = Opening::ALL.into_iter().find(|opening| opening.name() == value)?,
        }
        Self::new(width, height, opening).or_else(|_| Self::new(width, height, Opening::Traditional)).ok()
    }

    fn feature(&self, name: &str) -> Option<Heuristic> {
        let rules = *self;
        let moves = move |board: &Board, side| {
            let mut board = board.clone();
            board.turn = side;
            rules.moves(&board)
        };
        let stones = |counts: fn(&Self, Cell) -> bool| {
            lead(move |board, side| board.pieces(side).filter(|&cell| counts(&rules, cell)).count())
        };
        Some(match name {
            "mobility" => lead(move |board, side| moves(board, side).len()),
            "movable" => {
                lead(move |board, side| moves(board, side).chunk_by(|a, b| a.from == b.from).count())
            }
            "stones" => stones(|_, _| true),
            "edges" => stones(|rules, cell| rules.grid.inset(cell) == 0),
            "corners" => stones(Self::is_corner),
            _ => return None,
        })
    }

    fn engine<E: FromParts>(&self) -> E {
        fn on<B: Bits + 'static, E: FromParts>(rules: Konane) -> E {
            E::from_parts(SearchState::<B>::new(rules), Box::new(KonaneSolver::<B>::new(rules)))
        }
        if Narrow::fits(self.grid) { on::<Narrow, E>(*self) } else { on::<Wide, E>(*self) }
    }
}

impl fmt::Display for Konane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "konane:{}", self.grid)?;
        if self.opening == Opening::Quick { Ok(()) } else { write!(f, ":{}", self.opening.name()) }
    }
}
