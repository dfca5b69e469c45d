//! A tournament as it stands, and who may come and go.

use super::plan::{Format, Plan};
use crate::domain::ids::{GameNumber, Key, MessageId, PlayerKey, UserId};
use crate::domain::people::{Person, Seat};
use crate::domain::refusal::Refusal;
use crate::domain::venue::{Threads, Venue};
use crate::game::{DAY, Seed, Time};

pub(crate) const FEWEST_ENTRANTS: usize = 3;
pub(crate) const MOST_ENTRANTS: usize = 64;
/// Of one server, that are open or running.
pub(crate) const MOST_TOURNAMENTS: usize = 5;
/// After so many in a row with too few players, a weekly tournament stops, so that it is not noise for ever.
const MOST_EMPTY_WEEKS: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tournament {
    pub key: Key,
    pub plan: Plan,
    pub venue: Venue,
    pub threads: Threads,
    pub starts: Time,
    /// How many before it in a row had too few players.
    pub empty_weeks: u8,
    pub stage: Stage,
    /// How many rounds it is to have, once it has begun.
    pub last_round: u8,
    pub round_ends: Time,
    /// The total downtime that `round_ends` allows for.
    pub downtime_seen: i64,
    pub champion: Option<PlayerKey>,
    pub notice: Option<MessageId>,
    /// Goes up whenever the notice should say something new.
    pub edition: u32,
    /// In the order of joining or, in a knockout that has begun, of seeding.
    pub entrants: Vec<Entrant>,
    /// Round by round, and in a knockout from the top of the bracket down.
    pub pairings: Vec<Pairing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Open,
    Running,
    Finished,
    TooFew,
    /// No game of a round could be started, since the channel was closed to the bot.
    Stranded,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entrant {
    pub player: PlayerKey,
    pub seat: Seat,
    pub presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    In,
    Left,
    /// They lost a game on time without ever having played in it.
    Absent,
    /// Barred or erased, and so no champion.
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
    /// That of its game.
    pub key: Key,
    /// Counted from 1.
    pub round: u8,
    /// With one, it is a bye.
    pub players: [Option<PlayerKey>; 2],
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// The game begins once the seal of these dice has been posted.
    Unsealed(Seed),
    Playing(GameNumber),
    Played(GameNumber, Option<PlayerKey>),
    /// With whoever has the point all the same.
    Unplayed(Option<PlayerKey>),
}

impl Stage {
    pub(crate) const ALL: [Self; 6] =
        [Self::Open, Self::Running, Self::Finished, Self::TooFew, Self::Stranded, Self::Cancelled];

    pub(crate) const fn id(self) -> &'static str {
        ["open", "running", "finished", "too-few", "stranded", "cancelled"][self as usize]
    }

    pub(crate) const fn is_over(self) -> bool {
        !matches!(self, Self::Open | Self::Running)
    }
}

impl Presence {
    pub(crate) const ALL: [Self; 4] = [Self::In, Self::Left, Self::Absent, Self::Removed];

    pub(crate) const fn id(self) -> &'static str {
        ["in", "left", "absent", "removed"][self as usize]
    }
}

impl Pairing {
    pub(crate) const fn winner(&self) -> Option<PlayerKey> {
        match self.progress {
            Progress::Played(_, winner) | Progress::Unplayed(winner) => winner,
            Progress::Unsealed(_) | Progress::Playing(_) => None,
        }
    }

    pub(crate) const fn is_settled(&self) -> bool {
        matches!(self.progress, Progress::Played(..) | Progress::Unplayed(_))
    }

    pub(crate) fn has(&self, player: PlayerKey) -> bool {
        self.players.contains(&Some(player))
    }

    pub(crate) fn opponent_of(&self, player: PlayerKey) -> Option<PlayerKey> {
        self.players.into_iter().flatten().find(|&other| other != player).filter(|_| self.has(player))
    }

