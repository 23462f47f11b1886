//! Growing a tree from what a file lists, with every move checked.
//!
//! A fault in the main line is an error. One in a variation costs the rest of that variation, and
//! a notice says so.

use std::mem::{replace, take};

use super::report::{MAX_NESTING, Notices, fault, left_out, too_deep};
use crate::core::{Error, ErrorCode, Message, Move, Side, excerpt, message};
use crate::session::notes::{Mark, Notes};
use crate::session::tree::{NodeId, ROOT};
use crate::session::{Action, GameTree, Position};

/// With more faulty variations than this, the file is not what it was taken for.
const MAX_FAULTS: usize = 100;
/// The values of unknown properties that are kept on one node.
const MAX_PROPERTIES: usize = 1000;

pub struct Builder {
    pub tree: GameTree,
    pub notices: Notices,
    /// How many variations were cut short.
    pub faults: usize,
    /// Some line went on after the game was over.
    pub outlasts_game: bool,
    at: Cursor,
    /// Where each open variation returns to.
    outer: Vec<Cursor>,
    /// Notes that came before a variation's first move, and are about that.
    early: Notes,
}

#[derive(Clone)]
struct Cursor {
    place: Place,
    /// The place before the last action.
    before: Option<Place>,
    is_main: bool,
    state: State,
}

#[derive(Clone)]
pub struct Place {
    node: NodeId,
    pub position: Position,
    /// How many actions lead here, and how many of those changed the board.
    pub counts: [usize; 2],
}

#[derive(Clone)]
enum State {
    /// A variation has opened, and has no move yet.
    Fresh,
    Playing,
    /// Black has named a forbidden point, which loses. If play goes on, it is this error.
    Fouled(Error),
    /// The rest of the line is left out.
    Cut,
}

impl Builder {
    pub fn new(start: Position) -> Self {
        let place = Place { node: ROOT, position: start.clone(), counts: [0; 2] };
        Self {
            tree: GameTree::starting_at(start),
            notices: Notices::default(),
            faults: 0,
            outlasts_game: false,
            at: Cursor { place, before: None, is_main: true, state: State::Playing },
            outer: Vec::new(),
            early: Notes::default(),
        }
    }

    pub fn place(&self) -> &Place {
        &self.at.place
    }

    pub fn is_main(&self) -> bool {
        self.at.is_main
    }

    pub fn is_cut(&self) -> bool {
        matches!(self.at.state, State::Cut)
    }

    /// Plays what was read as `action`, which the file may say is a move of `side`.
    pub fn play(
        &mut self,
        line: usize,
        action: Result<Action, Message>,
        side: Option<Side>,
    ) -> Result<(), Error> {
        let action = match (&self.at.state, action) {
            (State::Cut, _) => return Ok(()),
            (State::Fouled(error), _) => return Err(error.clone()),
            (_, Err(cause)) => return self.reject(line, cause),
            (_, Ok(action)) => action,
        };
        let Place { node, ref position, counts: [actions, moves] } = self.at.place;
        if let Some(side) = side.filter(|&side| side != position.board().turn) {
            return self.reject(line, out_of_turn(side, &action.name(self.tree.grid())));
        }
        let checked = match node {
            _ if self.tree.moves.child(node, action).is_some() => Ok(()),
            ROOT => position.check(action),
            _ => position.check_after(self.tree.moves.action(node), action),
        };
        if let Err(error) = checked {
            return self.refuse(line, action, error);
        }
        let counts = [actions + 1, moves + usize::from(position.move_of(action).is_some())];
        let next = Place { position: position.after(action), node: self.tree.add(node, action), counts };
        self.at.before = Some(replace(&mut self.at.place, next));
        self.at.state = State::Playing;
        self.settle_notes();
        Ok(())
    }

    fn refuse(&mut self, line: usize, action: Action, error: Error) -> Result<(), Error> {
        self.outlasts_game |= error.code() == ErrorCode::GameOver;
        let points = if self.at.is_main { self.at.place.position.forbidden_points() } else { Vec::new() };
        if !points.iter().any(|point| action == Move::at(point.cell).into()) {
            return self.reject(line, error.into());
        }
        self.notices.add(message!(
            "notice.forbidden",
            "Black's last move, {square}, is forbidden in Renju, so White won. It was left out.",
            square = action.name(self.tree.grid())
        ));
        self.at.before = Some(self.at.place.clone());
        self.at.state = State::Fouled(fault(line, error));
        Ok(())
    }

