//! Elo ratings from all the games at once, so that their order does not matter.
//!
//! The model is Bradley and Terry's, with a draw as half a win. A wide normal prior keeps a perfect
//! score finite, and makes the average rating 0. Newton's method finds the likeliest ratings, and the
//! curvature there gives their variances. Games are taken for independent tosses: draws, and pairs
//! from lopsided openings, vary less than that, so with those the intervals err on the wide side.

/// The Elo points in a lead that multiplies the odds by e.
const ELO: f64 = 400.0 / std::f64::consts::LN_10;
/// The prior's standard deviation is 600 Elo.
const PRIOR_VARIANCE: f64 = (600.0 / ELO) * (600.0 / ELO);

#[derive(Clone, Copy)]
pub struct Rating {
    /// The lead over the average player.
    pub elo: f64,
    /// Half the width of its 95% interval.
    pub margin: f64,
}

type Matrix = Vec<Vec<f64>>;

/// `points[a][b]` is what `a` scored against `b`.
pub fn ratings(points: &Matrix) -> Vec<Rating> {
    let count = points.len();
    let mut strengths = vec![0.0; count];
    let mut covariance = Matrix::new();
    for _ in 0..100 {
        let (slope, curvature) = derivatives(points, &strengths);
        covariance = inverse(curvature);
        let steps: Vec<f64> =
            covariance.iter().map(|row| row.iter().zip(&slope).map(|(a, b)| a * b).sum()).collect();
        let longest = steps.iter().fold(0.0, |longest, step| step.abs().max(longest));
        // A long step could overshoot into the flat of the curve.
        strengths.iter_mut().zip(steps).for_each(|(strength, step)| *strength += step / longest.max(1.0));
        if longest < 1e-9 {
            break;
        }
    }
    // Games say nothing of the average, whose variance is the prior's alone and is taken out.
    let variance = |player: usize| covariance[player][player] - PRIOR_VARIANCE / count as f64;
    (0..count)
        .map(|player| Rating { elo: ELO * strengths[player], margin: 1.96 * ELO * variance(player).sqrt() })
        .collect()
}

/// The gradient of the log posterior, and its Hessian negated.
fn derivatives(points: &Matrix, strengths: &[f64]) -> (Vec<f64>, Matrix) {
    let row = |a: usize| {
        let (mut slope, mut curvature) = (-strengths[a] / PRIOR_VARIANCE, vec![0.0; strengths.len()]);
        curvature[a] = 1.0 / PRIOR_VARIANCE;
        for (b, strength) in strengths.iter().enumerate() {
            let (games, chance) =
                (points[a][b] + points[b][a], 1.0 / (1.0 + (strength - strengths[a]).exp()));
            slope += points[a][b] - games * chance;
            curvature[a] += games * chance * (1.0 - chance);
            curvature[b] -= games * chance * (1.0 - chance);
        }
        (slope, curvature)
    };
    (0..strengths.len()).map(row).unzip()
}

/// Gauss-Jordan elimination in place. A positive definite matrix needs no pivoting.
fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let mut row = std::mem::take(&mut matrix[pivot]);
        let divisor = std::mem::replace(&mut row[pivot], 1.0);
        row.iter_mut().for_each(|entry| *entry /= divisor);
        for other in matrix.iter_mut().filter(|other| !other.is_empty()) {
            let factor = std::mem::take(&mut other[pivot]);
            other.iter_mut().zip(&row).for_each(|(entry, above)| *entry -= factor * above);
        }
        matrix[pivot] = row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Random;

    #[test]
    fn three_wins_in_four_is_a_lead_of_191() {
        let [better, worse] = ratings(&vec![vec![0.0, 7500.0], vec![2500.0, 0.0]])[..] else { panic!() };
        assert!((better.elo - 95.4).abs() < 0.1 && (worse.elo + 95.4).abs() < 0.1);
        // The lead's standard error is 173.7 / √(10,000 × ¾ × ¼) = 4.01, and each has half of it.
        assert!((better.margin - 1.96 * 4.01 / 2.0).abs() < 0.01);
    }

    #[test]
    fn a_perfect_score_is_finite_and_no_games_tell_nothing() {
        let rated = ratings(&vec![vec![0.0, 1000.0, 0.0], vec![0.0; 3], vec![0.0; 3]]);
        assert!((400.0..1000.0).contains(&rated[0].elo), "{}", rated[0].elo);
        assert!(rated[2].elo.abs() < 1e-6 && rated[2].margin > 900.0);
    }

    #[test]
    fn an_interval_holds_the_true_rating_19_times_in_20() {
        let truths: Vec<f64> = (0..20).map(|player| 40.0 * (f64::from(player) - 9.5)).collect();
        let (mut random, mut covered) = (Random::new(1), 0);
        for _ in 0..100 {
            let mut points = vec![vec![0.0; 20]; 20];
            for (a, b) in (0..20).flat_map(|a| (0..a).flat_map(move |b| [(a, b); 6])) {
                let chance = 1.0 / (1.0 + 10f64.powf((truths[b] - truths[a]) / 400.0));
                let (winner, loser) = if f64::from(random.unit()) < chance { (a, b) } else { (b, a) };
                points[winner][loser] += 1.0;
            }
            let rated = ratings(&points);
            covered +=
                rated.iter().zip(&truths).filter(|(it, truth)| (it.elo - *truth).abs() <= it.margin).count();
        }
        assert!((1860..1940).contains(&covered), "{covered} of 2000");
    }
}
