//! What an SGF file says before its moves: which game it is, by what rules, and from what position.

use super::properties::{mover, read_ends, rectangle};
use super::syntax::{Item, Token};
use crate::core::{Board, Error, Side, excerpt, message};
use crate::games::mnk::{LineRule, Mnk};
use crate::record::replay::Rule;
use crate::record::report::{Notices, fault, unplayed_rules};
use crate::session::text::fold;
use crate::session::{Position, Variant};

/// The openings of Renju's tournaments, past and present.
const RENJU_OPENINGS: [&str; 6] = ["soosyrv", "taraguchi", "yamaguchi", "tarannikov", "sakata", "rif"];

/// The items of the main line, which takes the first branch at each fork.
#[derive(Clone, Copy)]
pub struct MainLine<'a>(&'a [Item<'a>]);

impl<'a> MainLine<'a> {
    pub fn of(items: &'a [Item<'a>]) -> Self {
        Self(items.split(|item| matches!(item.token, Token::Close)).next().unwrap_or_default())
    }

    /// Each name, value and line.
    pub fn properties(self) -> impl Iterator<Item = (&'a str, &'a str, usize)> {
        self.0.iter().filter_map(|item| match &item.token {
            Token::Property(name, value) => Some((&**name, value.trim(), item.line)),
            _ => None,
        })
    }

    /// The first value of a property that is not empty, and its line.
    pub fn find(self, wanted: &str) -> Option<(&'a str, usize)> {
        self.properties().find(|&(name, value, _)| name == wanted && !value.is_empty()).map(|it| (it.1, it.2))
    }

    /// In lower case, and empty if there is none.
    pub fn text(self, name: &str) -> String {
        fold(self.find(name).unwrap_or_default().0)
    }

    /// A board of Go's sizes, or a handicap, territory or a result in points. Komi says nothing, since
    /// editors write it unasked.
    pub fn looks_like_go(self) -> bool {
        let counts = |name| self.text(name).contains(|c| matches!(c, '1'..='9'));
        matches!(&*self.text("SZ"), "" | "9" | "13" | "19")
            || counts("HA")
            || counts("RE") && self.text("RE").contains('+')
            || self.find("TB").or(self.find("TW")).is_some()
    }

    /// Whether the rules or the program are named for five in a row.
    pub fn names_five_in_a_row(self) -> bool {
        let names = self.text("RU") + &self.text("AP");
        ["renju", "gomoku", "freestyle", "basicrule", "mnk:"].iter().any(|word| names.contains(word))
    }

    /// The variant, how far that is stated, and whether it is all that the rules' name says.
    pub fn rules(self, notices: &mut Notices) -> Result<(Mnk, Rule, bool), Error> {
        let (name, folded) = (self.find("RU").unwrap_or_default().0, self.text("RU"));
        if folded.starts_with("mnk:")
            && let Some(rules) = folded.parse::<Variant>().ok().and_then(|variant| variant.downcast())
        {
            return Ok(match rules {
                Mnk { rule: LineRule::Renju, opening: None, .. } => {
                    (Mnk { rule: LineRule::Freestyle, ..rules }, Rule::Renju, true)
                }
                _ => (rules, Rule::Stated, true),
            });
        }
        // KataGomo runs its settings together. Those after the first may make another game of it.
        let katagomo = folded.strip_prefix("basicrule").and_then(|rest| {
            let (rule, settings) = rest.split_once("vcnrule").unwrap_or((rest, "novc"));
            (settings.starts_with("novc") && !settings.contains("firstpasswin1")).then_some(rule)
        });
        // The numbers are those of the Gomocup protocol, which tournament managers write here.
        let (line_rule, rule, is_known) = match katagomo.unwrap_or(&folded).trim_end_matches(" gomoku") {
            "freestyle" | "free-style" | "free" | "0" => (LineRule::Freestyle, Rule::Stated, true),
            "standard" | "exact" | "1" => (LineRule::Exact, Rule::Stated, true),
            "renju" | "4" => (LineRule::Freestyle, Rule::Renju, true),
            "gomoku" | "" => (LineRule::Freestyle, Rule::Unstated, true),
            other
                if other.contains("renju") && !other.starts_with("basicrule")
                    || RENJU_OPENINGS.iter().any(|opening| other.starts_with(opening)) =>
            {
                notices.add(message!(
                    "notice.opening",
                    "The file names \"{name}\" but lists no choices, so it was read as Renju without that opening.",
                    name = excerpt(name)
                ));
                (LineRule::Freestyle, Rule::Renju, false)
            }
            _ => {
                notices.add(unplayed_rules(name));
                (LineRule::Freestyle, Rule::Unstated, false)
            }
        };
        let (size, line) = self.find("SZ").unwrap_or(("15", 1));
        let (width, height) = size.split_once([':', 'x', 'X']).unwrap_or((size, size));
        let side = |digits: &str| digits.trim().parse().unwrap_or_default();
        let rules = Mnk::new(side(width), side(height), 5, line_rule).map_err(|cause| {
            fault(line, message!("sgf.size", "SZ[{size}]: {cause}", size = excerpt(size)).because(cause))
        })?;
        Ok((rules, rule, is_known))
    }

    /// The position before the first move, and how many of the items it takes to set it up.
    pub fn start(self, rules: Mnk, notices: &mut Notices) -> Result<(Position, usize), Error> {
        let (mut board, mut length, mut last_line) = (Board::empty(rules.grid, Side::Dark), 0, 1);
        let (mut stated, mut first) = (None, None);
        for (index, Item { token, line }) in self.0.iter().enumerate() {
            let Token::Property(name, value) = token else { continue };
            first = mover(name);
            if first.is_some() {
                break;
            } else if name == "PL" {
                stated = Some(read_side(value).ok_or_else(|| {
                    fault(
                        *line,
                        message!(
                            "sgf.player",
                            "PL[{side}] names no side; try PL[B] or PL[W]",
                            side = excerpt(value)
                        ),
                    )
                })?);
            } else if let Some(stone) = filling(name, value) {
                let corners = read_ends(rules.grid, value).map_err(|cause| fault(*line, cause))?;
                rectangle(rules.grid, corners).for_each(|cell| board[cell] = stone);
                (length, last_line) = (index + 1, *line);
            }
        }
        if first.zip(stated).is_some_and(|(first, stated)| first != stated) {
            notices.add(message!(
                "notice.player",
                "The file gives the turn to one side, but the other moves first."
            ));
        }
        let dark_leads = board.pieces(Side::Dark).count() > board.pieces(Side::Light).count();
        board.turn = first.or(stated).unwrap_or(if dark_leads { Side::Light } else { Side::Dark });
        Ok((Position::new(rules.into(), board).map_err(|error| fault(last_line, error))?, length))
    }
}

fn read_side(value: &str) -> Option<Side> {
    match fold(value).trim() {
        "b" | "black" | "1" => Some(Side::Dark),
        "w" | "white" | "2" => Some(Side::Light),
        _ => None,
    }
}

/// What a set-up property puts on its points.
pub fn filling(name: &str, value: &str) -> Option<Option<Side>> {
    match name {
        _ if value.trim().is_empty() => None,
        "AB" => Some(Some(Side::Dark)),
        "AW" => Some(Some(Side::Light)),
        "AE" => Some(None),
        _ => None,
    }
}
