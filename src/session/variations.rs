//! A game's variations, and the form in which JavaScript holds it.

use super::action::Action;
use super::game::Game;
use super::position::Position;
use super::tree::MoveTree;
use crate::core::Error;

#[doc(hidden)]
impl Game {
    /// The moves played, then those that can be redone.
    pub fn line(&self) -> &[Action] {
        &self.line
    }

    /// Undoes or redoes until `plies` moves are played, or there are no more.
    pub fn seek(&mut self, plies: usize) {
        self.positions.truncate(plies.saturating_add(1));
        while self.plies() < plies && self.redo() {}
    }

    /// As [`Game::play`], but nothing is lost: a move that is new here opens a variation.
    pub fn explore(&mut self, name: &str) -> Result<(), Error> {
        let action = self.now().read_action(name)?;
        if self.line.get(self.plies()) != Some(&action) {
            self.line = self.tree.line_through(&[self.played(), &[action]].concat());
        }
        self.redo();
        Ok(())
    }

    pub fn is_on_main_line(&self) -> bool {
        self.line == self.tree.main_line()
    }

    /// Goes back to the main line, at the position where the present line leaves it.
    pub fn rejoin_main_line(&mut self) {
        if !self.is_on_main_line() {
            let main_line = self.tree.main_line();
            self.seek(self.line.iter().zip(&main_line).take_while(|(ours, its)| ours == its).count());
            self.line = main_line;
        }
    }

    /// All but the start, as numbers: the cursor, the line, and the tree.
    pub fn pack(&self) -> Vec<u16> {
        let mut numbers = vec![self.plies() as u16, self.line.len() as u16];
        numbers.extend(self.line.iter().flat_map(|action| action.pack()));
        self.tree.pack(&mut numbers);
        numbers
    }

    /// The inverse of [`Game::pack`]. The moves are trusted.
    pub fn unpack(start: Position, numbers: &[u16]) -> Option<Self> {
        let numbers = &mut numbers.iter().copied();
        let plies = numbers.next()?;
        let line = (0..numbers.next()?).map(|_| Action::unpack(numbers)).collect::<Option<_>>()?;
        let mut game = Self { tree: MoveTree::unpack(numbers)?, line, positions: vec![start] };
        game.seek(plies.into());
        Some(game)
    }
}
