//! From a game tree to SGF that keeps to FF[4].

use super::properties::{OPENING_STEP, OTHER_INFO, OTHER_PROPERTY, SHAPES, VERDICTS, is_understood};
use crate::core::{Cell, Error, Grid, Side, file_letter, message};
use crate::games::mnk::{LineRule, Mnk};
use crate::record::info::KEYS;
use crate::record::report::refusal;
use crate::session::notes::{Notes, Sign};
use crate::session::tree::{ROOT, Visit};
use crate::session::{GameTree, Position};

pub fn write(tree: &GameTree) -> Result<String, Error> {
    let variant = tree.start.variant();
    let Some(rules) = variant.downcast::<Mnk>() else {
        let title = variant.family().title;
        return Err(refusal(message!(
            "sgf.family",
            "SGF has no form for {game}; save this game as text",
            game = title
        )));
    };
    if tree.start.opening().is_some() && tree.start != Position::start(variant) {
        return Err(refusal(message!(
            "sgf.mid-opening",
            "SGF cannot start within an opening; save this game as text"
        )));
    }
    let mut file = Writer { text: "(;GM[4]FF[4]CA[UTF-8]".into(), grid: rules.grid };
    file.root(tree, rules);
    // The position here, then the one at each open fork.
    let (mut position, mut forks, mut in_line) = (tree.start.clone(), Vec::new(), 0);
    for visit in tree.moves.walk() {
        match visit {
            Visit::Open => {
                forks.push(position.clone());
                file.text += "\n(";
                in_line = 1;
            }
            Visit::Close => {
                position = forks.pop().unwrap_or(position);
                file.text.push(')');
            }
            Visit::Node(ROOT) => file.notes(&tree.notes[ROOT]),
            Visit::Node(node) => {
                let action = tree.moves.action(node);
                file.text += if in_line % 10 == 0 { "\n;" } else { ";" };
                match position.move_of(action) {
                    Some(mv) => file.property(colour(position.board().turn), &file.point(mv.to)),
                    None => file.property(OPENING_STEP, &action.name(rules.grid)),
                }
                file.notes(&tree.notes[node]);
                (position, in_line) = (position.after(action), in_line + 1);
            }
        }
    }
    Ok(file.text + ")\n")
}

fn colour(side: Side) -> &'static str {
    ["B", "W"][side as usize]
}

struct Writer {
    text: String,
    grid: Grid,
}

impl Writer {
    fn root(&mut self, tree: &GameTree, rules: Mnk) {
        let (width, height) = (self.grid.width(), self.grid.height());
        self.property("SZ", &if width == height { width.to_string() } else { format!("{width}:{height}") });
        let name = match rules {
            Mnk { k: 5, rule: LineRule::Freestyle, opening: None, .. } => "Freestyle".into(),
            Mnk { k: 5, rule: LineRule::Exact, opening: None, .. } => "Standard".into(),
            Mnk { rule: LineRule::Renju, opening: None, .. } => "Renju".into(),
            _ => tree.start.variant().to_string(),
        };
        self.property("RU", &name);
        let mut others = Vec::new();
        for (key, value) in tree.info() {
            match KEYS.iter().find(|&&(known, _)| known == key) {
                Some((_, name)) => self.property(name, &escaped(value, false)),
                None => others.push([key, ":", &escaped(value, true)].concat()),
            }
        }
        self.list(OTHER_INFO, &others);
        let start = tree.start.board();
        for (name, side) in [("\nAB", Side::Dark), ("\nAW", Side::Light)] {
            self.list(name, &Vec::from_iter(start.pieces(side).map(|cell| self.point(cell))));
        }
        if *start != *Position::start(tree.start.variant()).board() {
            self.property("PL", colour(start.turn));
        }
    }

    /// A name may stand only once in a node, so its values are gathered.
    fn notes(&mut self, notes: &Notes) {
        let mut values: Vec<(&str, String)> = Vec::new();
        values.extend(VERDICTS.iter().find(|it| Some(it.0) == notes.verdict).map(|it| (it.1, it.2.into())));
        if !notes.comment.is_empty() {
            values.push(("C", escaped(&notes.comment, false)));
        }
        for mark in &notes.marks {
            let point = self.point(mark.at.from);
            values.push(match &mark.sign {
                Sign::Label(text) => ("LB", point + ":" + &escaped(text, true)),
                Sign::Shape(shape) => {
                    let name = SHAPES.iter().find(|it| it.0 == *shape).map_or("MA", |it| it.1);
                    (name, if mark.at.is_jump() { point + ":" + &self.point(mark.at.to) } else { point })
                }
            });
        }
        for (name, value) in &notes.properties {
            let can_stand =
                name.len() <= 32 && name.bytes().all(|c| c.is_ascii_uppercase()) && !is_understood(name);
            values.push(if can_stand {
                (name, sealed(value))
            } else {
                (OTHER_PROPERTY, [name, ":", &sealed(value)].concat())
            });
        }
        while let Some(&(name, _)) = values.first() {
            self.text += name;
            values.retain(|(its, value)| {
                if *its == name {
                    self.value(value);
                }
                *its != name
            });
        }
    }

    fn property(&mut self, name: &str, value: &str) {
        self.text += name;
        self.value(value);
    }

    /// Writes nothing if there are no `values`.
    fn list(&mut self, name: &str, values: &[String]) {
        self.text += if values.is_empty() { "" } else { name };
        values.iter().for_each(|value| self.value(value));
    }

    fn value(&mut self, value: &str) {
        self.text.extend(["[", value, "]"]);
    }

    fn point(&self, cell: Cell) -> String {
        let (x, y) = self.grid.xy(cell);
        String::from_iter([x, y].map(|index| file_letter(index as usize)))
    }
}

/// `text` as a value, or as one part of a composed value.
fn escaped(text: &str, is_part: bool) -> String {
    let mut value = String::new();
    for c in text.chars() {
        if matches!(c, '\\' | ']') || is_part && c == ':' {
            value.push('\\');
        }
        value.push(c);
    }
    value
}

/// A value that has its escapes already, with any added that it needs to stay within its brackets.
fn sealed(value: &str) -> String {
    let (mut sealed, mut is_escaped) = (String::new(), false);
    for c in value.chars() {
        if c == ']' && !is_escaped {
            sealed.push('\\');
        }
        sealed.push(c);
        is_escaped = !is_escaped && c == '\\';
    }
    sealed + if is_escaped { "\\" } else { "" }
}