    /// The present line cannot go on, for this `cause`.
    pub fn reject(&mut self, line: usize, cause: Message) -> Result<(), Error> {
        if self.is_cut() {
            return Ok(());
        }
        self.faults += 1;
        if self.at.is_main || self.faults > MAX_FAULTS {
            return Err(fault(line, cause));
        }
        let notice =
            message!("notice.variation", "A variation is cut short at line {line}: {cause}.", line = line);
        self.cut(notice.because(cause));
        Ok(())
    }

    pub fn pass(&mut self, line: usize) {
        if !self.is_cut() {
            self.cut(message!(
                "notice.passes",
                "A player passes on line {line}, which these rules do not allow. The pass and all after it were left out.",
                line = line
            ));
        }
    }

    fn cut(&mut self, notice: Message) {
        self.notices.add(notice);
        (self.at.state, self.early) = (State::Cut, Notes::default());
    }

    /// Opens a branch that goes on from here, as in SGF. The first of them is the main one.
    pub fn open_branch(&mut self, line: usize) -> Result<(), Error> {
        if self.outer.len() == MAX_NESTING {
            return Err(too_deep(line));
        }
        let outer = self.at.clone();
        match self.at.state {
            State::Playing => self.at.state = State::Fresh,
            State::Fouled(_) if !self.at.is_main => self.at.state = State::Cut,
            _ => {}
        }
        self.outer.push(Cursor { is_main: false, ..outer });
        Ok(())
    }

    /// Opens a variation in place of the last action, as in the text form.
    pub fn open_alternative(&mut self, line: usize) -> Result<(), Error> {
        if self.outer.len() == MAX_NESTING {
            return Err(too_deep(line));
        }
        self.outer.push(self.at.clone());
        self.at.is_main = false;
        match self.at.before.take() {
            _ if self.is_cut() => Ok(()),
            Some(before) => {
                (self.at.place, self.at.state) = (before, State::Fresh);
                Ok(())
            }
            None => {
                Err(fault(line, message!("text.variation", "a variation follows the move that it replaces")))
            }
        }
    }

    pub fn close(&mut self) {
        self.settle_notes();
        if let Some(outer) = self.outer.pop() {
            self.at = outer;
        }
    }

    /// The notes on the last action; `None` where the line was cut.
    pub fn notes(&mut self) -> Option<&mut Notes> {
        match self.at.state {
            State::Cut => None,
            State::Fresh => Some(&mut self.early),
            _ => Some(&mut self.tree.notes[self.at.place.node]),
        }
    }

    pub fn comment(&mut self, text: &str) {
        if let Some(notes) = self.notes() {
            notes.add_comment(text);
        }
    }

    pub fn verdict(&mut self, verdict: &'static str) {
        if let Some(notes) = self.notes() {
            notes.verdict = Some(verdict);
        }
    }

    pub fn mark(&mut self, line: usize, mark: Result<Mark, Message>) {
        match (self.notes(), mark) {
            (Some(notes), Ok(mark)) => notes.marks.push(mark),
            (Some(_), Err(cause)) => self.notices.add(left_out(line, cause)),
            (None, _) => {}
        }
    }

    /// Keeps a property of SGF that means nothing here.
    pub fn keep(&mut self, line: usize, name: &str, value: &str) {
        let kept = self.early.properties.len() + self.tree.notes[self.at.place.node].properties.len();
        let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
        match self.notes() {
            Some(notes) if is_name && kept < MAX_PROPERTIES => {
                notes.properties.push((name.into(), value.into()))
            }
            Some(_) => self.notices.add(left_out(
                line,
                message!("sgf.unkept", "the property \"{name}\" cannot be kept", name = excerpt(name)),
            )),
            None => {}
        }
    }

    fn settle_notes(&mut self) {
        self.tree.notes[self.at.place.node].merge(take(&mut self.early));
    }

    pub fn finish(mut self) -> GameTree {
        self.settle_notes();
        GameTree { notices: self.notices.0, ..self.tree }
    }
}

fn out_of_turn(side: Side, point: &str) -> Message {
    match side {
        Side::Dark => message!("sgf.black-twice", "Black moves twice in a row, at [{point}]", point = point),
        Side::Light => message!("sgf.white-twice", "White moves twice in a row, at [{point}]", point = point),
    }
}
