//! A game of self-play, and its form in a file: one line each.
//!
//! ```text
//! mnk:15x15x5:renju 1 112 97 113:113:-40 98:128:61 …
//! ```
//!
//! After the variant comes the end (`1` for a win by either side, `=` or `*`), and then the moves. One
//! that was searched also has the search's own choice and its score.

use std::fmt;

use plyground::internals::core::{Cell, Score};
use plyground::internals::games::mnk::Mnk;
use plyground::internals::session::Variant;

pub struct Game {
    pub rules: Mnk,
    pub end: End,
    /// From the empty board, with Dark first.
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Won,
    Drawn,
    Unfinished,
}

impl End {
    fn sign(self) -> &'static str {
        match self {
            Self::Won => "1",
            Self::Drawn => "=",
            Self::Unfinished => "*",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub played: Cell,
    /// The best move and its score. A move of the opening has none, nor has a forced one.
    pub searched: Option<(Cell, i16)>,
}

impl Turn {
    pub fn unsearched(played: Cell) -> Self {
        Self { played, searched: None }
    }

    pub fn verdict(self) -> Option<(Cell, Score)> {
        self.searched.map(|(best, score)| (best, Score(score.into())))
    }

    fn parse(word: &str, cells: usize) -> Option<Self> {
        let cell = |word: &str| word.parse().ok().map(Cell).filter(|cell| cell.index() < cells);
        let Some((played, rest)) = word.split_once(':') else { return cell(word).map(Self::unsearched) };
        let (best, score) = rest.split_once(':')?;
        Some(Self { played: cell(played)?, searched: Some((cell(best)?, score.parse().ok()?)) })
    }
}

impl Game {
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let rules = words.next()?.parse::<Variant>().ok()?.downcast::<Mnk>().filter(|rules| rules.k == 5)?;
        let sign = words.next()?;
        let end = [End::Won, End::Drawn, End::Unfinished].into_iter().find(|end| end.sign() == sign)?;
        let turns = words.map(|word| Turn::parse(word, rules.grid.area())).collect::<Option<_>>()?;
        Some(Self { rules, end, turns })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rules, self.end.sign())?;
        self.turns.iter().try_for_each(|turn| match turn.searched {
            Some((best, score)) => write!(f, " {}:{}:{score}", turn.played.0, best.0),
            None => write!(f, " {}", turn.played.0),
        })
    }
}

pub fn parse(text: &str) -> Option<Vec<Game>> {
    text.lines().map(Game::parse).collect()
}

pub fn text(games: &[Game]) -> String {
    games.iter().map(|game| format!("{game}\n")).collect()
}
