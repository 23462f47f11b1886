//! A board that is known to be valid for its variant.

use super::action::{Action, Choice};
use super::families::Variant;
use super::opening::OpeningState;
use super::text::{not_a_move, read_move};
use crate::core::{Board, Error, ErrorCode, Message, Move, message};
use crate::traits::{Ending, Fate, ForbiddenPoint, Phase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    variant: Variant,
    board: Board,
    /// A tournament opening, for as long as it lasts.
    opening: Option<OpeningState>,
}

pub(super) fn bad_position(cause: Message) -> Error {
    Error::new(ErrorCode::BadPosition, cause)
}

impl Position {
    pub fn start(variant: Variant) -> Self {
        let rules = variant.rules();
        Self { variant, board: rules.start(), opening: rules.opening_rule().map(OpeningState::start) }
    }

    /// Checks `board`, which has the variant's grid. Any opening is over, unless this is the start.
    pub fn new(variant: Variant, board: Board) -> Result<Self, Error> {
        debug_assert_eq!(board.grid, variant.grid());
        let rules = variant.rules();
        let opening = rules.opening_rule().filter(|_| board == rules.start()).map(OpeningState::start);
        rules.flaw(&board).map_or(Ok(Self { variant, board, opening }), |flaw| Err(bad_position(flaw)))
    }

    /// These stones, at the step of the opening that a position's fourth `field` names.
    pub(super) fn at_step(self, field: &str) -> Result<Self, Error> {
        let read = |rule| OpeningState::from_field(rule, field, &self.board).map_err(bad_position);
        Ok(Self { opening: self.variant.rules().opening_rule().map(read).transpose()?, ..self })
    }

    pub fn opening(&self) -> Option<&OpeningState> {
        self.opening.as_ref()
    }

