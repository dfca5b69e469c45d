//! How long a vote lasts, and how it is counted.

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use sqlx_macros::FromRow;
use strum::{Display, EnumString, VariantArray};

use crate::base::{Downtime, Key, ServerId, StoredChoice};
use crate::engine::{Advice, REAL_MISTAKE};
use crate::game::{DAY, HOUR, MINUTE, Time};
use crate::rules::Choice;

/// The board shows new votes at most this often, in seconds, which keeps its edits within Discord's limits.
const SHOWN_EVERY: i64 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
pub enum VoteLength {
    #[strum(serialize = "30s")]
    HalfMinute,
    #[strum(serialize = "5m")]
    FiveMinutes,
    #[default]
    #[strum(serialize = "1h")]
    Hour,
    #[strum(serialize = "8h")]
    EightHours,
    #[strum(serialize = "1d")]
    Day,
}

#[derive(Clone, Copy, Debug, FromRow)]
pub struct Crowd {
    pub game: Key,
    pub server: ServerId,
    pub vote_length: VoteLength,
    pub shown_at: Time,
    pub last_count: Option<Json<Count>>,
}

/// The votes on the choice that is waiting, once there are any.
#[derive(Clone, Copy, Debug, FromRow)]
pub struct OpenVote {
    pub votes: u32,
    pub opened_at: Time,
    /// The total downtime by then. Any later downtime lengthens the vote.
    pub downtime_seen: i64,
}

/// How a vote went. Each move is the house of its piece.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Count {
    pub choice: StoredChoice,
    pub chosen: u8,
    /// The best move, unless the chosen one was as good.
    pub better: Option<u8>,
    pub votes_for: usize,
    pub votes: usize,
    pub was_by_lot: bool,
}

impl VoteLength {
    const fn seconds(self) -> i64 {
        match self {
            Self::HalfMinute => 30,
            Self::FiveMinutes => 5 * MINUTE,
            Self::Hour => HOUR,
            Self::EightHours => 8 * HOUR,
            Self::Day => DAY,
        }
    }
}

impl Crowd {
    pub fn closes_at(&self, open: OpenVote, downtime: Downtime) -> Time {
        open.opened_at + self.vote_length.seconds() + downtime.owed_to(open.downtime_seen, open.opened_at)
    }

    /// When the board may next show how many have voted.
    pub fn next_showing(&self) -> Time {
        self.shown_at + SHOWN_EVERY
    }
}

/// The houses of the best move, and of any that a review would not call a mistake.
pub fn best_houses(advice: &[Advice]) -> Vec<u8> {
    let is_as_good = |it: &&Advice| advice[0].chance - it.chance < REAL_MISTAKE;
    advice.iter().filter(is_as_good).map(|it| it.mv.from.number()).collect()
}

impl Count {
    /// Returns `None` if there are no `votes`. A tie is drawn by lot.
    pub fn of(choice: Choice, votes: &[u8], best: &[u8], rng: &mut impl Rng) -> Option<Self> {
        let tally = |house: u8| votes.iter().fold(0, |sum, &vote| sum + usize::from(vote == house));
        let mut leaders: Vec<_> = choice.moves().iter().map(|mv| mv.from.number()).collect();
        let most = leaders.iter().map(|&house| tally(house)).max().filter(|&most| most > 0)?;
        leaders.retain(|&house| tally(house) == most);
        let chosen = *leaders.choose(rng)?;
        Some(Self {
            choice: StoredChoice(choice),
            chosen,
            better: best.first().copied().filter(|_| !best.contains(&chosen)),
            votes_for: most,
            votes: votes.len(),
            was_by_lot: leaders.len() > 1,
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::rules::{RuleSet, Side, Throw};

    #[test]
    fn the_most_votes_win_and_a_tie_is_drawn_evenly() {
        let board = "x...x...x.........o...........".parse().unwrap();
        let (choice, mut rng) =
            (Choice::new(RuleSet::Pharaohs, board, Side::X, Throw::Two), StdRng::seed_from_u64(1));
        let mut chosen = |votes: &[u8]| Count::of(choice, votes, &[9], &mut rng).map(|count| count.chosen);
        assert_eq!([chosen(&[]), chosen(&[1, 5, 5])], [None, Some(5)]);
        let lots: Vec<_> = (0..1000).filter_map(|_| chosen(&[1, 1, 5, 9, 9])).collect();
        let firsts = lots.iter().map(|&house| u32::from(house == 1)).sum::<u32>();
        assert!(!lots.contains(&5) && (450..550).contains(&firsts), "{firsts}");
    }
}
