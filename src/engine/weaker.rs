//! How the levels below the strongest pick their moves.

use rand::{Rng, RngExt};

use super::net::Net;
use super::strongest::{best, delay_penalty};
use super::{Evaluator, Level};
use crate::rules::{Choice, Landing, Move, RuleSet};

/// Chances are kept this far from 0 and 1, so that their log-odds are finite.
const CERTAIN: f32 = 1e-6;
/// How much a weaker level overrates a tempting move, as a multiple of its temperature.
const TEMPTATION: f32 = 0.6;

/// The move of `level`, or `None` if there is no legal move. `rng` adds the errors of the weaker levels.
pub fn choose(level: Level, choice: Choice, rng: &mut impl Rng) -> Option<Move> {
    match (temperature(level, choice.rules()), &choice.moves()[..]) {
        (None, _) => best(choice),
        (_, &[only]) => Some(only),
        (Some(temperature), moves) => {
            let scores = moves.iter().map(|&mv| (mv, noisy_score(choice, mv, temperature, rng)));
            scores.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(mv, _)| mv)
        }
    }
}

/// The softmax temperature of a level, in log-odds: the higher, the more it errs. The values space the levels
/// evenly between random and best play. They differ because one move matters more in some rule sets.
fn temperature(level: Level, rules: RuleSet) -> Option<f32> {
    let [novice, scribe, vizier] = match rules {
        RuleSet::Pharaohs => [0.9, 0.2, 0.06],
        RuleSet::Scarabs => [1.3, 0.3, 0.11],
        RuleSet::Kendall => [1.0, 0.125, 0.034],
    };
    match level {
        Level::Novice => Some(novice),
        Level::Scribe => Some(scribe),
        Level::Vizier => Some(vizier),
        Level::Pharaoh => None,
    }
}

/// A weaker level's noisy score for a move. It does not search, and errs as people do: it confuses close
/// moves, and overrates tempting ones. The score is in log-odds, so it tries as hard when far ahead or
/// behind.
fn noisy_score(choice: Choice, mv: Move, temperature: f32, rng: &mut impl Rng) -> f32 {
    let chance = Net::embedded(choice.rules()).chance_of_move(choice, mv) - delay_penalty(choice, mv);
    let chance = chance.clamp(CERTAIN, 1.0 - CERTAIN);
    // Adding Gumbel noise and taking the maximum is the same as sampling from a softmax.
    let noise = -(-rng.random_range(f32::MIN_POSITIVE..1.0).ln()).ln();
    let bias = if is_tempting(choice, mv) { TEMPTATION } else { 0.0 };
    (chance / (1.0 - chance)).ln() + temperature * (noise + bias)
}

/// Beginners like to swap, to take a piece off, and to run with the one in front.
fn is_tempting(choice: Choice, mv: Move) -> bool {
    match mv.landing {
        Landing::Swap(_) | Landing::Off => true,
        Landing::Step(_) => choice.board().pieces(choice.side()).highest() == Some(mv.from),
        Landing::Water { .. } => false,
    }
}
