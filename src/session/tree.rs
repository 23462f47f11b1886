//! The moves of a game and its variations.

use crate::core::Move;

/// A move, and the moves that have been played after it.
#[derive(Clone, Debug, Default)]
struct Node {
    mv: Move,
    children: Vec<Node>,
}

/// A node is named by its path, the moves that lead to it. The tree knows no rules, so whoever
/// adds a move has checked it.
#[derive(Clone, Debug, Default)]
pub struct MoveTree {
    /// Its move means nothing.
    root: Node,
    /// The main line runs along first children for this many plies. It may stop short of a leaf:
    /// moves that were tried after an unfinished game are no part of that game.
    main_plies: usize,
}

impl MoveTree {
    /// Adds `mv` as the only move after `path`. What else followed there is dropped.
    pub fn overwrite(&mut self, path: &[Move], mv: Move) {
        if self.is_on_main_line(path) {
            self.main_plies = path.len() + 1;
        }
        self.node_mut(path).children = vec![Node { mv, children: Vec::new() }];
    }

    fn main_moves(&self) -> impl Iterator<Item = Move> {
        self.root.first_moves().take(self.main_plies)
    }

    fn is_on_main_line(&self, path: &[Move]) -> bool {
        self.main_moves().take(path.len()).eq(path.iter().copied())
    }

    fn node_mut(&mut self, path: &[Move]) -> &mut Node {
        path.iter().fold(&mut self.root, |node, &mv| node.child(mv))
    }
}

#[cfg(any(feature = "wasm", feature = "internals"))]
impl MoveTree {
    pub fn main_line(&self) -> Vec<Move> {
        self.main_moves().collect()
    }

    /// Adds `path` if it is new, and gives the whole line that it begins.
    pub fn line_through(&mut self, path: &[Move]) -> Vec<Move> {
        if self.is_on_main_line(path) {
            return self.main_line();
        }
        path.iter().copied().chain(self.node_mut(path).first_moves()).collect()
    }

    /// Appends the tree as numbers: the length of its main line, and then in preorder each node's
    /// two cells and its count of children.
    pub fn pack(&self, out: &mut Vec<u16>) {
        out.push(self.main_plies as u16);
        let mut waiting = vec![&self.root];
        while let Some(Node { mv, children }) = waiting.pop() {
            out.extend([mv.from.0, mv.to.0, children.len() as u16]);
            waiting.extend(children.iter().rev());
        }
    }

    /// The inverse of [`MoveTree::pack`].
    pub fn unpack(numbers: &mut dyn Iterator<Item = u16>) -> Option<Self> {
        fn node(numbers: &mut dyn Iterator<Item = u16>) -> Option<Node> {
            let mv = Move::unpack(numbers)?;
            let children = (0..numbers.next()?).map(|_| node(numbers)).collect::<Option<_>>()?;
            Some(Node { mv, children })
        }
        Some(Self { main_plies: numbers.next()?.into(), root: node(numbers)? })
    }
}

impl Node {
    /// The moves from here along first children, down to a leaf.
    fn first_moves(&self) -> impl Iterator<Item = Move> {
        std::iter::successors(self.children.first(), |node| node.children.first()).map(|node| node.mv)
    }

    /// The child for `mv`, which is added as the last if it is new.
    fn child(&mut self, mv: Move) -> &mut Node {
        let at = self.children.iter().position(|child| child.mv == mv).unwrap_or_else(|| {
            self.children.push(Node { mv, children: Vec::new() });
            self.children.len() - 1
        });
        &mut self.children[at]
    }
}
