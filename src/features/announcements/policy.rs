//! The kinds of announcement, and when each is due.

use crate::base::{Key, Month};
use crate::game::{DAY, MINUTE, Time};

/// The digest waits this long after midnight, so that a daily begun just before can be finished.
const DIGEST_WAITS: i64 = 5 * MINUTE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcement {
    /// The scores of one day's daily. Days are counted from 1970.
    Digest(i64),
    Champions(Month),
    /// This round of the tournament has begun.
    Round(Key, u8),
    TournamentOver(Key),
    /// A game in a thread has ended.
    GameOver(Key),
}

impl Announcement {
    pub fn due(self, now: Time) -> Time {
        match self {
            Self::Digest(day) => Time(day.saturating_mul(DAY)) + DAY + DIGEST_WAITS,
            _ => now,
        }
    }
}
