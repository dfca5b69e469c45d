//! Scores, ratings and a server's leaderboards.

use super::people::Person;
use crate::engine::Level;
use crate::honours::{PROVISIONAL_GAMES, Rating};

pub(crate) const PAGE_SIZE: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
}

/// A player's rating in one server, and the rated games behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub rating: Rating,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ranking {
    #[default]
    Rating,
    Wins,
    Month,
    Medals,
    Computer,
    /// The daily puzzles solved this month.
    Daily,
    /// A list of titles, and not a ranking of scores.
    Champions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScoreChange {
    To(i64),
    AtLeast(i64),
    AtMost(i64),
    Add(i64),
}

/// One page of a list: counted from 1, and always one that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Page {
    pub number: u32,
    pub of: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Leaderboard {
    pub page: Page,
    pub rows: Vec<Ranked>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ranked {
    /// One more than the number of players with a higher score.
    pub rank: u32,
    pub person: Person,
    pub score: i64,
    pub rated: Score,
}

impl Default for Standing {
    fn default() -> Self {
        Self { rating: Rating::NEWCOMER, score: Score::default() }
    }
}

impl Score {
    pub(crate) const fn games(self) -> u32 {
        self.wins + self.losses
    }

    /// Whether a rating that rests on these games is still provisional.
    pub(crate) const fn is_provisional(self) -> bool {
        self.games() < PROVISIONAL_GAMES
    }

    pub(super) fn after(self, won: bool) -> Self {
        Self { wins: self.wins + u32::from(won), losses: self.losses + u32::from(!won) }
    }
}

impl Standing {
    /// Without a game that changed the rating by `gain`. How sure the rating is stays as it has become.
    pub(crate) fn without(self, gain: f64, won: bool) -> Self {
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

impl Ranking {
    pub(crate) const ALL: [Self; 7] =
        [Self::Rating, Self::Wins, Self::Month, Self::Medals, Self::Computer, Self::Daily, Self::Champions];

    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Rating => "rating",
            Self::Wins => "wins",
            Self::Month => "month",
            Self::Medals => "medals",
            Self::Computer => "computer",
            Self::Daily => "daily",
            Self::Champions => "champions",
        }
    }

    pub(crate) const fn is_monthly(self) -> bool {
        matches!(self, Self::Month | Self::Daily)
    }

    /// The score on the `computer` board for having beaten `level`.
    pub(crate) const fn strength(level: Level) -> i64 {
        level as i64 + 1
    }
}

impl Page {
    /// The page nearest to `wanted`, in a list of so many items.
    pub(crate) fn nearest(wanted: i64, items: u32, on_a_page: u32) -> Self {
        let of = items.div_ceil(on_a_page).max(1);
        Self { number: wanted.clamp(1, of.into()) as u32, of }
    }
}
