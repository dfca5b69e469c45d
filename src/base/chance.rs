//! The source of seeds, keys and the computer's random choices.

use parking_lot::Mutex;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::game::Seed;

#[derive(Debug)]
pub enum Chance {
    System,
    Seeded(Box<Mutex<StdRng>>),
}

impl Chance {
    /// Makes the dice and the computer's choices the same on every run. Use it only in tests.
    pub fn seeded(seed: u64) -> Self {
        Self::Seeded(Box::new(Mutex::new(StdRng::seed_from_u64(seed))))
    }

    pub fn seed(&self) -> anyhow::Result<Seed> {
        match self {
            Self::System => Ok(Seed::draw()?),
            Self::Seeded(_) => Ok(Seed(self.rng().random())),
        }
    }

    /// Returns a generator that is independent of every game's dice.
    pub fn rng(&self) -> StdRng {
        match self {
            Self::System => StdRng::from_rng(&mut rand::rng()),
            Self::Seeded(rng) => StdRng::from_rng(&mut *rng.lock()),
        }
    }
}
