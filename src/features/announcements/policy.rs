//! What the bot says unasked, and the titles that it says it of.

use super::ids::{Key, ServerId};
use super::month::Month;
use super::people::Person;
use crate::game::{DAY, MINUTE, Time};

/// Lets a daily that was begun just before midnight be finished in time for the digest.
const DIGEST_WAITS: i64 = 5 * MINUTE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    /// The scores of that day's daily.
    Digest(i64),
    Champions(Month),
    /// That round of a tournament has begun.
    Round(Key, u8),
    TournamentOver(Key),
    /// A game in a thread has ended.
    Result(Key),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trophy {
    pub server: ServerId,
    pub holder: Person,
    pub title: Title,
    pub won: Time,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Title {
    Month {
        month: Month,
        wins: u32,
    },
    /// By its name.
    Tournament(String),
}

impl News {
    pub(crate) fn due(self, now: Time) -> Time {
        match self {
            Self::Digest(day) => Time(day.saturating_mul(DAY)) + DAY + DIGEST_WAITS,
            _ => now,
        }
    }
}
