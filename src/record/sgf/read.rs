//! From SGF's properties to a game tree.

use std::cell::Cell;

use super::properties::{
    OPENING_STEP, OTHER_INFO, OTHER_PROPERTY, SHAPES, VERDICTS, mover, read_ends, read_point, rectangle,
    unescaped,
};
use super::root::{MainLine, filling};
use super::syntax::{Item, Items, Scanner, Token, find_game};
use crate::core::{Error, Message, Move, excerpt, message};
use crate::record::builder::Builder;
use crate::record::info::{Info, KEYS, key_of};
use crate::record::replay::replay;
use crate::record::report::{Notices, fault, refusal, skipped};
use crate::record::typed::is_wordlike;
use crate::session::notes::{Mark, STROKES, Sign};
use crate::session::text::{not_a_move, read_square};
use crate::session::{Choice, GameTree};

/// Seven bytes can mark a whole board, so the marks that rectangles make in one file are counted.
const MAX_MARKS: usize = 1_000_000;

/// The `notices` are about what stands between the games.
pub fn read(file: &str, most: usize, notices: &mut Notices) -> Vec<Result<GameTree, Error>> {
    let (mut scanner, mut games, marks) = (Scanner { rest: file, line: 1 }, Vec::new(), Cell::new(0));
    while games.len() < most {
        let (start, line) = (find_game(scanner.rest), scanner.line);
        let between = scanner.take(start.unwrap_or(scanner.rest.len()));
        for (line, _) in (line..).zip(between.split('\n')).filter(|(_, text)| text.contains(is_wordlike)) {
            notices.add(skipped(line));
        }
        if start.is_none() {
            break;
        }
        games.push(scanner.game().and_then(|items| read_labelled(&items, &marks)));
    }
    games
}

/// Reads a game unless it is labelled as another, and is one.
fn read_labelled(items: &Items, marks: &Cell<usize>) -> Result<GameTree, Error> {
    let main = MainLine::of(&items.items);
    let (tree, notice) = match main.find("GM") {
        Some(("4", _)) => return read_game(items, marks),
        // Editors made for Go put their own label on any game, and no label means Go as well.
        label @ (Some(("1", _)) | None) => {
            let tree = read_game(items, marks);
            let ends_in_five = tree.as_ref().is_ok_and(|tree| {
                tree.start.ending().is_none() && tree.end().ending().is_some_and(|end| end.winner.is_some())
            });
            if !ends_in_five && !main.names_five_in_a_row() && main.looks_like_go() {
                return Err(refusal(message!(
                    "sgf.go",
                    "this is a game of Go, which is not played here; five in a row is labelled GM[4]"
                )));
            }
            let notice =
                message!("notice.labelled-go", "The file is labelled as Go, but was read as five in a row.");
            (tree, label.map(|_| notice))
        }
        // 5 is Nine Men's Morris, which has no such board, and Chinese programs take it for Renju.
        Some((label, _)) if main.names_five_in_a_row() || label == "5" && main.text("SZ") == "15" => {
            let notice = message!(
                "notice.labelled",
                "The file is labelled GM[{label}], which is another game, but was read as five in a row.",
                label = excerpt(label)
            );
            (read_game(items, marks), Some(notice))
        }
        Some((label, line)) => {
            let cause = message!(
                "sgf.game",
                "GM[{label}] is a game that is not played here; five in a row is GM[4]",
                label = excerpt(label)
            );
            return Err(fault(line, cause));
        }
    };
    let mut tree = tree?;
    tree.notices.splice(..0, notice);
    Ok(tree)
}

fn read_game(Items { items, is_closed }: &Items, marks: &Cell<usize>) -> Result<GameTree, Error> {
    let (main, mut info, mut notices) = (MainLine::of(items), Info::default(), Notices::default());
    if !is_closed {
        notices.add(message!(
            "notice.cut-short",
            "The file stops short of its closing bracket, so moves may be missing."
        ));
    }
    let (rules, rule, is_known) = main.rules(&mut notices)?;
    let (start, set_up) = main.start(rules, &mut notices)?;
    for (name, value, _) in main.properties() {
        if let Some((key, value)) = fact(name, value) {
            info.add(&key, &unescaped(value), &mut notices);
        }
    }
    if !is_known {
        info.add("rules", &unescaped(main.find("RU").unwrap_or_default().0), &mut notices);
    }
    let stated = ["GM", "SZ", "RU"].map(|name| main.find(name).unwrap_or_default().0);
    let reader = Reader { has_opening: rules.opening.is_some(), set_up, stated, marks };
    replay(start, rule, &|builder| reader.feed(items, builder), info, notices)
}

/// The key and the value of the game info that a property gives.
fn fact<'a>(name: &str, value: &'a str) -> Option<(String, &'a str)> {
    if name == OTHER_INFO {
        let (key, value) = value.split_once(':')?;
        return Some((key_of(key)?, value));
    }
    KEYS.iter().find(|&&(_, known)| known == name).map(|&(key, _)| (key.into(), value))
}

