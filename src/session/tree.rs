//! The moves of a game and its variations.

use super::action::Action;
use crate::core::Move;

/// A move, and the moves that have been played after it.
#[derive(Clone, Debug)]
pub struct Node {
    pub action: Action,
    pub children: Vec<Node>,
}

/// A node is named by its path, the moves that lead to it. The tree knows no rules, so whoever
/// adds a move has checked it.
#[derive(Clone, Debug)]
pub struct MoveTree {
    /// Its action means nothing.
    pub root: Node,
    /// The main line runs along first children for this many plies. It may stop short of a leaf:
    /// moves that were tried after an unfinished game are no part of that game.
    pub main_plies: usize,
}

impl Default for MoveTree {
    fn default() -> Self {
        Self { root: Node { action: Move::default().into(), children: Vec::new() }, main_plies: 0 }
    }
}

impl MoveTree {
    /// Adds `action` as the only move after `path`. What else followed there is dropped.
    pub fn overwrite(&mut self, path: &[Action], action: Action) {
        if self.is_on_main_line(path) {
            self.main_plies = path.len() + 1;
        }
        self.node_mut(path).children = vec![Node { action, children: Vec::new() }];
    }

    fn main_moves(&self) -> impl Iterator<Item = Action> {
        self.root.first_moves().take(self.main_plies)
    }

    fn is_on_main_line(&self, path: &[Action]) -> bool {
        self.main_moves().take(path.len()).eq(path.iter().copied())
    }

    fn node_mut(&mut self, path: &[Action]) -> &mut Node {
        path.iter().fold(&mut self.root, |node, &action| node.child(action))
    }
}

#[cfg(any(feature = "wasm", feature = "internals"))]
impl MoveTree {
    pub fn main_line(&self) -> Vec<Action> {
        self.main_moves().collect()
    }

    /// Adds `path` if it is new, and gives the whole line that it begins.
    pub fn line_through(&mut self, path: &[Action]) -> Vec<Action> {
        if self.is_on_main_line(path) {
            return self.main_line();
        }
        path.iter().copied().chain(self.node_mut(path).first_moves()).collect()
    }
}

impl Node {
    /// The moves from here along first children, down to a leaf.
    fn first_moves(&self) -> impl Iterator<Item = Action> {
        std::iter::successors(self.children.first(), |node| node.children.first()).map(|node| node.action)
    }

    /// The child for `action`, which is added as the last if it is new.
    fn child(&mut self, action: Action) -> &mut Node {
        let at = self.children.iter().position(|child| child.action == action).unwrap_or_else(|| {
            self.children.push(Node { action, children: Vec::new() });
            self.children.len() - 1
        });
        &mut self.children[at]
    }
}
