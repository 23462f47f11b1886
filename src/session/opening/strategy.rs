//! How the engine plays a tournament opening.
//!
//! Whoever places stones before the other chooses a colour gets the worse of the two, so it aims for
//! balance. The first stones are left to chance, for variety, and the last is searched for. Colours
//! and fifth moves go to whatever the search likes best.

use super::course::{Opening, shape_with, stones};
use crate::core::{Board, Cell, Chances, Move, Side, sort_by_key};
use crate::search::{Analysis, Estimator, Meter};
use crate::session::action::{Action, Choice};
use crate::traits::OpeningRule::{Soosyrv8, Swap2, Taraguchi10};
use crate::traits::{Phase, Rules};

const EVEN: Chances = Chances { win: 0.5, draw: 0.0, loss: 0.5 };
/// What White's fourth stone aims to leave Black, whose fifth will not be its best.
const BEFORE_FIFTH: f32 = 0.58;
/// The worth of a choice that leaves the balancing to come, beside an even position's 0.5.
const UNSETTLED: f32 = 0.505;
/// How many of the best actions a weak level confuses.
const CONFUSED: usize = 6;

/// An action, and what it means for the seat that would take it.
#[derive(Clone, Copy)]
struct Rated {
    action: Action,
    /// From 0 to 1, and below that until it is searched.
    worth: f32,
    chances: Chances,
    depth: u32,
}

impl Rated {
    fn new(action: impl Into<Action>, chances: Chances, depth: u32) -> Self {
        Self { action: action.into(), worth: chances.points(), chances, depth }
    }

    fn guessed(action: impl Into<Action>, worth: f32) -> Self {
        Self { worth, ..Self::new(action, EVEN, 0) }
    }
}

/// What a stone is meant to do.
#[derive(Clone, Copy)]
enum Aim {
    /// To leave the side that then moves this expected result.
    Leave(f32),
    Favour(Side),
}

pub struct Strategist<'a> {
    pub opening: &'a Opening,
    pub rules: &'a dyn Rules,
    pub board: &'a Board,
    pub meter: &'a Meter,
    pub estimator: Estimator<'a>,
}

