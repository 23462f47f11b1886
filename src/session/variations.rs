//! A game's variations.

use super::action::Action;
use super::game::Game;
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
            self.line = self.line_through(&[self.played(), &[action]].concat());
        }
        self.redo();
        Ok(())
    }

    /// Adds `path` to the tree if it is new, and gives the whole line that it begins.
    fn line_through(&mut self, path: &[Action]) -> Vec<Action> {
        if self.begins_main_line(path) {
            return self.main_line().collect();
        }
        let node = self.tree.add_path(path);
        path.iter().copied().chain(self.tree.continuation(node)).collect()
    }

    pub fn is_on_main_line(&self) -> bool {
        self.line.len() == self.main_plies && self.begins_main_line(&self.line)
    }

    /// Goes back to the main line, at the position where the present line leaves it.
    pub fn rejoin_main_line(&mut self) {
        if !self.is_on_main_line() {
            let main_line = Vec::from_iter(self.main_line());
            self.seek(self.line.iter().zip(&main_line).take_while(|(ours, its)| ours == its).count());
            self.line = main_line;
        }
    }
}
