//! A game as numbers, which is how JavaScript holds it.
//!
//! ```text
//! plies played │ length of the line │ its actions │ length of the main line │ the tree in preorder
//! ```
//!
//! An action is two numbers, and a node is its action and its count of children.

use super::action::{Action, Choice};
use super::game::Game;
use super::position::Position;
use super::tree::{MoveTree, ROOT, Visit};
use crate::core::{Cell, MAX_CELLS, Move, Side};

// A move is its two cells, and a choice one of these with its argument.
const COLOUR: u16 = MAX_CELLS as u16;
const MORE: u16 = COLOUR + 1;
const OFFER: u16 = COLOUR + 2;

type Numbers<'a> = std::slice::Iter<'a, u16>;

#[doc(hidden)]
impl Game {
    /// All but the start.
    pub fn pack(&self) -> Vec<u16> {
        let mut out = vec![self.plies() as u16, self.line.len() as u16];
        self.line.iter().for_each(|&action| pack_action(action, &mut out));
        out.push(self.main_plies as u16);
        for visit in self.tree.walk() {
            if let Visit::Node(node) = visit {
                pack_action(self.tree.action(node), &mut out);
                out.push(self.tree.children(node).len() as u16);
            }
        }
        out
    }

    /// The inverse of [`Game::pack`]. The actions are trusted.
    pub fn unpack(start: Position, numbers: &[u16]) -> Option<Self> {
        let numbers = &mut numbers.iter();
        let plies = *numbers.next()?;
        let line = (0..*numbers.next()?).map(|_| unpack_action(numbers)).collect::<Option<_>>()?;
        let main_plies = (*numbers.next()?).into();
        let mut game = Self { tree: unpack_tree(numbers)?, main_plies, line, positions: vec![start] };
        game.seek(plies.into());
        Some(game)
    }
}

fn unpack_tree(numbers: &mut Numbers) -> Option<MoveTree> {
    let mut tree = MoveTree::default();
    unpack_action(numbers)?;
    // Each node stands here once for each of its children that is still to come.
    let mut parents = vec![ROOT; (*numbers.next()?).into()];
    while let Some(parent) = parents.pop() {
        let node = tree.add(parent, unpack_action(numbers)?);
        parents.resize(parents.len() + usize::from(*numbers.next()?), node);
    }
    Some(tree)
}

fn pack_action(action: Action, out: &mut Vec<u16>) {
    let (first, second) = match action {
        Action::Move(mv) => (mv.from.0, mv.to.0),
        Action::Choice(Choice::Colour(side)) => (COLOUR, side as u16),
        Action::Choice(Choice::More) => (MORE, 0),
        Action::Choice(Choice::Offer(count)) => (OFFER, count.into()),
    };
    out.push(first);
    out.push(second);
}

fn unpack_action(numbers: &mut Numbers) -> Option<Action> {
    Some(match (*numbers.next()?, *numbers.next()?) {
        (COLOUR, side) => Choice::Colour(if side == 0 { Side::Dark } else { Side::Light }).into(),
        (MORE, _) => Choice::More.into(),
        (OFFER, count) => Choice::Offer(count as u8).into(),
        (from, to) => Move { from: Cell(from), to: Cell(to) }.into(),
    })
}
