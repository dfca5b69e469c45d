//! Seeded random numbers for training and measuring. The dice of real games never enter the engine.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use crate::rules::{RuleSet, Throw};

/// This names an algorithm, because the numbers of `StdRng` may change with a new version of `rand`.
pub type Seeded = Xoshiro256PlusPlus;

/// An independent generator for each `stream` of a seed, so that parallel games need not share one.
pub fn seeded(seed: u64, stream: u64) -> Seeded {
    Seeded::seed_from_u64(Seeded::seed_from_u64(seed).next_u64().wrapping_add(stream))
}

/// A fair throw.
pub fn throw(rules: RuleSet, rng: &mut impl Rng) -> Throw {
    let mut faces =
        rules.throws().iter().flat_map(|&(throw, weight)| std::iter::repeat_n(throw, weight.into()));
    faces.nth(rng.random_range(0..rules.total_weight()).into()).expect("the weights add up to the total")
}
