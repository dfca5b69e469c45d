//! Glicko-2, with each game as a rating period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use sqlx_macros::FromRow;

/// A rating is marked provisional until it rests on this many games.
pub const PROVISIONAL_GAMES: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, FromRow)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Rating {
    /// Luck keeps Senet players close together, so a newcomer's deviation and volatility are far below
    /// Glicko-2's usual 350 and 0.06. `benches/league.rs` shows why these values were chosen.
    pub const NEWCOMER: Self = Self { value: 1500.0, deviation: 90.0, volatility: 0.02 };

    /// Puzzles involve no luck, so a solver's rating may move fast. Most puzzles are rated from 1000 to 1600.
    pub const NEW_SOLVER: Self = Self { value: 1150.0, deviation: 200.0, volatility: 0.06 };

    /// The rating after the first try at a puzzle, whose own rating is fixed.
    pub fn after_puzzle(self, puzzle: f64, solved: bool) -> Self {
        self.after(Self { value: puzzle, deviation: 80.0, ..self }, solved)
    }

    /// The rating after one game.
    pub fn after(self, opponent: Self, won: bool) -> Self {
        self.after_period(&[(opponent, won)])
    }

    /// The rating after a result in which a lead in skill tells `weight` times as much as in one usual game. On
    /// a scale that is stretched by so much, the result is that of a usual game.
    pub fn after_weighed(self, opponent: Self, won: bool, weight: f64) -> Self {
        self.stretched(weight).after(opponent.stretched(weight), won).stretched(weight.recip())
    }

    fn stretched(self, factor: f64) -> Self {
        let value = Self::NEWCOMER.value + (self.value - Self::NEWCOMER.value) * factor;
        Self { value, deviation: self.deviation * factor, volatility: self.volatility * factor }
    }

    /// How many times the log-odds of winning one game are those of winning a match to `first_to`, between close
    /// players. `cargo bench --bench matches` measures it.
    pub fn weight_of_a_match(first_to: u8) -> f64 {
        (1..first_to).map(|wins| 1.0 + 0.5 / f64::from(wins)).product()
    }

    /// The rating as it is shown and ranked.
    pub fn points(self) -> i64 {
        self.value.round() as i64
    }

    fn after_period(self, games: &[(Self, bool)]) -> Self {
        let outcome = |won| if won { Outcomes::WIN } else { Outcomes::LOSS };
        let results: Vec<_> =
            games.iter().map(|&(opponent, won)| (opponent.glicko(), outcome(won))).collect();
        let next = glicko2_rating_period(&self.glicko(), &results, &Glicko2Config::new());
        Self { value: next.rating, deviation: next.deviation, volatility: next.volatility }
    }

    const fn glicko(self) -> Glicko2Rating {
        Glicko2Rating { rating: self.value, deviation: self.deviation, volatility: self.volatility }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn rating(value: f64, deviation: f64) -> Rating {
        Rating { value, deviation, volatility: 0.06 }
    }

    /// Glickman, "Example of the Glicko-2 system", whose figures are rounded at every step.
    #[test]
    fn matches_the_worked_example_in_the_paper() {
        let games =
            [(rating(1400.0, 30.0), true), (rating(1550.0, 100.0), false), (rating(1700.0, 300.0), false)];
        let next = rating(1500.0, 200.0).after_period(&games);
        assert!((next.value - 1464.06).abs() < 0.02, "{next:?}");
        assert!((next.deviation - 151.52).abs() < 0.01, "{next:?}");
        assert!((next.volatility - 0.05999).abs() < 0.00001, "{next:?}");
    }

    #[test]
    fn a_loss_never_raises_a_rating_and_a_win_never_lowers_one() {
        let mut rng = StdRng::seed_from_u64(1);
        let mut any = || rating(rng.random_range(500.0..2500.0), rng.random_range(10.0..350.0));
        for _ in 0..2000 {
            let (player, opponent) = (any(), any());
            assert!(player.after(opponent, false).value <= player.value);
            assert!(player.after(opponent, true).value >= player.value);
        }
    }
}
