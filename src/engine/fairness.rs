//! Compares each side's throws with what fair dice would give.

use super::evaluator::throws;
use crate::rules::{BySide, Play, PlayKind, RuleSet, Side};

/// One side's throws. Forfeited throws count, since they were thrown; opening moves do not.
#[derive(Clone, Debug, PartialEq)]
pub struct Fairness {
    pub throws: u32,
    /// The mean throw. With no throws, `seen` equals `expected`.
    pub mean: Comparison,
    /// How many throws had no legal move. The expected number allows for the positions in which they were
    /// made.
    pub lost: Comparison,
    pub streak: Streak,
}

/// A statistic of the game, and its expected value with fair dice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub seen: f64,
    pub expected: f64,
    /// The two-sided p-value: how often fair dice land at least this far from `expected`.
    pub usual: f64,
}

/// The most throws in one turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Streak {
    pub longest: u32,
    /// How often fair dice give a streak at least this long in as many turns, if every throw can be played.
    pub usual: f64,
}

/// Tests the throws of `plays`. The probabilities are exact for that many throws from those positions. They
/// ignore that the throws themselves decide the positions and the game's length.
pub fn fairness(rules: RuleSet, plays: &[Play]) -> BySide<Fairness> {
    BySide::from_fn(|side| {
        let own: Vec<&Play> = plays.iter().filter(|play| play.side == side && was_thrown(play)).collect();
        Fairness {
            throws: own.len() as u32,
            mean: mean(rules, &own),
            lost: lost(rules, &own),
            streak: streak(rules, plays, side),
        }
    })
}

fn was_thrown(play: &Play) -> bool {
    play.kind != PlayKind::Opening
}

fn probability(rules: RuleSet, weight: u8) -> f64 {
    f64::from(weight) / f64::from(rules.total_weight())
}

fn mean(rules: RuleSet, plays: &[&Play]) -> Comparison {
    let faces =
        rules.throws().iter().map(|&(throw, weight)| (throw.number().into(), probability(rules, weight)));
    let one_throw: Vec<(usize, f64)> = faces.collect();
    let expected = one_throw.iter().map(|&(number, share)| number as f64 * share).sum();
    let total: usize = plays.iter().map(|play| usize::from(play.throw.number())).sum();
    let seen = if plays.is_empty() { expected } else { total as f64 / plays.len() as f64 };
    let totals = plays.iter().fold(Distribution::zero(), |sum, _| sum.plus(&one_throw));
    Comparison { seen, expected, usual: totals.compare(total).usual }
}

fn lost(rules: RuleSet, plays: &[&Play]) -> Comparison {
    let (mut seen, mut sum) = (0, Distribution::zero());
    for play in plays {
        let mut risk = 0.0;
        for ((choice, _), &(_, weight)) in throws(rules, play.before, play.side).zip(rules.throws()) {
            if choice.moves().is_empty() {
                risk += probability(rules, weight);
                seen += usize::from(choice.throw() == play.throw);
            }
        }
        sum = sum.plus(&[(0, 1.0 - risk), (1, risk)]);
    }
    sum.compare(seen)
}

fn streak(rules: RuleSet, plays: &[Play], side: Side) -> Streak {
    let turns = plays.chunk_by(|a, b| a.side == b.side).filter(|turn| turn[0].side == side);
    let lengths = turns.map(|turn| turn.iter().filter(|play| was_thrown(play)).count() as u32);
    let (turns, longest) = lengths
        .filter(|&length| length > 0)
        .fold((0, 0), |(turns, longest), length| (turns + 1, length.max(longest)));
    if longest == 0 {
        return Streak { longest, usual: 1.0 };
    }
    let earning = rules.throws().iter().filter(|&&(throw, _)| rules.throws_again(throw));
    let again = probability(rules, earning.map(|&(_, weight)| weight).sum());
    let in_one_turn = again.powf(f64::from(longest - 1));
    Streak { longest, usual: 1.0 - (1.0 - in_one_turn).powi(turns) }
}

/// The probability distribution of a sum of independent whole numbers, indexed by the sum.
struct Distribution(Vec<f64>);

impl Distribution {
    fn zero() -> Self {
        Self(vec![1.0])
    }

    /// Adds one more random number, given as its possible values with their probabilities.
    fn plus(self, values: &[(usize, f64)]) -> Self {
        let largest = values.iter().map(|&(value, _)| value).max().unwrap_or(0);
        let mut sums = vec![0.0; self.0.len() + largest];
        for &(value, share) in values {
            sums[value..].iter_mut().zip(&self.0).for_each(|(sum, before)| *sum += share * before);
        }
        Self(sums)
    }

    fn compare(&self, seen: usize) -> Comparison {
        let values = || self.0.iter().enumerate().map(|(value, &share)| (value as f64, share));
        let expected: f64 = values().map(|(value, share)| value * share).sum();
        // Rounding must not drop the value that is exactly as far on the other side.
        let distance = (seen as f64 - expected).abs() - 1e-6;
        let as_far = values().filter(|&(value, _)| (value - expected).abs() >= distance);
        Comparison {
            seen: seen as f64,
            expected,
            usual: as_far.map(|(_, share)| share).sum::<f64>().min(1.0),
        }
    }
}
