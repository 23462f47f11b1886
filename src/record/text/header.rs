//! The position that a text record starts from: as stated, as drawn, as its title says, or as its
//! moves suggest.

use super::syntax::{Item, Link, Token};
use crate::core::{Error, Side, message};
use crate::games::mnk::{LineRule, Mnk};
use crate::record::replay::Rule;
use crate::record::report::{Notices, fault, no_game, unplayed_rules};
use crate::record::typed::plain;
use crate::session::{Position, Variant};
use crate::traits::read_size;

/// A position, and how far its rule is stated.
pub type Start = (Position, Rule);

/// All that a game's lines say of its start.
#[derive(Default)]
pub struct Header<'a> {
    /// A variant or a position in plain form, and its line.
    pub stated: Option<(&'a str, usize)>,
    /// The rows of a picture, and the line of the first.
    pub picture: Option<(Vec<String>, usize)>,
    /// The bare word `renju`, on a line of its own.
    pub is_renju: bool,
    family: Option<&'static str>,
    size: Option<[usize; 2]>,
    rule: Option<&'static str>,
}

impl Header<'_> {
    /// Takes the game, the size and the rule that a line of prose names, and says whether it names any.
    pub fn read_title(&mut self, title: &str) -> bool {
        let title = plain(title).replace(" x ", "x");
        let words = || title.split(|c: char| !c.is_ascii_alphanumeric());
        let find =
            |known: &[&'static str]| known.iter().copied().find(|name| words().any(|word| word == *name));
        let family = find(&["gomoku", "konane", "tictactoe"]);
        let is_of_rules = family.is_some() || title.contains("rule");
        let rule =
            find(&["renju", "caro"]).or(find(&["standard", "exact", "freestyle"]).filter(|_| is_of_rules));
        let size = words().find_map(read_size);
        (self.family, self.size, self.rule) =
            (self.family.or(family), self.size.or(size), self.rule.or(rule));
        family.is_some() || size.is_some() || rule.is_some()
    }

    pub fn set_size(&mut self, side: usize) {
        self.stated = None;
        self.size = Some([side; 2]);
    }

    /// `earlier` is the start of the game before, and `line` the first of this one.
    pub fn start(
        &self,
        moves: &[&Item],
        earlier: Option<&Start>,
        line: usize,
        notices: &mut Notices,
    ) -> Result<Start, Error> {
        let rule = if self.is_renju { Some("renju") } else { self.rule };
        if rule == Some("caro") {
            notices.add(unplayed_rules("Caro"));
        }
        let stated =
            self.stated.map(|(text, line)| text.parse::<Position>().map_err(|error| fault(line, error)));
        let start = match (stated.transpose()?, &self.picture) {
            (stated, Some((rows, line))) => {
                (read_picture(stated, rows, notices).map_err(|e| fault(*line, e))?, Rule::Stated)
            }
            // A bare name leaves the size to a title.
            (Some(start), _)
                if self.size.is_none() || self.stated.is_some_and(|(text, _)| text.contains(':')) =>
            {
                (start, Rule::Stated)
            }
            (None, _)
                if self.family.is_none() && self.size.is_none() && rule.is_none() && earlier.is_some() =>
            {
                earlier.cloned().ok_or_else(no_game)?
            }
            (None, _) if !moves.iter().any(|item| item.is_square()) => return Err(no_game()),
            (stated, _) => self.assume(stated, moves, rule, notices).map_err(|error| fault(line, error))?,
        };
        let is_renju = start.0.variant().downcast::<Mnk>().is_some_and(|rules| rules.rule == LineRule::Renju);
        if rule == Some("renju") && start.1 != Rule::Renju && !is_renju {
            notices.add(unplayed_rules("Renju"));
        }
        Ok(start)
    }

    /// The game that the titles name, or that a bare list of moves most likely belongs to.
    fn assume(
        &self,
        stated: Option<Position>,
        moves: &[&Item],
        rule: Option<&str>,
        notices: &mut Notices,
    ) -> Result<Start, Error> {
        let mut links = moves.iter().filter_map(|item| match item.token {
            Token::Square(_, link) => Some(link == Link::Dash),
            _ => None,
        });
        let [_, second, third, fourth] = [(); 4].map(|()| links.next().unwrap_or(false));
        let has_lifts = fourth && !second;
        let family = self.stated.map(|(name, _)| name.trim()).or(self.family);
        let family = family.unwrap_or(if second && !third || has_lifts { "konane" } else { "gomoku" });
        let size =
            |side| self.size.map_or(format!("{side}x{side}"), |[width, height]| format!("{width}x{height}"));
        let (variant, rule) = match (family, rule) {
            ("konane", _) => {
                (format!("konane:{}{}", size(8), if has_lifts { ":traditional" } else { "" }), Rule::Stated)
            }
            ("tictactoe", _) => (format!("mnk:{}x3", size(3)), Rule::Stated),
            (_, Some("standard" | "exact")) => (format!("mnk:{}x5:exact", size(15)), Rule::Stated),
            (_, Some("freestyle")) => (format!("mnk:{}x5", size(15)), Rule::Stated),
            _ if stated.is_some() => (format!("mnk:{}x5", size(15)), Rule::Stated),
            (_, Some("renju")) => (format!("mnk:{}x5", size(15)), Rule::Renju),
            _ => (format!("mnk:{}x5", size(15)), Rule::Unstated),
        };
        let start: Position = variant.parse()?;
        if self.family.is_none() && self.size.is_none() && (rule != Rule::Renju) {
            notices.add(message!(
                "notice.assumed",
                "The file names no game, so it was read as {variant}.",
                variant = variant
            ));
        } else if self.size.is_none() && rule == Rule::Unstated
            || stated.is_some_and(|stated| stated != start)
        {
            notices.add(message!(
                "notice.title",
                "Going by its title, the game was read as {variant}.",
                variant = variant
            ));
        }
        Ok((start, rule))
    }
}

/// Rows of `x`, `o` and dots; or for Kōnane of `b` and `w`, with dots or `o` for the holes.
fn read_picture(stated: Option<Position>, rows: &[String], notices: &mut Notices) -> Result<Position, Error> {
    let (width, height) = (rows[0].len(), rows.len());
    let mut picture = rows.join("/");
    let is_konane = picture.contains(['b', 'w']);
    let variant: Variant = match stated {
        Some(start) => start.variant(),
        None if !is_konane => format!("mnk:{width}x{height}x{}", width.max(height).min(5)).parse()?,
        None if width % 2 == 0 && height % 2 == 0 => format!("konane:{width}x{height}").parse()?,
        None => format!("konane:{width}x{height}:traditional").parse()?,
    };
    if is_konane {
        picture = picture.replace("o", ".");
    }
    let count = |symbol| picture.chars().filter(|&c| c == symbol).count();
    let light_moves = if is_konane { count('.') == 1 } else { count('x') > count('o') };
    let side = variant.letter(if light_moves { Side::Light } else { Side::Dark });
    let start = format!("{variant} {picture} {side}").parse()?;
    notices.add(message!(
        "notice.picture",
        "The board was read as {variant}. It does not say whose turn it is, which was taken to be {side}'s.",
        variant = variant,
        side = side
    ));
    Ok(start)
}
