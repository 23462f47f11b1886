//! The score of a match, and what can be concluded from it.
//!
//! The two games of a pair share an opening and so are not independent: an unfair opening gives one
//! to each player. The pair is therefore the unit of every statistic here.

use std::fmt;
use std::str::FromStr;

#[derive(Default)]
pub struct Tally {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// Pairs by their half points, from 0 to 4.
    pairs: [u32; 5],
}

impl Tally {
    pub fn add(&mut self, half_points: [usize; 2]) {
        half_points.iter().for_each(|&game| self.games[game] += 1);
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    fn count(&self) -> f64 {
        self.pairs.iter().sum::<u32>().into()
    }

    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        (0..)
            .zip(self.pairs)
            .map(|(half_points, count)| f64::from(count) * term(f64::from(half_points) / 4.0))
            .sum()
    }

    fn score(&self) -> f64 {
        self.sum(|score| score) / self.count()
    }

    /// The variance of a pair's score. One imagined pair of the widest spread keeps a short run of
    /// equal results from looking like certainty.
    fn variance(&self) -> f64 {
        let mean = self.score();
        (self.sum(|score| (score - mean).powi(2)) + 0.25) / (self.count() + 1.0)
    }

    /// Wilson's 95% interval, which stays sensible near 0 and 1. It is made for coin tosses, so it
    /// is given the number of those that would be as informative as these pairs.
    fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let p = self.score();
        let tosses = self.count() * (p * (1.0 - p) / self.variance()).max(1.0);
        let pull = Z * Z / tosses;
        let reach = (pull * p * (1.0 - p) + pull * pull / 4.0).sqrt();
        [-reach, reach].map(|reach| ((p + pull / 2.0 + reach) / (1.0 + pull)).clamp(0.0, 1.0))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.games;
        write!(f, "{} games, +{wins} ={draws} -{losses}", wins + draws + losses)?;
        if self.count() == 0.0 {
            return Ok(());
        }
        let (score, [low, high]) = (self.score(), self.interval().map(|bound| 100.0 * bound));
        let elo = 400.0 * (score / (1.0 - score)).log10();
        write!(f, ": {:.1}% (95%: {low:.1} to {high:.1}), Elo {elo:+.0}", 100.0 * score)
    }
}

/// A sequential probability ratio test between two leads in Elo, wrong 5% of the time either way.
#[derive(Clone, Copy)]
pub struct Sequential {
    low: f64,
    high: f64,
}

impl Sequential {
    /// ln(0.95 / 0.05)
    const BOUND: f64 = 2.944;

    /// The logarithm of how much likelier the results are under the higher lead.
    fn evidence(self, tally: &Tally) -> f64 {
        let [low, high] = [self.low, self.high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        tally.count() * (high - low) * (2.0 * tally.score() - low - high) / (2.0 * tally.variance())
    }

    /// Whether the higher lead is accepted, once either is.
    pub fn verdict(self, tally: &Tally) -> Option<bool> {
        let evidence = self.evidence(tally);
        (evidence.abs() >= Self::BOUND).then_some(evidence > 0.0)
    }

    pub fn status(self, tally: &Tally) -> String {
        let verdict =
            self.verdict(tally).map_or("undecided", |passed| if passed { "passed" } else { "failed" });
        format!(
            "SPRT {},{} {verdict}, LLR {:.2} of ±{:.2}",
            self.low,
            self.high,
            self.evidence(tally),
            Self::BOUND
        )
    }
}

impl FromStr for Sequential {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once(',').map(|(low, high)| (low.trim().parse(), high.trim().parse())) {
            Some((Ok(low), Ok(high))) if low < high => Ok(Self { low, high }),
            _ => Err("give two leads in Elo, the lower first, as in 0,20"),
        }
    }
}

#[cfg(test)]
mod tests {
    use plyground::internals::core::Random;

    use super::*;

    fn add_pair(tally: &mut Tally, chance: f32, random: &mut Random) {
        tally.add([(); 2].map(|()| if random.unit() < chance { 2 } else { 0 }));
    }

    #[test]
    fn the_interval_holds_the_true_score_19_times_in_20() {
        let mut random = Random::new(1);
        for chance in [0.5, 0.8, 0.97] {
            let covers = |_: &u32| {
                let mut tally = Tally::default();
                (0..50).for_each(|_| add_pair(&mut tally, chance, &mut random));
                let [low, high] = tally.interval();
                (low..=high).contains(&chance.into())
            };
            let covered = (0..2000).filter(covers).count();
            assert!((1870..1995).contains(&covered), "{covered} of 2000 at {chance}");
        }
    }

    #[test]
    fn the_sequential_test_errs_about_once_in_20() {
        let (test, mut random) = (Sequential { low: 0.0, high: 35.0 }, Random::new(2));
        // A lead of 35 Elo scores 55%.
        for (chance, truth) in [(0.5, false), (0.55, true)] {
            let errs = |_: &u32| {
                let mut tally = Tally::default();
                while test.verdict(&tally).is_none() {
                    add_pair(&mut tally, chance, &mut random);
                }
                test.verdict(&tally) != Some(truth)
            };
            let errors = (0..1000).filter(errs).count();
            assert!((20..75).contains(&errors), "{errors} of 1000");
        }
    }
}
