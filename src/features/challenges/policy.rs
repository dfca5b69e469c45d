//! A challenge, its terms, and the limits on making one.

use std::time::Duration;

use sqlx_macros::FromRow;
use strum::{Display, EnumString};

use crate::base::{Allowance, Downtime, GameNumber, Key, MessageId, Refusal, UserId, Venue};
use crate::engine::Level;
use crate::features::people::{Person, Seat};
use crate::features::play::{FIRST_TO, Stakes};
use crate::features::servers::{GameOptions, ServerConfig};
use crate::game::{Clock, DAY, HOUR, Seed, Terms, Time};

pub const MOST_OPEN_CHALLENGES: usize = 5;
/// How many people one person may block. Their list has a button for each.
pub const MOST_BLOCKS: usize = 20;
/// The flood limit on making challenges.
pub const CHALLENGES: Allowance = Allowance { name: "challenges", at_once: 6, every: Duration::from_mins(2) };
/// A challenge stays open for long enough to reach someone who misses a day or two.
pub const CHALLENGE_LIFETIME: i64 = 3 * DAY;
/// Whoever wants a ping when somebody looks for a game gets at most one in this time.
pub const ALERT_EVERY: i64 = 4 * HOUR;

#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct Challenge {
    pub key: Key,
    /// This is always a person, unless they have been erased, which also closes the challenge.
    #[sqlx(rename = "challenger_seat")]
    pub challenger: Seat,
    #[sqlx(flatten)]
    pub proposal: Proposal,
    pub seed: Seed,
    #[sqlx(flatten)]
    pub venue: Venue,
    /// The challenge's message, whose id is the salt of the game's dice.
    pub message: Option<MessageId>,
    pub open: bool,
    /// Why the challenge was closed. It is cleared once the challenge's message says so.
    #[sqlx(rename = "untold_fate")]
    pub untold_reason: Option<CloseReason>,
    pub expires_at: Time,
    /// The bot's total downtime when the challenge was made. Any later downtime extends the challenge.
    pub downtime_seen: i64,
}

/// What a challenger asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    /// `None` lets anyone accept, unless `together` is set.
    pub opponent: Option<Seat>,
    pub together: bool,
    pub terms: Terms,
    pub clock: Clock,
    pub rated: bool,
    pub rematch_of: Option<GameNumber>,
    /// Quick game made the challenge, so it is open to the whole server and not only to its channel.
    pub quick: bool,
    /// It is for a match, to this many wins.
    pub first_to: Option<u8>,
    /// The game takes up this finished one, at its real choice of this index.
    pub takes_up: Option<(Key, u32)>,
}

/// Why a challenge was closed without a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum CloseReason {
    Declined,
    Cancelled,
    Replaced,
    Expired,
    /// It was open in a backup that has been restored, so its dice may have been used since.
    Restored,
}

impl Proposal {
    /// A challenge that anyone may accept.
    pub fn new(config: &ServerConfig, options: GameOptions) -> Result<Self, Refusal> {
        let (terms, clock) = config.game_for(options)?;
        let checked = |wins| {
            u8::try_from(wins)
                .ok()
                .filter(|wins| FIRST_TO.contains(wins))
                .ok_or_else(|| refusal!("match-length", fewest = *FIRST_TO.start(), most = *FIRST_TO.end()))
        };
        Ok(Self {
            opponent: None,
            together: false,
            terms,
            clock,
            rated: options.is_rated(),
            rematch_of: None,
            quick: false,
            first_to: options.first_to.map(checked).transpose()?,
            takes_up: None,
        })
    }

    pub fn invited(&self) -> Option<&Person> {
        self.opponent.as_ref()?.person()
    }

    pub fn level(&self) -> Option<Level> {
        self.opponent.as_ref()?.level()
    }

    /// Returns what the game would count for, given that the two players have begun `games_today` games in
    /// the last day.
    pub fn stakes(&self, games_today: u32) -> Stakes {
        match self.takes_up {
            _ if self.together => Stakes::Together,
            Some(_) => Stakes::Practice,
            None => Stakes::of(self.rated, self.terms, games_today),
        }
    }

    /// Whether the challenge `open` offers the same game as this proposal. `can_be_rated` says whether the
    /// user's channel allows rated games.
    pub fn is_met_by(&self, open: &Self, can_be_rated: bool) -> bool {
        let rated = can_be_rated && self.stakes(0) == Stakes::Rated;
        (open.terms, open.clock, open.rated, open.first_to) == (self.terms, self.clock, rated, self.first_to)
    }

    pub const fn is_for_anyone(&self) -> bool {
        self.opponent.is_none() && !self.together
    }

    /// Whether the challenger starts the game alone: against the computer, or with both sides on one phone.
    pub fn is_solo(&self) -> bool {
        self.together || self.level().is_some()
    }
}

impl Challenge {
    /// Returns when the challenge expires. An open challenge is extended by any downtime since it was made.
    pub fn expiry(&self, downtime: Downtime) -> Time {
        let made = self.expires_at + -CHALLENGE_LIFETIME;
        self.expires_at + if self.open { downtime.owed_to(self.downtime_seen, made) } else { 0 }
    }

    pub fn is_by(&self, user: UserId) -> bool {
        self.challenger.user() == Some(user)
    }

    /// Whether this challenge replaces an `older` one by the same challenger.
    pub fn replaces(&self, older: &Self) -> bool {
        let whom = |proposal: &Proposal| (proposal.invited().map(|it| it.key), proposal.is_solo());
        whom(&self.proposal) == whom(&older.proposal) && self.venue.channel == older.venue.channel
    }

    /// Whether either party has had their data erased.
    pub fn is_orphaned(&self) -> bool {
        self.challenger == Seat::Former || self.proposal.opponent == Some(Seat::Former)
    }
}
