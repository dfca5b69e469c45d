//! Invitations to play.

use super::ids::{GameNumber, Key, MessageId, UserId};
use super::people::{Person, Seat};
use super::venue::Venue;
use crate::engine::Level;
use crate::game::{Clock, DAY, HOUR, Seed, Terms, Time};
use crate::honours::Stakes;

pub(crate) const MOST_OPEN_CHALLENGES: usize = 5;
pub(crate) const MOST_OPEN_GAMES: u32 = 25;
/// How long a challenge stays open, in seconds.
pub(crate) const CHALLENGE_LIFETIME: i64 = DAY;
/// Whoever wants a ping when somebody looks for a game gets at most one in this time.
pub(crate) const ALERT_EVERY: i64 = 4 * HOUR;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    pub key: Key,
    /// A person; a former one only once the challenge is closed.
    pub challenger: Seat,
    pub proposal: Proposal,
    pub seed: Seed,
    pub venue: Venue,
    /// Its id is the salt of the game's dice.
    pub message: Option<MessageId>,
    pub open: bool,
    /// Why it was closed, until its message says so.
    pub untold_fate: Option<Fate>,
    pub expires: Time,
    /// The total downtime when it was made. Any since then is added to its day.
    pub downtime_seen: i64,
}

/// What a challenger asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Proposal {
    /// With none, anyone may accept, unless the challenger is to play both sides.
    pub opponent: Option<Seat>,
    pub together: bool,
    pub terms: Terms,
    pub clock: Clock,
    pub rated: bool,
    pub rematch_of: Option<GameNumber>,
    /// It was made by Quick game, and so is for the whole server and not only its channel.
    pub quick: bool,
}

/// How a challenge came to no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Declined,
    Cancelled,
    Replaced,
    Expired,
}

impl Fate {
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Declined => "declined",
            Self::Cancelled => "cancelled",
            Self::Replaced => "replaced",
            Self::Expired => "expired",
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        [Self::Declined, Self::Cancelled, Self::Replaced, Self::Expired]
            .into_iter()
            .find(|fate| fate.id() == id)
    }
}

impl Proposal {
    pub(crate) fn invited(&self) -> Option<&Person> {
        self.opponent.as_ref()?.person()
    }

    pub(crate) fn level(&self) -> Option<Level> {
        self.opponent.as_ref()?.level()
    }

    /// What the game would count for, if the two have begun `games_today` in the last day.
    pub(crate) fn stakes(&self, games_today: u32) -> Stakes {
        if self.together { Stakes::Together } else { Stakes::of(self.rated, self.terms, games_today) }
    }

    /// Whether an `open` challenge is for the game that this would be, where it can be rated or not.
    pub(crate) fn is_met_by(&self, open: &Self, can_be_rated: bool) -> bool {
        let rated = can_be_rated && self.stakes(0) == Stakes::Rated;
        (open.terms, open.clock, open.rated) == (self.terms, self.clock, rated)
    }

    pub(crate) const fn is_for_anyone(&self) -> bool {
        self.opponent.is_none() && !self.together
    }

    /// Whether the challenger starts it, with nobody to wait for.
    pub(crate) fn is_solo(&self) -> bool {
        self.together || self.level().is_some()
    }
}

impl Challenge {
    pub(crate) fn is_by(&self, user: UserId) -> bool {
        self.challenger.user() == Some(user)
    }

    /// Whether this takes the place of the same challenger's `older` one.
    pub(crate) fn replaces(&self, older: &Self) -> bool {
        let whom = |proposal: &Proposal| (proposal.invited().map(|it| it.key), proposal.is_solo());
        whom(&self.proposal) == whom(&older.proposal) && self.venue.channel == older.venue.channel
    }

    /// Whether either party has had their data erased.
    pub(crate) fn is_orphaned(&self) -> bool {
        self.challenger == Seat::Former || self.proposal.opponent == Some(Seat::Former)
    }
}
