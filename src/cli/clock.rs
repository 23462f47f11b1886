//! How long a tournament move may take.

use std::time::Duration;

/// The time that a manager says is left of a game that has no limit.
const UNLIMITED: i64 = i32::MAX as i64;

/// A tournament's limits, in milliseconds as the manager gives them.
#[derive(Clone, Copy, Default)]
pub struct Clock {
    /// For one move; 0 is as fast as possible.
    pub turn: Option<i64>,
    /// For the whole game; 0 is no limit.
    pub game: Option<i64>,
    /// What remains of the game's time, which may be less than nothing.
    pub left: Option<i64>,
}

impl Clock {
    /// The time to think, or `None` if there is no limit at all.
    pub fn allowance(self) -> Option<Duration> {
        // Most games are decided early, so the shares may shrink as the game goes on.
        const SHARES: i64 = 16;
        let share = self.remaining().map(|left| left / SHARES);
        let limit = self.turn.into_iter().chain(share).min()?.max(0);
        // Kept back for the pipe, and for a busy machine.
        let margin = (15 + limit / 25).min(200);
        Some(Duration::from_millis((limit - margin).max(limit / 4).unsigned_abs()))
    }

    /// Keeps the count, for a manager that does not send `time_left` before each move.
    pub fn charge(&mut self, time: Duration) {
        if let Some(left) = self.remaining() {
            self.left = Some(left.saturating_sub(time.as_millis() as i64 + 1));
        }
    }

    fn remaining(self) -> Option<i64> {
        self.left.or(self.game).filter(|&left| left < UNLIMITED && self.game != Some(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowance(turn: Option<i64>, game: Option<i64>, left: Option<i64>) -> Option<u128> {
        Clock { turn, game, left }.allowance().map(|time| time.as_millis())
    }

    #[test]
    fn a_move_uses_most_of_its_turn_and_never_all() {
        for turn in [100, 1000, 30_000] {
            let time = allowance(Some(turn), Some(0), Some(0)).unwrap() as i64;
            assert!(turn * 3 / 4 < time && time < turn, "{time} of {turn}");
        }
        assert_eq!(allowance(Some(0), None, None), Some(0));
        assert_eq!(allowance(Some(5000), Some(60_000), Some(-20)), Some(0));
        assert_eq!(allowance(None, None, None), None);
    }

    #[test]
    fn the_largest_time_left_is_no_limit_and_stays_so() {
        let mut clock = Clock { turn: None, game: None, left: Some(2_147_483_647) };
        assert_eq!(clock.allowance(), None);
        clock.charge(Duration::from_secs(1));
        assert_eq!(clock.allowance(), None);
    }

    #[test]
    fn the_longest_game_stays_within_its_time() {
        let mut clock = Clock { turn: Some(30_000), game: Some(10_000), left: None };
        let mut used = Duration::ZERO;
        for _ in 0..200 {
            let time = clock.allowance().unwrap();
            clock.charge(time);
            used += time;
        }
        assert!(Duration::from_secs(9) < used && used < Duration::from_secs(10), "{used:?}");
    }
}
