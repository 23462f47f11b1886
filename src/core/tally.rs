//! The score of one player against another, and how far it can be trusted.
//!
//! An opening is played twice, with the sides swapped. Those two games are not independent: an unfair
//! opening gives one to each player. The pair is therefore the unit of every statistic here.

/// One player's results. A game is worth 0, 1 or 2 half points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Losses, draws and wins.
    pub games: [u32; 3],
    /// Pairs by their half points, from 0 to 4.
    pairs: [u32; 5],
}

impl Tally {
    pub fn add(&mut self, half_points: [usize; 2]) {
        half_points.iter().for_each(|&game| self.games[game] += 1);
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    /// The number of pairs. While it is 0, none of the figures below is a number.
    pub fn pairs(&self) -> f64 {
        self.pairs.iter().sum::<u32>().into()
    }

    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        (0..)
            .zip(self.pairs)
            .map(|(half_points, count)| f64::from(count) * term(f64::from(half_points) / 4.0))
            .sum()
    }

    /// The share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        self.sum(|score| score) / self.pairs()
    }

    /// The variance of a pair's score. One imagined pair of the widest spread keeps a short run of
    /// equal results from looking like certainty.
    pub fn variance(&self) -> f64 {
        let mean = self.score();
        (self.sum(|score| (score - mean) * (score - mean)) + 0.25) / (self.pairs() + 1.0)
    }

    /// Wilson's 95% interval for the score, which stays sensible near 0 and 1. It is made for coin
    /// tosses, so it is given the number of those that would be as informative as these pairs.
    pub fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let p = self.score();
        let tosses = self.pairs() * (p * (1.0 - p) / self.variance()).max(1.0);
        let pull = Z * Z / tosses;
        let reach = (pull * p * (1.0 - p) + pull * pull / 4.0).sqrt();
        [-reach, reach].map(|reach| ((p + pull / 2.0 + reach) / (1.0 + pull)).clamp(0.0, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Random;

    #[test]
    fn the_interval_holds_the_true_score_19_times_in_20() {
        let mut random = Random::new(1);
        for chance in [0.5, 0.8, 0.97] {
            let covers = |_: &u32| {
                let mut tally = Tally::default();
                (0..50).for_each(|_| tally.add([(); 2].map(|()| if random.unit() < chance { 2 } else { 0 })));
                let [low, high] = tally.interval();
                (low..=high).contains(&chance.into())
            };
            let covered = (0..2000).filter(covers).count();
            assert!((1870..1995).contains(&covered), "{covered} of 2000 at {chance}");
        }
    }
}
