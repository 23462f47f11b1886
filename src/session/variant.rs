//! Which game is played, on what board: the one place that lists the families.

use std::fmt;
use std::str::FromStr;

use super::text::fold;
use crate::core::{Error, ErrorCode, Grid, Side, excerpt};
use crate::games::konane::bitboard::{Bits, Narrow, Wide};
use crate::games::konane::{self, Konane, KonaneSolver};
use crate::games::mnk::{self, Mnk};
use crate::search::Thinker;
use crate::traits::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Mnk(Mnk),
    Konane(Konane),
}

impl Variant {
    pub fn rules(&self) -> &dyn Rules {
        match self {
            Self::Mnk(rules) => rules,
            Self::Konane(rules) => rules,
        }
    }

    pub fn grid(&self) -> Grid {
        match self {
            Self::Mnk(rules) => rules.grid,
            Self::Konane(rules) => rules.grid,
        }
    }

    /// A fresh search for this variant.
    pub fn thinker(&self) -> Thinker {
        match *self {
            Self::Mnk(rules) if mnk::solve::ExactSolver::fits(rules) => {
                Thinker::new(mnk::SearchState::new(rules), Box::new(mnk::solve::ExactSolver::new(rules)))
            }
            Self::Mnk(rules) => {
                Thinker::new(mnk::SearchState::new(rules), Box::new(mnk::threats::VctSolver::new(rules)))
            }
            Self::Konane(rules) if Narrow::fits(rules.grid) => Thinker::new(
                konane::SearchState::<Narrow>::new(rules),
                Box::new(KonaneSolver::<Narrow>::new(rules)),
            ),
            Self::Konane(rules) => Thinker::new(
                konane::SearchState::<Wide>::new(rules),
                Box::new(KonaneSolver::<Wide>::new(rules)),
            ),
        }
    }

    /// `x` or `o`; in Kōnane, `b` or `w`.
    pub fn letter(&self, side: Side) -> char {
        self.rules().letters()[side as usize]
    }

    /// The side whose letter is `text`.
    pub fn side(&self, text: &str) -> Result<Side, Error> {
        let [dark, light] = self.rules().letters();
        match fold(text.trim()).parse() {
            Ok(letter) if dark == letter => Ok(Side::Dark),
            Ok(letter) if light == letter => Ok(Side::Light),
            _ => Err(Error::new(
                ErrorCode::BadPosition,
                format!("\"{}\" is not a side of {self}: the sides are {dark} and {light}", excerpt(text)),
            )),
        }
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut spelling = fold(text);
        spelling.retain(|c| c != ' ');
        parse(&spelling).map_err(|cause| {
            let quoted = if spelling.is_empty() { "an empty text".into() } else { excerpt(text) };
            Error::new(ErrorCode::BadVariant, format!("{quoted}: {cause}"))
        })
    }
}

fn parse(spelling: &str) -> Result<Variant, String> {
    let spelling = match spelling {
        "tictactoe" => "mnk:3x3x3",
        "gomoku" => "mnk:15x15x5",
        "konane" => "konane:8x8",
        other => other,
    };
    let mut parts = spelling.splitn(3, ':');
    let (family, size, option) = (parts.next(), parts.next().unwrap_or_default(), parts.next());
    let has = |name: &str| match option {
        Some(other) if other != name => Err(format!("the only option of this game is :{name}")),
        _ => Ok(option.is_some()),
    };
    match family {
        Some("mnk") => {
            let [width, height, k] = numbers(size).ok_or("the size is written WxHxK, as in mnk:15x15x5")?;
            Mnk::new(width, height, k, has("exact")?).map(Variant::Mnk)
        }
        Some("konane") => {
            let [width, height] = numbers(size).ok_or("the size is written WxH, as in konane:8x8")?;
            Konane::new(width, height, has("traditional")?).map(Variant::Konane)
        }
        _ => Err("not a known game; try tictactoe, gomoku, konane, mnk:WxHxK or konane:WxH".into()),
    }
}

/// The `N` numbers of a size such as `15x15x5`. One too large to hold comes out as the largest.
fn numbers<const N: usize>(size: &str) -> Option<[usize; N]> {
    let number = |digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    size.split('x').map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mnk(rules) => rules.fmt(f),
            Self::Konane(rules) => rules.fmt(f),
        }
    }
}
