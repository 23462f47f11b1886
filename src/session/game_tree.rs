//! A game as people study it: its moves and variations, with notes on each.

use super::action::Action;
use super::game::Game;
use super::notes::Notes;
use super::position::Position;
use super::tree::{MoveTree, NodeId, ROOT};
use crate::core::{Grid, Message};

/// A game with its variations, comments, verdicts and marks, and what is known about it.
///
/// ```
/// use plyground::{Format, GameTree};
///
/// let trees = GameTree::read(b"(;GM[4]PB[Black's name];B[hh]C[The centre.](;W[ig])(;W[hg]))")?;
/// let tree = &trees[0];
/// assert_eq!(tree.info().collect::<Vec<_>>(), [("black", "Black's name")]);
/// let centre = tree.root().children().next().unwrap();
/// assert_eq!(centre.comment(), "The centre.");
/// assert_eq!(centre.children().last().unwrap().game().history(), ["h8", "h9"]);
/// assert!(tree.write(Format::Text)?.ends_with("h8 {The centre.} i9\n  (h9)\n"));
/// # Ok::<(), plyground::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameTree {
    pub(crate) start: Position,
    pub(crate) moves: MoveTree,
    /// By node.
    pub(crate) notes: Vec<Notes>,
    /// No key is there twice.
    pub(crate) info: Vec<(String, String)>,
    pub(crate) notices: Vec<Message>,
}

/// The start of a [`GameTree`], or one of its moves.
#[derive(Clone, Copy, Debug)]
pub struct TreeNode<'a> {
    tree: &'a GameTree,
    id: NodeId,
}

impl GameTree {
    /// The start. From there, first children are the main line.
    pub fn root(&self) -> TreeNode<'_> {
        TreeNode { tree: self, id: ROOT }
    }

    /// What is known about the game, by such keys as `black`, `white`, `event`, `date` and `result`.
    pub fn info(&self) -> impl Iterator<Item = (&str, &str)> {
        self.info.iter().map(|(key, value)| (&**key, &**value))
    }

    /// A game that stands at the end of the main line. See also [`TreeNode::game`].
    pub fn game(&self) -> Game {
        let mut game = self.root().game();
        while game.redo() {}
        game
    }

    /// What the reader assumed or left out, in sentences for the user.
    pub fn notices(&self) -> Vec<String> {
        self.notices.iter().map(Message::to_string).collect()
    }

    pub(crate) fn starting_at(start: Position) -> Self {
        let notes = vec![Notes::default()];
        Self { start, moves: MoveTree::default(), notes, info: Vec::new(), notices: Vec::new() }
    }

    /// The moves that `game` has played.
    pub(crate) fn of(game: &Game) -> Self {
        let mut tree = Self::starting_at(game.start().clone());
        game.played().iter().fold(ROOT, |node, &action| tree.add(node, action));
        tree
    }

    /// The child of `parent` for a legal `action`, which is added if it is new.
    pub(crate) fn add(&mut self, parent: NodeId, action: Action) -> NodeId {
        let node = self.moves.add(parent, action);
        if node == self.notes.len() {
            self.notes.push(Notes::default());
        }
        node
    }

    pub(crate) fn grid(&self) -> Grid {
        self.start.board().grid
    }

    pub(crate) fn fact(&self, key: &str) -> Option<&str> {
        self.info().find(|&(known, _)| known == key).map(|(_, value)| value)
    }

    /// The position at the end of the main line.
    pub(crate) fn end(&self) -> Position {
        self.moves.continuation(ROOT).fold(self.start.clone(), |position, action| position.after(action))
    }
}

impl<'a> TreeNode<'a> {
    /// The name of the move or the choice that leads here; `None` at the root.
    pub fn move_name(self) -> Option<String> {
        (self.id != ROOT).then(|| self.tree.moves.action(self.id).name(self.tree.grid()))
    }

    /// Empty if there is none.
    pub fn comment(self) -> &'a str {
        &self.notes().comment
    }

    /// `!`, `!!`, `?`, `??`, `!?` or `?!`.
    pub fn verdict(self) -> Option<&'static str> {
        self.notes().verdict
    }

    /// What is drawn on the board here: `g7:A`, `i8:circle`, `d3-d5:arrow`.
    pub fn marks(self) -> Vec<String> {
        self.notes().marks.iter().map(|mark| mark.name(self.tree.grid())).collect()
    }

    /// The moves that follow, the main one first.
    pub fn children(self) -> impl ExactSizeIterator<Item = TreeNode<'a>> + DoubleEndedIterator {
        self.tree.moves.children(self.id).iter().map(move |&id| Self { id, ..self })
    }

    /// A game that stands here, and can redo the moves that follow along first children.
    pub fn game(self) -> Game {
        let mut line = self.tree.moves.path(self.id);
        let plies = line.len();
        line.extend(self.tree.moves.continuation(self.id));
        Game::along(self.tree.start.clone(), line, plies)
    }

    fn notes(self) -> &'a Notes {
        &self.tree.notes[self.id]
    }
}
