//! Scores, ratings and a server's leaderboards.

use sqlx_macros::FromRow;
use strum::{Display, EnumString, VariantArray};

use super::rating::{PROVISIONAL_GAMES, Rating};
use crate::base::{Month, Page, ServerId};
use crate::features::people::Person;
use crate::game::{DAY, Time};

/// The board of ratings leaves out whoever has finished no rated game in this many days.
pub const IDLE_DAYS: i64 = 90;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRow)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
}

/// A player's rating in one server, and the rated games behind it.
#[derive(Clone, Copy, Debug, PartialEq, FromRow)]
pub struct ServerRating {
    #[sqlx(flatten)]
    pub rating: Rating,
    #[sqlx(flatten)]
    pub score: Score,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ranking {
    #[default]
    Rating,
    Wins,
    Month,
    Medals,
    Computer,
    /// The daily puzzles solved this month.
    Daily,
    /// The hall of fame, which lists titles instead of ranking scores.
    Champions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreChange {
    To(i64),
    Add(i64),
}

/// One of a server's leaderboards, as it stands at `now`.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub server: ServerId,
    pub ranking: Ranking,
    /// Only a monthly ranking looks at this.
    pub month: Month,
    pub now: Time,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub page: Page,
    pub rows: Vec<Ranked>,
}

#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct Ranked {
    /// One more than the number of players with a higher score.
    #[sqlx(skip)]
    pub rank: u32,
    pub person: Person,
    pub score: i64,
    #[sqlx(flatten)]
    pub rated: Score,
}

impl Default for ServerRating {
    fn default() -> Self {
        Self { rating: Rating::NEWCOMER, score: Score::default() }
    }
}

impl Score {
    pub const fn games(self) -> u32 {
        self.wins + self.losses
    }

    /// Whether a rating that rests on these games is still provisional.
    pub const fn is_provisional(self) -> bool {
        self.games() < PROVISIONAL_GAMES
    }

    pub fn after(self, won: bool) -> Self {
        Self { wins: self.wins + u32::from(won), losses: self.losses + u32::from(!won) }
    }
}

impl ServerRating {
    /// Takes back a game that changed the rating by `gain`. The deviation and volatility are not restored.
    pub fn without(self, gain: f64, won: bool) -> Self {
        let Score { wins, losses } = self.score;
        Self {
            rating: Rating { value: self.rating.value - gain, ..self.rating },
            score: Score {
                wins: wins.saturating_sub(won.into()),
                losses: losses.saturating_sub((!won).into()),
            },
        }
    }
}

impl Table {
    /// The table lists those who have played since then.
    pub fn listing_since(self) -> Time {
        if self.ranking == Ranking::Rating { self.now + -IDLE_DAYS * DAY } else { Time(i64::MIN) }
    }
}

impl Ranking {
    pub const fn is_monthly(self) -> bool {
        matches!(self, Self::Month | Self::Daily)
    }
}
