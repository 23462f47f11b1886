//! From a game tree to text.

use super::syntax::{MARK_TAG, PROPERTY_TAG};
use crate::session::tree::{NodeId, ROOT};
use crate::session::{GameTree, Position};

const MOVES_IN_LINE: usize = 10;
/// Deeper variations are indented no further, so that the file stays linear.
const MOST_INDENTS: usize = 8;

enum Task {
    /// All that follows a node: the main move, the others as its variations, and what follows the main one.
    After(NodeId),
    Variation(NodeId),
    Close,
}

pub fn write(tree: &GameTree) -> String {
    let (start, variant) = (&tree.start, tree.start.variant());
    let text = if *start == Position::start(variant) { variant.to_string() } else { start.to_string() };
    let mut file = Writer { tree, text, depth: 0, room: 0 };
    for (key, value) in tree.info() {
        file.text.push('\n');
        file.tag(&(key[..1].to_ascii_uppercase() + &key[1..]), value);
    }
    file.notes(ROOT);
    file.room = 0;
    let mut tasks = vec![Task::After(ROOT)];
    while let Some(task) = tasks.pop() {
        match task {
            Task::After(node) => {
                let Some((&main, others)) = tree.moves.children(node).split_first() else { continue };
                file.space();
                file.action(main);
                tasks.push(Task::After(main));
                tasks.extend(others.iter().rev().map(|&other| Task::Variation(other)));
            }
            Task::Variation(node) => {
                (file.depth, file.room) = (file.depth + 1, 0);
                file.space();
                file.text.push('(');
                file.action(node);
                tasks.extend([Task::Close, Task::After(node)]);
            }
            Task::Close => {
                file.text.push(')');
                (file.depth, file.room) = (file.depth - 1, 0);
            }
        }
    }
    file.text + "\n"
}

struct Writer<'a> {
    tree: &'a GameTree,
    text: String,
    depth: usize,
    /// How many more moves this line takes.
    room: usize,
}

impl Writer<'_> {
    /// A space, or a new line.
    fn space(&mut self) {
        if self.room > 0 {
            self.text.push(' ');
        } else {
            self.text.push('\n');
            self.text.extend(std::iter::repeat_n("  ", self.depth.min(MOST_INDENTS)));
            self.room = MOVES_IN_LINE;
        }
    }

    fn action(&mut self, node: NodeId) {
        self.text += &self.tree.moves.action(node).name(self.tree.grid());
        self.notes(node);
        self.room -= 1;
    }

    fn notes(&mut self, node: NodeId) {
        let notes = &self.tree.notes[node];
        if let Some(verdict) = notes.verdict {
            if node == ROOT {
                self.space();
            }
            self.text += verdict;
        }
        if !notes.comment.is_empty() {
            self.space();
            self.text.push('{');
            self.escaped(&notes.comment, '}');
        }
        for mark in &notes.marks {
            self.space();
            self.tag(MARK_TAG, &mark.name(self.tree.grid()));
        }
        for (name, value) in &notes.properties {
            self.space();
            self.tag(PROPERTY_TAG, &[name, ":", value].concat());
        }
    }

    fn tag(&mut self, name: &str, value: &str) {
        self.text.extend(["[", name, " \""]);
        self.escaped(value, '"');
        self.text.push(']');
    }

    /// Writes `text` and the `end` that closes it. A tag stays on one line.
    fn escaped(&mut self, text: &str, end: char) {
        for c in text.chars() {
            match c {
                '\n' if end == '"' => self.text += "\\n",
                _ if c == end || c == '\\' => self.text.extend(['\\', c]),
                _ => self.text.push(c),
            }
        }
        self.text.push(end);
    }
}
