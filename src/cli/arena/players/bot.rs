//! A player that needs no rules: it gets a line of JSON with the legal moves, and names one.

use super::player::{Fault, Player};
use super::process::Process;
use crate::cli::arena::budget::{Budget, Timeouts};
use crate::core::json::{Json, object};
use crate::session::Game;

pub struct Bot {
    process: Process,
    budget: Budget,
    timeouts: Timeouts,
    has_answered: bool,
    is_new_game: bool,
}

impl Bot {
    pub fn new(process: Process, budget: Budget, timeouts: Timeouts) -> Self {
        Self { process, budget, timeouts, has_answered: false, is_new_game: true }
    }

    /// The fields that JavaScript's `Game` has too are named and shaped as there, but for `legalMoves`.
    fn request(&self, game: &Game, seed: u64) -> Json {
        let (now, letter) = (game.now(), |side| game.now().variant().letter(side));
        let cells = Json::array(game.cells().iter().map(|cell| cell.map(letter)));
        object! {
            "variant": game.variant(),
            "position": game.position(),
            "board": object! { "width": game.width(), "height": game.height(), "cells": cells },
            "turn": letter(game.turn()),
            "phase": now.phase().name(),
            "legalMoves": Json::array(now.actions().iter().map(|action| action.name(now.board().grid))),
            "history": game.history(),
            "newGame": self.is_new_game,
            "timeMs": self.budget.ms,
            "seed": seed,
        }
    }
}

impl Player for Bot {
    fn new_game(&mut self, _opening: &Game) -> Result<(), Fault> {
        self.is_new_game = true;
        Ok(())
    }

    fn is_loaded(&self) -> bool {
        self.has_answered
    }

    fn choose(&mut self, game: &Game, seed: u64) -> Result<String, Fault> {
        // A token request, as the line protocol has, would surprise a bot that keeps state.
        let Timeouts { start, turn } = self.timeouts;
        let timeout = if self.has_answered { turn } else { start + turn };
        let reply = self.process.ask(&self.request(game, seed).0, timeout, |line| !line.is_empty())?;
        (self.has_answered, self.is_new_game) = (true, false);
        // One who is asked in JSON may well answer in it.
        Ok(reply.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(&reply).into())
    }

    fn error_output(&self) -> Vec<String> {
        self.process.error_output()
    }
}
