//! The variants of k in a row: their names, their choices and their engines.

use std::fmt;

use super::rules::{LineRule, Mnk};
use super::searchable::SearchState;
use super::solve::ExactSolver;
use super::threats::VctSolver;
use crate::core::{MAX_SIDE, Message, Side, message};
use crate::traits::{Description, Family, Format, FromParts, Heuristic, Parameter, Solver, lead, read_size};

impl LineRule {
    const ALL: [Self; 3] = [Self::Freestyle, Self::Exact, Self::Renju];

    fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Exact => "exact",
            Self::Renju => "renju",
        }
    }
}

impl Mnk {
    /// The rules that differ on this board: a line as long as the board cannot be longer.
    fn line_rules(&self) -> &'static [LineRule] {
        &LineRule::ALL[..if self.k < self.grid.longer_side() { 2 } else { 1 }]
    }
}

impl Family for Mnk {
    const NAME: &'static str = "mnk";
    const TITLE: &'static str = "k in a row";
    const FORM: &'static str = "mnk:WxHxK";
    const ALIASES: &'static [(&'static str, &'static str)] =
        &[("tictactoe", "mnk:3x3x3"), ("gomoku", "mnk:15x15x5"), ("renju", "mnk:15x15x5:renju")];

    fn parse(size: &str, options: &[&str]) -> Result<Self, Message> {
        let [width, height, k] = read_size(size)
            .ok_or_else(|| message!("mnk.size", "the size is written WxHxK, as in mnk:15x15x5"))?;
        let rule = match options {
            [] => LineRule::Freestyle,
            ["exact"] => LineRule::Exact,
            ["renju"] => LineRule::Renju,
            _ => return Err(message!("mnk.options", "the options of this game are :exact and :renju")),
        };
        Self::new(width, height, k, rule)
    }

    fn describe(&self) -> Description {
        Description {
            either_starts: self.rule != LineRule::Renju,
            draws: true,
            moves_stones: false,
            formats: if self.k == 5 {
                &[Format::Text, Format::Sgf, Format::Psq]
            } else {
                &[Format::Text, Format::Sgf]
            },
            evaluations: &["lines", "results"],
            review_nodes: 60_000,
            parameters: vec![
                Parameter::new("width", self.grid.width(), 2..=MAX_SIDE),
                Parameter::new("height", self.grid.height(), 2..=MAX_SIDE),
                Parameter::new("k", self.k, 3..=self.grid.longer_side()),
                Parameter::new("rule", self.rule.name(), self.line_rules().iter().map(|rule| rule.name())),
            ],
            presets: Vec::new(),
        }
    }

    /// The board is lengthened, `k` shortened or the rule dropped, as far as the change needs.
    fn with(&self, name: &str, value: &str) -> Option<Self> {
        let (mut width, mut height, mut k, mut rule) =
            (self.grid.width(), self.grid.height(), self.k, self.rule);
        match name {
            "width" => width = value.parse().ok()?,
            "height" => height = value.parse().ok()?,
            "k" => k = value.parse().ok()?,
            _ => rule = LineRule::ALL.into_iter().find(|rule| rule.name() == value)?,
        }
        if width.max(height) < 3 {
            *if name == "width" { &mut height } else { &mut width } = 3;
        }
        let free = Self::new(width, height, k.min(width.max(height)), LineRule::Freestyle).ok()?;
        Some(if free.line_rules().contains(&rule) { Self { rule, ..free } } else { free })
    }

    fn evaluation(&self, name: &str) -> Option<Heuristic> {
        match name {
            "results" => Some(Box::new(|_| 0)),
            "lines" => {
                let windows = [Side::Dark, Side::Light].map(|side| self.windows(side));
                Some(lead(move |board, side| {
                    windows[side as usize].iter().filter(|window| window.is_open(board, side)).count()
                }))
            }
            _ => None,
        }
    }

    fn engine<E: FromParts>(&self) -> E {
        let solver: Box<dyn Solver> = if ExactSolver::fits(*self) {
            Box::new(ExactSolver::new(*self))
        } else {
            Box::new(VctSolver::new(*self))
        };
        E::from_parts(SearchState::new(*self), solver)
    }
}

impl fmt::Display for Mnk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "mnk:{}x{}", self.grid, self.k)?;
        if self.rule == LineRule::Freestyle { Ok(()) } else { write!(f, ":{}", self.rule.name()) }
    }
}
