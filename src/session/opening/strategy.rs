//! How the engine plays a tournament opening.
//!
//! Whoever places stones before the other chooses a colour gets the worse of the two, so it aims for
//! balance. The first stones are left to chance, for variety, and the last is searched for. Colours
//! and fifth moves go to whatever the search likes best.

use super::state::{OpeningState, canonical_form, stones};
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
/// How many moves the last round of a search for the one best compares.
const FINAL: usize = 2;
const MOST_OFFERS: usize = 10;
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
    Score(f32),
    Favour(Side),
}

pub struct Strategist<'a> {
    pub opening: &'a OpeningState,
    pub rules: &'a dyn Rules,
    pub board: &'a Board,
    pub meter: &'a Meter,
    pub estimator: Estimator<'a>,
}

impl Strategist<'_> {
    /// Every choice, or each of the legal `moves`, best first.
    pub async fn rank(mut self, moves: Vec<Move>) -> Vec<Analysis> {
        let OpeningState { rule, phase, fifths, offered, .. } = self.opening;
        let mut rated = match (*phase, *rule, stones(self.board) + 1) {
            (Phase::Choosing, ..) => self.rate_choices().await,
            (Phase::Offering, ..) => {
                // The offers are made one by one, and each later search finds the table warm.
                self.estimator.budget /= if offered.is_empty() { 1 } else { (*fifths).into() };
                self.rate_best(moves, Aim::Favour(Side::Dark), FINAL).await
            }
            (Phase::Selecting, ..) => self.rate_best(moves, Aim::Favour(Side::Light), FINAL).await,
            (_, Swap2, 3) | (_, _, 5) => self.rate_best(moves, Aim::Score(0.5), FINAL).await,
            (_, Taraguchi10 | Soosyrv8, 4) => self.rate_best(moves, Aim::Score(BEFORE_FIFTH), FINAL).await,
            _ => self.pick_at_random(moves),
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
    fn pick_at_random(&mut self, mut moves: Vec<Move>) -> Vec<Rated> {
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
    async fn rate_best(&mut self, mut moves: Vec<Move>, aim: Aim, finalists: usize) -> Vec<Rated> {
        // A small budget ends in the first round, so the likely moves go first.
        self.estimator.random.shuffle(&mut moves);
        let mut near = Vec::from_iter(moves.into_iter().map(|mv| (self.distance_to_stones(mv.to), mv)));
        sort_by_key(&mut near, |&(distance, _)| distance);
        let mut rated = Vec::from_iter(near.into_iter().map(|(_, mv)| Rated::guessed(mv, -1.0)));
        // This is outside the limits, so that even on a slow device no offer is picked unseen.
        let glanced = rated.len().min(MOST_OFFERS);
        self.search_each(&mut rated[..glanced], aim, 0).await;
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
                Aim::Score(points) => Rated {
                    worth: 0.5 - (chances.points() - points).abs(),
                    ..Rated::new(mv, worse_of(chances), depth)
                },
            };
        }
    }

    async fn rate_choices(&mut self) -> Vec<Rated> {
        let mut rated = match (self.opening.rule, stones(self.board), self.opening.fifths) {
            (Taraguchi10, 4, _) => {
                // Without the offer, Black has to balance the fifth stone, and White chooses again.
                let (chances, depth) = self.rate_offers(10).await[9];
                let [black, white] = [Side::Dark, Side::Light].map(Choice::Colour);
                vec![
                    Rated::guessed(black, 1.0 - UNSETTLED),
                    Rated::guessed(white, UNSETTLED),
                    Rated::new(Choice::Offer(10), chances, depth),
                ]
            }
            (Soosyrv8, 4, 0) => {
                let rate =
                    |(count, (chances, depth))| Rated::new(Choice::Offer(count), worse_of(chances), depth);
                (1..).zip(self.rate_offers(8).await).map(rate).collect()
            }
            (Soosyrv8, 4, count) => {
                let black = self.rate_offers(count.into()).await[usize::from(count) - 1];
                self.rate_colours(black)
            }
            _ => {
                let mover = self.estimator.estimate(self.board, self.estimator.budget).await;
                self.rate_colours(mover)
            }
        };
        best_first(&mut rated);
        rated
    }

    /// The colours, and `more` if it is a choice, by the chances of the side to move.
    fn rate_colours(&self, (chances, depth): (Chances, u32)) -> Vec<Rated> {
        let rate = |choice| match choice {
            Choice::Colour(side) if side == self.board.turn => Rated::new(choice, chances, depth),
            Choice::Colour(_) => Rated::new(choice, chances.flipped(), depth),
            _ => Rated::guessed(choice, UNSETTLED),
        };
        self.opening.choices(self.board).into_iter().map(rate).collect()
    }

    /// Black's chances if it offers 1, 2 … `most` fifth moves, of which White keeps the worst.
    async fn rate_offers(&mut self, most: usize) -> Vec<(Chances, u32)> {
        let fifths = self.rate_best(self.distinct_moves(), Aim::Favour(Side::Dark), most.max(FINAL)).await;
        fifths.iter().take(most).map(|rated| (rated.chances, rated.depth)).collect()
    }

    /// The moves of the side to move, without those that mirror an earlier one.
    fn distinct_moves(&self) -> Vec<Move> {
        let (mut moves, mut forms) = (self.rules.moves(self.board), Vec::new());
        moves.retain(|mv| {
            let form = canonical_form(self.board, mv.to);
            (!forms.contains(&form)).then(|| forms.push(form)).is_some()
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
