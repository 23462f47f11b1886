//! Going over a game, from its last position to its first, so that what is proved late helps earlier.

use super::consult::consult;
use super::forced_win::WinFinder;
use super::mistakes::{Appraisal, Grade, TurningPoint, turning_point};
use crate::core::{Error, Move, Proof, Side};
use crate::search::{Analysis, Meter, Task};
use crate::session::{Action, Engine, Game, Position};
use crate::traits::Scope;

pub struct Review {
    moves: Vec<Action>,
    /// The start, and the position after each move.
    positions: Vec<Position>,
    /// Those of the last positions: all that have been reviewed so far.
    appraisals: Vec<Appraisal>,
    /// The moves within which the side to move wins the position that was reviewed last.
    wins_in: Option<u32>,
}

pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    pub better: Move,
    pub grade: Grade,
    /// Whether the grade rests on proofs alone.
    pub is_proved: bool,
}

impl Review {
    /// A review of the moves played in `game`, with no position reviewed yet.
    pub fn new(game: &Game) -> Self {
        let (moves, mut positions) = (game.played().to_vec(), vec![game.start().clone()]);
        for &mv in &moves {
            positions.push(positions[positions.len() - 1].after(mv));
        }
        Self { moves, positions, appraisals: Vec::new(), wins_in: None }
    }

    pub fn is_of(&self, game: &Game) -> bool {
        (&self.positions[0], &self.moves[..]) == (game.start(), game.played())
    }

    /// How many positions are left to review. Those of a tournament opening never are: until the
    /// colours are settled, a stone that is bad for its side may be good for its player.
    pub fn remaining(&self) -> usize {
        self.positions[..self.first_reviewed()].iter().filter(|position| position.opening().is_none()).count()
    }

    fn first_reviewed(&self) -> usize {
        self.positions.len() - self.appraisals.len()
    }

    /// The side that made the move at `index`.
    pub fn mover(&self, index: usize) -> Side {
        self.positions[index].board().turn
    }

    /// What `side` can expect after each number of moves, where that has been reviewed.
    pub fn points_for(&self, side: Side) -> impl Iterator<Item = Option<f32>> {
        let known = self.appraisals.iter().map(move |appraisal| Some(appraisal.points_for(side)));
        std::iter::repeat_n(None, self.first_reviewed()).chain(known)
    }

    /// The mistakes found so far, in the order of play.
    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        (self.first_reviewed()..).zip(self.appraisals.array_windows()).filter_map(|(index, [here, next])| {
            let grade = here.grade(next)?;
            let is_proved = matches!(grade, Grade::LosesSooner { .. }) || here.is_proved && next.is_proved;
            Some(Mistake { index, better: here.better?, grade, is_proved })
        })
    }

    /// `None` until the review is done.
    pub fn turning_point(&self) -> Option<TurningPoint> {
        let found = turning_point(&self.appraisals).filter(|_| self.remaining() == 0)?;
        Some(TurningPoint { index: self.first_reviewed() + found.index, ..found })
    }

    /// Reviews one more position, if any is left. Dropping it midway changes nothing.
    pub async fn advance(&mut self, engine: &mut Engine, meter: &Meter) -> Result<(), Error> {
        if self.remaining() > 0 {
            let (appraisal, wins_in) = self.appraise(self.first_reviewed() - 1, engine, meter).await?;
            self.appraisals.insert(0, appraisal);
            self.wins_in = wins_in;
        }
        Ok(())
    }

    async fn appraise(
        &self,
        index: usize,
        engine: &mut Engine,
        meter: &Meter,
    ) -> Result<(Appraisal, Option<u32>), Error> {
        let (position, turn) = (&self.positions[index], self.mover(index));
        let proved = |points| Appraisal { turn, points, is_proved: true, better: None, loses_in: None };
        if let Some(ending) = position.ending() {
            return Ok((proved(ending.winner.map_or(0.5, |winner| f32::from(winner == turn))), None));
        }
        let nodes = position.variant().describe().review_nodes.into();
        let mut best = consult(engine, position, Task::BestMove, nodes).await?.swap_remove(0);
        let played = self.moves.get(index).map(|mv| mv.name(position.board().grid));
        let is_played = |analysis: &Analysis| played.as_ref() == Some(&analysis.name);

        // The engine may choose a move that the review has proved to lose. Then its next is taken.
        let next = self.appraisals.first();
        let proved_next = next.filter(|next| next.is_proved).map(|next| next.points_for(turn));
        if is_played(&best) && best.proof.is_none() && proved_next == Some(0.0) {
            let every = consult(engine, position, Task::Analyse, nodes).await?;
            let is_settled = every.iter().all(|analysis| is_played(analysis) || analysis.proof.is_some());
            let Some(other) = every.into_iter().find(|other| !is_played(other)) else {
                return Ok((proved(0.0), None));
            };
            // One move's draw is the position's only if no other can win.
            best =
                Analysis { proof: other.proof.filter(|&proof| proof != Proof::Draw || is_settled), ..other };
        }
        let wins_in =
            if let Some(Proof::Win { plies }) = best.proof { Some(plies.div_ceil(2)) } else { None };
        if proved_next == Some(1.0) {
            return Ok((proved(1.0), wins_in));
        }

        let points = best.chances.points();
        let better = Some(position.read_move(&best.name)?).filter(|_| !is_played(&best));
        let mut appraisal =
            Appraisal { turn, points, is_proved: best.proof.is_some(), better, loses_in: None };
        if let (Some(better), Some(length), Some(next)) = (better, self.wins_in, next)
            && appraisal.grade(next).is_none()
        {
            // To count as better in a lost game, a move must hold out half as long again.
            let mut finder = WinFinder::new(position.variant(), meter);
            finder.look_at(position, Scope::Sound).await;
            finder.allow(nodes);
            let survivor = finder.surviving(&[better], length + length.div_ceil(2) - 1).await;
            appraisal.loses_in = survivor.ok().flatten().map(|_| length);
        }
        Ok((appraisal, wins_in))
    }
}
