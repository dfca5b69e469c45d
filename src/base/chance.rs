//! Where seeds, keys and the computer's whims come from.

use std::sync::{Mutex, PoisonError};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::game::Seed;

#[derive(Debug)]
pub(super) enum Chance {
    System,
    Seeded(Box<Mutex<StdRng>>),
}

impl Chance {
    pub(super) fn seeded(seed: u64) -> Self {
        Self::Seeded(Box::new(Mutex::new(StdRng::seed_from_u64(seed))))
    }

    pub(super) fn seed(&self) -> anyhow::Result<Seed> {
        match self {
            Self::System => Ok(Seed::draw()?),
            Self::Seeded(_) => Ok(Seed(self.rng().random())),
        }
    }

    /// A generator that has nothing to do with any game's dice.
    pub(super) fn rng(&self) -> StdRng {
        match self {
            Self::System => StdRng::from_rng(&mut rand::rng()),
            Self::Seeded(rng) => StdRng::from_rng(&mut *rng.lock().unwrap_or_else(PoisonError::into_inner)),
        }
    }
}
