//! Tunes the rating system on simulated leagues of the computer's four levels.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use senet::internals::Rating;

/// How often the second of two levels, weakest first, beats the first: `senet duel pharaohs`, as
/// `docs/engine.md` gives it.
const STRONGER_WINS: [(usize, usize, f64); 6] =
    [(0, 1, 0.605), (2, 3, 0.603), (0, 2, 0.720), (1, 3, 0.757), (0, 3, 0.856), (1, 2, 0.609)];
const LEAGUES: usize = 2000;
/// In a round, each level plays each other once.
const ROUNDS: usize = 500;
const GAMES_A_ROUND: usize = 3;
const EARLY_ROUNDS: usize = 10;

struct Outcome {
    /// After each round, how many leagues stood in the true order.
    in_order: Vec<usize>,
    /// The squared error of the chance that the ratings gave a game, summed by round.
    error: Vec<f64>,
}

fn main() {
    println!(
        "{LEAGUES} leagues. Error: how far the chance that the ratings predict is from the true one, in points.\n"
    );
    println!(
        "deviation volatility  error, first 30 games  error, later  in order after 30/150/1500  games each for 50%/80%"
    );
    for deviation in [350.0, 150.0, 90.0, 60.0] {
        for volatility in [0.06, 0.02, 0.01] {
            let newcomer = Rating { deviation, volatility, ..Rating::NEWCOMER };
            let Outcome { in_order, error } = simulate(newcomer);
            let rms = |sums: &[f64]| {
                100.0
                    * (sums.iter().sum::<f64>() / (sums.len() * LEAGUES * STRONGER_WINS.len()) as f64).sqrt()
            };
            let share = |games: usize| 100 * in_order[games / GAMES_A_ROUND - 1] / LEAGUES;
            let needed = |percent: usize| {
                let round = in_order.iter().position(|&leagues| 100 * leagues >= percent * LEAGUES);
                round.map_or_else(|| "never".into(), |round| ((round + 1) * GAMES_A_ROUND).to_string())
            };
            println!(
                "{deviation:>9} {volatility:>10} {:>22.1} {:>13.1} {:>27} {:>23}{}",
                rms(&error[..EARLY_ROUNDS]),
                rms(&error[ROUNDS / 2..]),
                format!("{}% / {}% / {}%", share(30), share(150), share(1500)),
                format!("{} / {}", needed(50), needed(80)),
                if newcomer == Rating::NEWCOMER { "  <- in use" } else { "" },
            );
        }
    }
}

/// Every setting is tried on the same results.
fn simulate(newcomer: Rating) -> Outcome {
    let mut rng = StdRng::seed_from_u64(1);
    let mut outcome = Outcome { in_order: vec![0; ROUNDS], error: vec![0.0; ROUNDS] };
    for _ in 0..LEAGUES {
        let mut levels = [newcomer; 4];
        for round in 0..ROUNDS {
            for (weaker, stronger, chance) in STRONGER_WINS {
                let (weak, strong) = (levels[weaker], levels[stronger]);
                let predicted = 1.0 / (1.0 + 10_f64.powf((weak.value - strong.value) / 400.0));
                outcome.error[round] += (predicted - chance).powi(2);
                let stronger_won = rng.random_bool(chance);
                (levels[weaker], levels[stronger]) =
                    (weak.after(strong, !stronger_won), strong.after(weak, stronger_won));
            }
            outcome.in_order[round] += usize::from(levels.is_sorted_by(|one, next| one.value < next.value));
        }
    }
    outcome
}
