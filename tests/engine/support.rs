//! Random positions, and plain minimax to hold the engine against.

use std::collections::HashMap;

use plyground::Game;
use plyground::internals::core::{Board, Random, Score};
use plyground::internals::session::Position;

pub fn game(text: &str) -> Game {
    Game::new(text).unwrap()
}

pub fn move_names(game: &Game) -> Vec<String> {
    game.legal_moves().into_iter().map(|mv| mv.name).collect()
}

/// The names of the squares or the choices that are due.
pub fn action_names(game: &Game) -> Vec<String> {
    [move_names(game), game.choices()].concat()
}

/// The positions of one game of random moves, from the end of any opening to the end of the game.
pub fn random_game(variant: &str, random: &mut Random) -> Vec<Position> {
    random_whole_game(variant, random).into_iter().filter(|position| position.opening().is_none()).collect()
}

/// The same from the very start.
pub fn random_whole_game(variant: &str, random: &mut Random) -> Vec<Position> {
    let next = |position: &Position| {
        let moves = position.actions();
        (!moves.is_empty()).then(|| position.after(moves[random.below(moves.len())]))
    };
    std::iter::successors(Some(variant.parse().unwrap()), next).collect()
}

/// A position that is not over, with few enough moves left for [`Minimax`].
pub fn random_ending(variant: &str, random: &mut Random) -> Position {
    loop {
        let positions = random_game(variant, random);
        let Some(at) = positions.len().checked_sub(2 + random.below(7)) else { continue };
        let position = &positions[at];
        if position.moves().len() <= 9
            && (variant.starts_with("mnk") || count_below(position, 20_000).is_some())
        {
            return position.clone();
        }
    }
}

/// What is left of `budget` after counting the whole tree under `position`.
fn count_below(position: &Position, budget: u32) -> Option<u32> {
    position
        .moves()
        .into_iter()
        .try_fold(budget.checked_sub(1)?, |left, mv| count_below(&position.after(mv), left))
}

/// Exact scores by the plain rules, with every move tried.
#[derive(Default)]
pub struct Minimax(HashMap<Board, Score>);

impl Minimax {
    pub fn score(&mut self, position: &Position) -> Score {
        if let Some(&score) = self.0.get(position.board()) {
            return score;
        }
        let score = match position.ending() {
            Some(outcome) => outcome.winner.map_or(Score::DRAW, |_| Score::loss_in(0)),
            None => position
                .moves()
                .into_iter()
                .map(|mv| self.score(&position.after(mv)).for_parent())
                .max()
                .unwrap(),
        };
        self.0.insert(position.board().clone(), score);
        score
    }
}

/// The rows of a file in `tests/data`, split at tabs.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}
