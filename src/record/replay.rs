//! Playing through a file's moves under the rule that it states, or else under the one that fits.

use super::builder::Builder;
use super::info::{Info, contradiction};
use super::report::{Notices, unplayed_rules};
use crate::core::{Error, message};
use crate::games::mnk::{LineRule, Mnk};
use crate::session::{GameTree, Position};

/// What a file says of the lines that win.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    /// The start's variant is the one that was played.
    Stated,
    /// Nothing. Six in a row wins, unless the players went on past such a line.
    Unstated,
    /// Renju. A game that its rules do not allow is still opened, without them.
    Renju,
}

/// Hands a file's moves and notes to a builder, as often as it is asked.
pub type Feed<'a> = &'a dyn Fn(&mut Builder) -> Result<(), Error>;

/// Unless the `rule` is stated, `start` is freestyle. The `notices` so far come first in the tree's.
pub fn replay(
    start: Position,
    rule: Rule,
    feed: Feed,
    info: Info,
    mut notices: Notices,
) -> Result<GameTree, Error> {
    let under = |rule| {
        let (builder, fed) = attempt(with_rule(rule, &start)?, feed);
        fed.ok().map(|()| builder)
    };
    let renju = if rule == Rule::Renju { under(LineRule::Renju) } else { None };
    if rule == Rule::Renju && renju.is_none() {
        notices.add(unplayed_rules("Renju"));
    }
    let builder = match renju {
        Some(builder) => builder,
        None => {
            let (free, fed) = attempt(start.clone(), feed);
            let exact =
                if rule != Rule::Stated && free.outlasts_game { under(LineRule::Exact) } else { None };
            if let Some(exact) = exact.filter(|exact| fed.is_err() || exact.faults < free.faults) {
                notices.add(message!(
                    "notice.exact",
                    "Play goes on past a line of six or more, so only exactly five is taken to win."
                ));
                exact
            } else {
                fed?;
                if rule != Rule::Stated && ends_in_overline(&free.tree) {
                    notices.add(message!(
                        "notice.overline",
                        "The game ends with six or more in a row, which was taken to win. Not all rules count that."
                    ));
                }
                free
            }
        }
    };
    let mut tree = GameTree { info: info.0, ..builder.finish() };
    notices.add_all(Vec::from_iter(contradiction(&tree)));
    notices.add_all(tree.notices);
    tree.notices = notices.0;
    Ok(tree)
}

fn attempt(start: Position, feed: Feed) -> (Builder, Result<(), Error>) {
    let mut builder = Builder::new(start);
    let fed = feed(&mut builder);
    (builder, fed)
}

fn ends_in_overline(tree: &GameTree) -> bool {
    let k = tree.start.variant().downcast::<Mnk>().map_or(usize::MAX, |rules| rules.k);
    tree.end().ending().is_some_and(|ending| ending.line().len() > k)
}

/// The stones of `start` under another `rule`, if that is possible.
fn with_rule(rule: LineRule, start: &Position) -> Option<Position> {
    let Mnk { grid, k, .. } = start.variant().downcast()?;
    Position::new(Mnk::new(grid.width(), grid.height(), k, rule).ok()?.into(), start.board().clone()).ok()
}
