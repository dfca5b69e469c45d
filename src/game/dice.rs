//! Throws that are fixed before the first move and that anyone can check afterwards.

use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use crate::rules::{RuleSet, Side, Throw};

/// The secret from which all of a game's throws are computed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// A new seed from the operating system.
    #[cfg(feature = "bot")]
    pub fn draw() -> Result<Self, rand::rngs::SysError> {
        use rand::TryRng;

        let mut bytes = [0; 32];
        rand::rngs::SysRng.try_fill_bytes(&mut bytes)?;
        Ok(Self(bytes))
    }

    /// The seed's SHA-256 in hex. Showing it before the game binds the bot to the seed without revealing it.
    pub fn commitment(self) -> String {
        hex::encode(Sha256::digest(self.0))
    }
}

/// Keeps the seed of a running game out of every log line.
impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(sealed)")
    }
}

/// Every throw of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub seed: Seed,
    /// The id of the challenge message: Discord picks it after the commitment has been sent.
    pub salt: u64,
}

impl Dice {
    /// Throw number `n`, counted from 0 over both sides.
    pub fn throw(self, rules: RuleSet, n: usize) -> Throw {
        self.labelled_throw(rules, &n.to_string())
    }

    /// Which of the four sticks fell light side up in throw number `n`, a bit each.
    pub fn sticks(self, n: usize) -> u8 {
        self.hash(&n.to_string())[0] & 0xf
    }

    /// The side that the challenger plays.
    pub fn challenger(self, rules: RuleSet) -> Side {
        let begins = self.hash("first")[0].is_multiple_of(2);
        let mut misses = 0_usize;
        while rules == RuleSet::Scarabs
            && self.labelled_throw(rules, &format!("opening:{misses}")) != Throw::One
        {
            misses += 1;
        }
        if begins == misses.is_multiple_of(2) { Side::X } else { Side::O }
    }

    fn labelled_throw(self, rules: RuleSet, label: &str) -> Throw {
        let hash = self.hash(label);
        let number = u64::from_be_bytes(std::array::from_fn(|index| hash[index]));
        match (rules, (hash[0] & 0xf).count_ones()) {
            (RuleSet::Pharaohs, _) => Throw::ALL[(number % 6) as usize],
            (RuleSet::Scarabs, 0) => Throw::Six,
            (RuleSet::Kendall, 0) => Throw::Five,
            (_, light) => Throw::ALL[light as usize - 1],
        }
    }

    fn hash(self, label: &str) -> [u8; 32] {
        let mut mac = Hmac::<Sha256>::new_from_slice(&self.seed.0).expect("HMAC takes a key of any length");
        mac.update(format!("{}:{label}", self.salt).as_bytes());
        mac.finalize().into_bytes().into()
    }
}
