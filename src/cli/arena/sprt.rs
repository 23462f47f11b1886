//! When a match of two has shown enough.

use std::str::FromStr;

use crate::core::Tally;

/// A sequential probability ratio test between two leads in Elo, wrong 5% of the time either way.
#[derive(Clone, Copy)]
pub struct Sprt {
    low: f64,
    high: f64,
}

impl Sprt {
    /// ln(0.95 / 0.05)
    const BOUND: f64 = 2.944;

    /// The logarithm of how much likelier the results are under the higher lead.
    fn evidence(self, tally: &Tally) -> f64 {
        if tally.pairs() == 0.0 {
            return 0.0;
        }
        let [low, high] = [self.low, self.high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        tally.pairs() * (high - low) * (2.0 * tally.score() - low - high) / (2.0 * tally.variance())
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

impl FromStr for Sprt {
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
    use super::*;
    use crate::core::Random;

    #[test]
    fn the_sequential_test_errs_about_once_in_20() {
        let (test, mut random) = (Sprt { low: 0.0, high: 35.0 }, Random::new(2));
        // A lead of 35 Elo scores 55%.
        for (chance, truth) in [(0.5, false), (0.55, true)] {
            let errs = |_: &u32| {
                let mut tally = Tally::default();
                while test.verdict(&tally).is_none() {
                    tally.add([(); 2].map(|()| if random.unit() < chance { 2 } else { 0 }));
                }
                test.verdict(&tally) != Some(truth)
            };
            let errors = (0..1000).filter(errs).count();
            assert!((20..75).contains(&errors), "{errors} of 1000");
        }
    }
}