    pub(crate) fn bye(&self) -> Option<PlayerKey> {
        self.players[0].xor(self.players[1])
    }
}

impl Tournament {
    pub(crate) fn new(key: Key, plan: Plan, venue: Venue, threads: Threads, starts: Time) -> Self {
        Self {
            key,
            plan,
            venue,
            threads,
            starts,
            empty_weeks: 0,
            stage: Stage::Open,
            last_round: 0,
            round_ends: Time::default(),
            downtime_seen: 0,
            champion: None,
            notice: None,
            edition: 0,
            entrants: Vec::new(),
            pairings: Vec::new(),
        }
    }

    /// The one that follows a weekly tournament which has just begun, or has had too few players to.
    pub(crate) fn next_week(&self, key: Key, now: Time) -> Option<Self> {
        const WEEK: i64 = 7 * DAY;
        let empty_weeks = if self.stage == Stage::TooFew { self.empty_weeks + 1 } else { 0 };
        let starts = self.starts + WEEK * ((now - self.starts).max(0) / WEEK + 1);
        let next = Self::new(key, self.plan.clone(), self.venue.clone(), self.threads, starts);
        (self.plan.weekly && empty_weeks < MOST_EMPTY_WEEKS).then_some(Self { empty_weeks, ..next })
    }

    /// The latest that has begun; 0 before the first.
    pub(crate) fn round(&self) -> u8 {
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }

    pub(crate) fn pairings_of(&self, round: u8) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(move |pairing| pairing.round == round)
    }

    pub(crate) fn entrant(&self, player: PlayerKey) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.player == player)
    }

    pub(crate) fn entrant_who_is(&self, user: UserId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.seat.user() == Some(user))
    }

    pub(crate) fn is_in(&self, player: PlayerKey) -> bool {
        self.entrant(player).is_some_and(|entrant| entrant.presence == Presence::In)
    }

    /// Whether somebody could still come back, at least.
    pub(crate) fn has_rounds_to_join(&self) -> bool {
        self.stage == Stage::Open
            || (self.stage == Stage::Running
                && self.plan.format == Format::Swiss
                && self.round() < self.last_round)
    }

    pub(crate) fn join(&mut self, person: Person) -> Result<(), Refusal> {
        // A newcomer has to be able to play half of the rounds.
        let is_too_late_for_a_newcomer = 2 * self.round() > self.last_round;
        let (has_rounds, is_full) = (self.has_rounds_to_join(), self.entrants.len() >= MOST_ENTRANTS);
        match self.entrants.iter_mut().find(|entrant| entrant.player == person.key) {
            _ if self.stage.is_over() => return Err(Refusal::TournamentOver),
            Some(entrant) if entrant.presence == Presence::In => return Err(Refusal::AlreadyEntered),
            Some(entrant) if has_rounds => entrant.presence = Presence::In,
            None if has_rounds && !is_too_late_for_a_newcomer => {
                if is_full {
                    return Err(Refusal::TournamentFull);
                }
                self.entrants.push(Entrant {
                    player: person.key,
                    seat: Seat::Person(person),
                    presence: Presence::In,
                });
            }
            _ => return Err(Refusal::EntryClosed),
        }
        Ok(())
    }

    /// Whoever has yet to be paired is gone without a trace. Others are paired no more, and their results stay.
    pub(crate) fn withdraw(&mut self, player: PlayerKey, presence: Presence) {
        let has_a_place = self.plan.format == Format::Knockout && self.stage != Stage::Open;
        if !has_a_place && !self.pairings.iter().any(|pairing| pairing.has(player)) {
            self.entrants.retain(|entrant| entrant.player != player);
        }
        let is_theirs =
            |entrant: &&mut Entrant| entrant.player == player && entrant.presence != Presence::Removed;
        if let Some(entrant) = self.entrants.iter_mut().find(is_theirs) {
            entrant.presence = presence;
        }
    }
}