struct Reader<'a> {
    has_opening: bool,
    /// How many of the items it takes to set up the start.
    set_up: usize,
    /// The values of `GM`, `SZ` and `RU` that count.
    stated: [&'a str; 3],
    marks: &'a Cell<usize>,
}

impl Reader<'_> {
    fn feed(&self, items: &[Item], builder: &mut Builder) -> Result<(), Error> {
        // A branch that forks off before the set-up is complete has another start.
        let set_up_depth =
            items[..self.set_up].iter().filter(|item| matches!(item.token, Token::Open)).count();
        let (mut depth, mut lacks_set_up) = (0, false);
        for (index, &Item { ref token, line }) in items.iter().enumerate() {
            match token {
                Token::Open => {
                    builder.open_branch(line)?;
                    depth += 1;
                    if lacks_set_up {
                        builder
                            .reject(line, message!("sgf.other-start", "it starts from another position"))?;
                    }
                }
                Token::Close => {
                    builder.close();
                    depth -= 1;
                    lacks_set_up |= depth < set_up_depth;
                }
                _ if builder.is_cut() => {}
                Token::Stray(rest) => builder.reject(line, stray(rest))?,
                Token::Property(name, value) if filling(name, value).is_none() => {
                    self.read_property(builder, line, name, value)?;
                }
                _ if index < self.set_up => {}
                _ => builder.reject(
                    line,
                    message!("sgf.late-set-up", "stones can be set up only before the first move"),
                )?,
            }
        }
        Ok(())
    }

    fn read_property(&self, builder: &mut Builder, line: usize, name: &str, raw: &str) -> Result<(), Error> {
        let (grid, value) = (builder.tree.grid(), raw.trim());
        match name {
            "B" | "W" if value.is_empty() || value.eq_ignore_ascii_case("pass") => builder.pass(line),
            "B" | "W" if value.eq_ignore_ascii_case("tt") && grid.at(19, 19).is_none() => builder.pass(line),
            "B" | "W" => {
                builder.play(line, read_point(grid, value).map(|cell| Move::at(cell).into()), mover(name))?
            }
            OPENING_STEP if self.has_opening => {
                let square = || read_square(grid, value).map(|cell| Move::at(cell).into());
                let action = Choice::read(value).map_or_else(square, |choice| Ok(choice.into()));
                builder.play(line, action.map_err(|cause| not_a_move(value, cause)), None)?;
            }
            "C" => builder.comment(&unescaped(raw)),
            "LB" => {
                let (point, text) = raw.split_once(':').unwrap_or((raw, ""));
                let label = read_point(grid, point).map(|cell| Mark::label(cell, &unescaped(text)));
                // An empty label shows nothing.
                label
                    .transpose()
                    .filter(|_| !value.is_empty())
                    .into_iter()
                    .for_each(|mark| builder.mark(line, mark));
            }
            OTHER_PROPERTY if value.contains(':') => {
                let (name, value) = raw.split_once(':').unwrap_or_default();
                builder.keep(line, name, value);
            }
            // The root has told of these, and the moves tell whose turn it is.
            "AB" | "AW" | "AE" | "PL" | "FF" | "CA" => {}
            "GM" | "SZ" | "RU" if value.is_empty() || self.stated.contains(&value) => {}
            _ if builder.is_main() && fact(name, value).is_some() => {}
            _ => {
                let strength = if value == "2" { "2" } else { "1" };
                let verdict =
                    VERDICTS.iter().find(|it| it.1 == name && (it.2.is_empty() || it.2 == strength));
                match (verdict, SHAPES.iter().find(|&&(_, known)| known == name)) {
                    (Some((verdict, ..)), _) => builder.verdict(verdict),
                    (_, Some(_)) if value.is_empty() => {}
                    (_, Some((shape, _))) => self.read_shape(builder, line, shape, value)?,
                    _ => builder.keep(line, name, raw),
                }
            }
        }
        Ok(())
    }

    fn read_shape(
        &self,
        builder: &mut Builder,
        line: usize,
        shape: &'static str,
        value: &str,
    ) -> Result<(), Error> {
        let grid = builder.tree.grid();
        let mark = |at| Ok(Mark { at, sign: Sign::Shape(shape) });
        match read_ends(grid, value) {
            Err(cause) => builder.mark(line, Err(cause)),
            Ok([from, to]) if STROKES.contains(&shape) => {
                let no_length = || Err(message!("move.same-square", "it names the same square twice"));
                builder.mark(line, if from == to { no_length() } else { mark(Move { from, to }) });
            }
            Ok(corners) => {
                for cell in rectangle(grid, corners) {
                    if self.marks.replace(self.marks.get() + 1) >= MAX_MARKS {
                        return Err(fault(
                            line,
                            message!("sgf.marks", "the file has more than a million marks"),
                        ));
                    }
                    builder.mark(line, mark(Move::at(cell)));
                }
            }
        }
        Ok(())
    }
}

fn stray(rest: &str) -> Message {
    let text = String::from_iter(rest.chars().take(50).take_while(|&c| c != '\n'));
    message!("sgf.property", "\"{text}\" is not a property, such as B[hh]", text = excerpt(&text))
}