impl Strategist<'_> {
    /// Every choice, or each of the legal `moves`, best first.
    pub async fn rank(mut self, moves: Vec<Move>) -> Vec<Analysis> {
        let Opening { rule, phase, fifths, offered, .. } = self.opening;
        let mut rated = match (*phase, *rule, stones(self.board) + 1) {
            (Phase::Choosing, ..) => self.rate_choices().await,
            (Phase::Offering, ..) => {
                // The offers are made one by one, and each later search finds the table warm.
                self.estimator.budget /= if offered.is_empty() { 1 } else { (*fifths).into() };
                self.rate_moves(moves, Aim::Favour(Side::Dark), 2).await
            }
            (Phase::Selecting, ..) => self.rate_moves(moves, Aim::Favour(Side::Light), 2).await,
            (_, Swap2, 3) | (_, _, 5) => self.rate_moves(moves, Aim::Leave(0.5), 2).await,
            (_, Taraguchi10 | Soosyrv8, 4) => self.rate_moves(moves, Aim::Leave(BEFORE_FIFTH), 2).await,
            _ => self.scatter(moves),
        };
        if self.estimator.noise > 0.0 {
            let confused = rated.len().min(CONFUSED);
            for rated in &mut rated[..confused] {
                rated.worth += self.estimator.noise * self.estimator.random.unit();
            }
            best_first(&mut rated[..confused]);
        }
        let describe = |Rated { action, chances, depth, .. }: Rated| {
            let name = action.name(self.board.grid);
            Analysis {
                line: vec![name.clone()],
                name,
                proof: None,
                chances,
                depth,
                nodes: self.meter.nodes(),
            }
        };
        rated.into_iter().map(describe).collect()
    }

    /// Stones that a later one will balance: anywhere close to the others, and clear of the edge.
    fn scatter(&mut self, mut moves: Vec<Move>) -> Vec<Rated> {
        let grid = self.board.grid;
        let inner = grid.width().min(grid.height()) as i32 / 2 - 3;
        self.estimator.random.shuffle(&mut moves);
        let is_close = |cell| {
            self.distance_to_stones(cell).map_or(grid.distance(cell, grid.centre()) <= inner, |far| far <= 2)
        };
        let rate = |mv: Move| {
            Rated::guessed(mv, if self.opening.rule != Swap2 || is_close(mv.to) { 0.5 } else { -1.0 })
        };
        let mut rated = Vec::from_iter(moves.into_iter().map(rate));
        best_first(&mut rated);
        rated
    }

    fn distance_to_stones(&self, cell: Cell) -> Option<i32> {
        let grid = self.board.grid;
        grid.cells()
            .filter(|&stone| self.board[stone].is_some())
            .map(|stone| grid.distance(cell, stone))
            .min()
    }

    /// Successive halving: each round searches the better half of the last, on an equal share of
    /// the budget, until `finalists` are left.
    async fn rate_moves(&mut self, mut moves: Vec<Move>, aim: Aim, finalists: usize) -> Vec<Rated> {
        // A small budget ends in the first round, so the likely moves go first.
        self.estimator.random.shuffle(&mut moves);
        let mut near = Vec::from_iter(moves.into_iter().map(|mv| (self.distance_to_stones(mv.to), mv)));
        sort_by_key(&mut near, |&(distance, _)| distance);
        let mut rated = Vec::from_iter(near.into_iter().map(|(_, mv)| Rated::guessed(mv, -1.0)));
        let halves = |&left: &usize| (left > finalists).then(|| left.div_ceil(2).max(finalists));
        let mut rounds = Vec::from_iter(std::iter::successors(Some(rated.len()), halves));
        // A round that the limits cut short leaves its last moves as the one before had them.
        rounds.push(rated.len().min(finalists));
        let end = self.meter.nodes() + self.estimator.budget / 8 * 7;
        for (round, &left) in rounds.iter().enumerate() {
            let nodes = end.saturating_sub(self.meter.nodes()) / ((rounds.len() - round) * left) as u64;
            let is_done = self.meter.within(u64::MAX, self.search_each(&mut rated[..left], aim, nodes)).await;
            best_first(&mut rated[..left]);
            if is_done.is_none() {
                break;
            }
        }
        rated
    }

    async fn search_each(&mut self, rated: &mut [Rated], aim: Aim, nodes: u64) {
        for rated in rated {
            let Action::Move(mv) = rated.action else { continue };
            let after = self.rules.after(self.board, mv);
            let (chances, depth) = self.estimator.estimate(&after, nodes).await;
            *rated = match aim {
                Aim::Favour(side) => {
                    Rated::new(mv, if side == after.turn { chances } else { chances.flipped() }, depth)
                }
                Aim::Leave(points) => Rated {
                    worth: 0.5 - (chances.points() - points).abs(),
                    ..Rated::new(mv, worse_of(chances), depth)
                },
            };
        }
    }

    async fn rate_choices(&mut self) -> Vec<Rated> {
        let (choices, has_fifth_to_come) = (self.opening.choices(self.board), stones(self.board) == 4);
        let (mut fifths, mut now) = (Vec::new(), (EVEN, 0));
        if has_fifth_to_come {
            let counts = choices
                .iter()
                .map(|choice| if let Choice::Offer(count) = choice { *count } else { self.opening.fifths });
            fifths = self
                .rate_moves(self.distinct_moves(), Aim::Favour(Side::Dark), counts.fold(2, u8::max).into())
                .await;
        } else {
            now = self.estimator.estimate(self.board, self.estimator.budget).await;
        }
        // White keeps the worst of the fifth moves that Black offers.
        let offering = |count: u8| {
            let Rated { chances, depth, .. } = fifths[usize::from(count) - 1];
            (chances, depth)
        };
        let rate = |choice| match (choice, self.opening.rule) {
            (Choice::More, _) => Rated::guessed(choice, UNSETTLED),
            // Black will have to balance the fifth stone, and White to choose again.
            (Choice::Colour(side), Taraguchi10) if has_fifth_to_come => {
                Rated::guessed(choice, if side == Side::Light { UNSETTLED } else { 1.0 - UNSETTLED })
            }
            (Choice::Offer(count), rule) => {
                let (chances, depth) = offering(count);
                Rated::new(choice, if rule == Soosyrv8 { worse_of(chances) } else { chances }, depth)
            }
            _ => {
                let (chances, depth) = if has_fifth_to_come { offering(self.opening.fifths) } else { now };
                Rated::new(
                    choice,
                    if choice == Choice::Colour(self.board.turn) { chances } else { chances.flipped() },
                    depth,
                )
            }
        };
        let mut rated = Vec::from_iter(choices.into_iter().map(rate));
        best_first(&mut rated);
        rated
    }

    /// The moves of the side to move, without those that mirror an earlier one.
    fn distinct_moves(&self) -> Vec<Move> {
        let (mut moves, mut shapes) = (self.rules.moves(self.board), Vec::new());
        moves.retain(|mv| {
            let shape = shape_with(self.board, mv.to);
            (!shapes.contains(&shape)).then(|| shapes.push(shape)).is_some()
        });
        moves
    }
}

/// The chances of whoever is left with the colour that the other does not want.
fn worse_of(chances: Chances) -> Chances {
    if chances.points() < 0.5 { chances } else { chances.flipped() }
}

fn best_first(rated: &mut [Rated]) {
    sort_by_key(rated, |rated| (-1e6 * rated.worth) as i32);
}
