//! A tree as it crosses to and from JavaScript: entries parted by NUL, each led by its kind.
//!
//! ```text
//! s  the start           m  a move         (  a branch opens      c  a comment     k  a mark
//! i  key:value of info   v  a verdict      )  and closes          p  name:value of a property
//! ```
//!
//! The nodes come in the order of SGF, each move before its notes. www/src/engine/tree-nodes.ts is
//! the other end.

use super::builder::Builder;
use super::info::key_of;
use super::report::refusal;
use crate::core::{Error, Message, excerpt, message};
use crate::session::notes::{Mark, VERDICTS};
use crate::session::text::read_move;
use crate::session::tree::{ROOT, Visit};
use crate::session::{Action, Choice, GameTree};

pub fn write(tree: &GameTree) -> String {
    let mut flat = format!("s{}", tree.start);
    let mut add = |parts: &[&str]| {
        flat.push('\0');
        parts.iter().for_each(|part| flat += part);
    };
    tree.info().for_each(|(key, value)| add(&["i", key, ":", value]));
    for visit in tree.moves.walk() {
        let Visit::Node(node) = visit else {
            add(&[if matches!(visit, Visit::Open) { "(" } else { ")" }]);
            continue;
        };
        let notes = &tree.notes[node];
        if node != ROOT {
            add(&["m", &tree.moves.action(node).name(tree.grid())]);
        }
        if !notes.comment.is_empty() {
            add(&["c", &notes.comment]);
        }
        notes.verdict.iter().for_each(|verdict| add(&["v", verdict]));
        notes.marks.iter().for_each(|mark| add(&["k", &mark.name(tree.grid())]));
        notes.properties.iter().for_each(|(name, value)| add(&["p", name, ":", value]));
    }
    flat
}

/// JavaScript's nodes are anyone's to change, so all is checked, and any fault is an error.
pub fn read(flat: &str) -> Result<GameTree, Error> {
    let mut entries = flat.split('\0');
    let mut builder =
        Builder::new(entries.next().and_then(|start| start.get(1..)).unwrap_or_default().parse()?);
    let grid = builder.tree.grid();
    for entry in entries {
        let misfit =
            || refusal(message!("tree.entry", "\"{text}\" is no part of a game tree", text = excerpt(entry)));
        let (kind, text) = entry.split_at_checked(1).ok_or_else(misfit)?;
        let (name, value) = text.split_once(':').unwrap_or_default();
        match kind {
            "(" => builder.open_branch(1)?,
            ")" => builder.close(),
            "m" => {
                let square = || read_move(grid, text).map(Action::Move);
                builder.play(1, Choice::read(text).map_or_else(square, |choice| Ok(choice.into())), None)?;
            }
            "c" => builder.comment(text),
            "v" => builder.verdict(VERDICTS.into_iter().find(|&known| known == text).ok_or_else(misfit)?),
            "k" => builder.mark(1, Ok(Mark::read(grid, text).map_err(refusal)?)),
            "p" => builder.keep(1, name, value),
            "i" => builder.tree.info.push((key_of(name).ok_or_else(misfit)?, value.into())),
            _ => return Err(misfit()),
        }
    }
    let mut tree = builder.finish();
    tree.notices.pop().map_or(Ok(tree), |notice: Message| Err(refusal(notice)))
}