    /// These stones, as if the opening were over.
    #[cfg(any(feature = "wasm", feature = "internals"))]
    pub fn without_opening(self) -> Self {
        Self { opening: None, ..self }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn phase(&self) -> Phase {
        self.opening().map_or_else(|| self.variant.rules().phase(&self.board), |opening| opening.phase)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.variant.rules().ending(&self.board)
    }

    /// `None` once the game is over.
    pub fn fate(&self) -> Option<Fate> {
        self.ending().map_or_else(|| self.variant.rules().fate(&self.board), |_| None)
    }

    /// The forbidden points of the side to move: none once the game is over.
    pub fn forbidden_points(&self) -> Vec<ForbiddenPoint> {
        self.ending().map_or_else(|| self.variant.rules().forbidden_points(&self.board), |_| Vec::new())
    }

    /// The squares that may be named: none once the game is over, or while a choice is due.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = if self.phase() == Phase::Choosing {
            Vec::new()
        } else {
            self.variant.rules().moves(&self.board)
        };
        if let Some(opening) = self.opening() {
            moves.retain(|mv| opening.objection(&self.board, mv.to).is_none());
        }
        moves
    }

    /// The choices that are due: none when a square is.
    pub fn choices(&self) -> Vec<Choice> {
        self.opening().map_or_else(Vec::new, |opening| opening.choices(&self.board))
    }

    /// All that may be done.
    pub fn actions(&self) -> Vec<Action> {
        self.moves()
            .into_iter()
            .map(Action::Move)
            .chain(self.choices().into_iter().map(Action::Choice))
            .collect()
    }

    /// The move that `action` makes on the board. A choice makes none, and nor does an offer.
    pub fn move_of(&self, action: Action) -> Option<Move> {
        match action {
            Action::Move(mv) if self.opening().is_none_or(|opening| opening.phase != Phase::Offering) => {
                Some(mv)
            }
            _ => None,
        }
    }

    /// The position after `action`, which must be legal.
    pub fn after(&self, action: impl Into<Action>) -> Self {
        let (action, rules) = (action.into(), self.variant.rules());
        let board =
            self.move_of(action).map_or_else(|| self.board.clone(), |mv| rules.after(&self.board, mv));
        let opening = self.opening().map(|opening| opening.after(&self.board, action));
        Self { variant: self.variant, board, opening: opening.filter(|next| next.phase != Phase::Playing) }
    }

    /// Whether the seat that takes `action` also takes the next.
    pub fn acts_again_after(&self, action: Action) -> bool {
        self.opening().is_some_and(|opening| opening.after(&self.board, action).seat == opening.seat)
    }

    /// The legal square or choice that `text` names.
    pub fn read_action(&self, text: &str) -> Result<Action, Error> {
        match Choice::read(text).filter(|_| self.variant.rules().opening_rule().is_some()) {
            Some(choice) => self.check(choice.into()).map(|()| choice.into()),
            None => self.read_move(text).map(Action::Move),
        }
    }

    /// The legal move that `text` names.
    pub fn read_move(&self, text: &str) -> Result<Move, Error> {
        let mv = read_move(self.board.grid, text).map_err(|cause| {
            Error::new(ErrorCode::BadMove, not_a_move(text, self.choice_is_due().unwrap_or(cause)))
        })?;
        self.check(mv.into()).map(|()| mv)
    }

    fn choice_is_due(&self) -> Option<Message> {
        let opening = self.opening().filter(|opening| opening.phase == Phase::Choosing)?;
        Some(opening.choice_is_due(&self.board))
    }

    /// As [`Position::check`] and much faster, given the legal action that led here.
    pub fn check_after(&self, last: Action, action: Action) -> Result<(), Error> {
        match (last, action, self.opening()) {
            (Action::Move(last), Action::Move(mv), None)
                if self.variant.rules().allows_after(&self.board, last, mv) =>
            {
                Ok(())
            }
            _ => self.check(action),
        }
    }

    /// Fails unless `action`, whose cells are on the board, is legal.
    pub fn check(&self, action: Action) -> Result<(), Error> {
        self.check_open()?;
        let Some(cause) = self.objection(action) else { return Ok(()) };
        let message = message!(
            "move.illegal",
            "{name} is not a legal move: {cause}",
            name = action.name(self.board.grid)
        );
        Err(Error::new(ErrorCode::IllegalMove, message.because(cause)))
    }

    fn objection(&self, action: Action) -> Option<Message> {
        let rules = self.variant.rules();
        match action {
            Action::Choice(choice) if self.choices().contains(&choice) => None,
            Action::Choice(_) => self
                .choice_is_due()
                .or_else(|| Some(message!("opening.no-choice", "a square is due, and no choice"))),
            Action::Move(mv) if rules.moves(&self.board).contains(&mv) => {
                self.opening()?.objection(&self.board, mv.to)
            }
            Action::Move(mv) => Some(rules.objection(&self.board, mv)),
        }
    }

    /// Fails unless the game proper is under way, with the sides moving in turn.
    #[cfg(any(feature = "wasm", feature = "internals"))]
    pub fn check_playing(&self) -> Result<(), Error> {
        let unfinished = || {
            Error::new(ErrorCode::BadPosition, message!("opening.unfinished", "the opening is not over yet"))
        };
        self.opening().map_or_else(|| self.check_open(), |_| Err(unfinished()))
    }

    /// Fails if the game is over.
    pub fn check_open(&self) -> Result<(), Error> {
        let Some(ending) = self.ending() else { return Ok(()) };
        let message = match ending.winner.map(|side| self.variant.letter(side)) {
            Some(side) => message!("over.won", "the game is over: {side} has won", side = side),
            None => message!("over.drawn", "the game is over: it is a draw"),
        };
        Err(Error::new(ErrorCode::GameOver, message))
    }

    /// The number of move sequences of exactly `depth` plies.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.actions().len() as u64,
            _ => self.actions().into_iter().map(|action| self.after(action).perft(depth - 1)).sum(),
        }
    }
}
