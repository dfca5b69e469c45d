//! The state of a tournament, and the rules for joining and leaving it.

use sqlx_macros::FromRow;
use strum::{Display, EnumString};

use super::plan::{Format, Plan};
use super::series::SeriesStop;
use crate::base::{ChannelId, Key, MessageId, PlayerKey, Refusal, Threads, UserId, Venue};
use crate::features::people::{Person, Seat};
use crate::game::{Seed, Time};

pub const MOST_ENTRANTS: usize = 64;
/// How many open or running tournaments one server may have.
pub const MOST_TOURNAMENTS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct Tournament {
    pub key: Key,
    #[sqlx(flatten)]
    pub plan: Plan,
    #[sqlx(flatten)]
    pub venue: Venue,
    /// The parent channel, if the venue is a thread.
    pub thread_of: Option<ChannelId>,
    pub threads: Threads,
    pub starts_at: Time,
    /// The key and the start of the first tournament in its series, which may be itself.
    pub series: Key,
    pub series_began: Time,
    /// How many in a row before this one had too few players.
    pub empty_runs: u8,
    pub series_stop: Option<SeriesStop>,
    pub stage: Stage,
    /// A manager has ended it early.
    pub is_cut_short: bool,
    /// It is a Swiss that was decided under schema 6 or earlier, by a tie-break that cannot be worked out
    /// again. So its champion stays, for as long as nobody has more points.
    pub keeps_its_tie_break: bool,
    /// The number of rounds, which is set when the tournament begins.
    pub last_round: u8,
    pub round_ends: Time,
    /// The total downtime for which `round_ends` has already been extended.
    pub downtime_seen: i64,
    pub notice: Option<MessageId>,
    /// Goes up whenever the notice should say something new.
    pub edition: u32,
    /// In the order of joining or, in a knockout that has begun, of seeding.
    #[sqlx(skip)]
    pub entrants: Vec<Entrant>,
    /// Round by round, and in a knockout from the top of the bracket down.
    #[sqlx(skip)]
    pub pairings: Vec<Pairing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    Open,
    Running,
    Finished,
    TooFew,
    /// No game of a round could be started, since the channel was closed to the bot.
    Stranded,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct Entrant {
    pub player: PlayerKey,
    pub seat: Seat,
    pub presence: Presence,
    pub is_champion: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Presence {
    In,
    Left,
    /// They lost a game on time: in an arena, or without ever having played in it.
    Absent,
    /// They were barred or erased, and so cannot be champion.
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// The key that this pairing's game has, or will have.
    pub key: Key,
    /// Counted from 1.
    pub round: u8,
    /// A pairing with only one player is a bye.
    pub players: [Option<PlayerKey>; 2],
    pub state: PairingState,
    /// Those of its players who have made a move in the game.
    pub movers: [Option<PlayerKey>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairingState {
    /// The game begins once the seal of these dice has been posted.
    Unsealed(Seed),
    Playing,
    /// With the winner, unless the game had none or has been voided.
    Played(Option<PlayerKey>),
    /// The bot finished the game at the deadline.
    PlayedOut(Option<PlayerKey>),
    /// The tournament was ended first.
    Dropped,
    /// No game was played, or a bar has ended it. In a bye or a walkover, this player gets the point.
    Unplayed(Option<PlayerKey>),
}

impl Stage {
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Open | Self::Running)
    }
}

impl Pairing {
    pub const fn winner(&self) -> Option<PlayerKey> {
        match self.state {
            PairingState::Played(winner)
            | PairingState::PlayedOut(winner)
            | PairingState::Unplayed(winner) => winner,
            PairingState::Unsealed(_) | PairingState::Playing | PairingState::Dropped => None,
        }
    }

    /// The winner, unless the bot won the game for someone who never moved in it.
    pub fn deserved_winner(&self) -> Option<PlayerKey> {
        let is_played_out = matches!(self.state, PairingState::PlayedOut(_));
        self.winner().filter(|&winner| !is_played_out || self.movers.contains(&Some(winner)))
    }

    pub const fn is_settled(&self) -> bool {
        !matches!(self.state, PairingState::Unsealed(_) | PairingState::Playing)
    }

    pub const fn has_been_played(&self) -> bool {
        matches!(self.state, PairingState::Played(_) | PairingState::PlayedOut(_))
    }

    pub fn has(&self, player: PlayerKey) -> bool {
        self.players.contains(&Some(player))
    }

    pub fn opponent_of(&self, player: PlayerKey) -> Option<PlayerKey> {
        self.players.into_iter().flatten().find(|&other| other != player).filter(|_| self.has(player))
    }

    pub fn bye(&self) -> Option<PlayerKey> {
        self.players[0].xor(self.players[1])
    }
}

impl Tournament {
    pub fn new(key: Key, plan: Plan, venue: Venue, threads: Threads, starts_at: Time) -> Self {
        Self {
            key,
            plan,
            venue,
            thread_of: None,
            threads,
            starts_at,
            series: key,
            series_began: starts_at,
            empty_runs: 0,
            series_stop: None,
            stage: Stage::Open,
            is_cut_short: false,
            keeps_its_tie_break: false,
            last_round: 0,
            round_ends: Time::default(),
            downtime_seen: 0,
            notice: None,
            edition: 0,
            entrants: Vec::new(),
            pairings: Vec::new(),
        }
    }

    pub fn champions(&self) -> Vec<PlayerKey> {
        self.entrants.iter().filter(|entrant| entrant.is_champion).map(|entrant| entrant.player).collect()
    }

    /// The number of rounds: once it has begun the real one, and until then the one for its entrants so far.
    pub fn rounds_expected(&self) -> u8 {
        let for_its_entrants =
            || self.plan.rounds_for(self.entrants.len().max(self.plan.format.fewest_entrants()));
        if self.stage == Stage::Open {
            self.plan.rounds.unwrap_or_else(for_its_entrants)
        } else {
            self.last_round
        }
    }

    /// Returns the latest round that has begun, or 0 before the first.
    pub fn round(&self) -> u8 {
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }

    pub fn pairings_of(&self, round: u8) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(move |pairing| pairing.round == round)
    }

    pub fn entrant(&self, player: PlayerKey) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.player == player)
    }

    pub fn entrant_who_is(&self, user: UserId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.seat.user() == Some(user))
    }

    pub fn is_in(&self, player: PlayerKey) -> bool {
        self.entrant(player).is_some_and(|entrant| entrant.presence == Presence::In)
    }

    /// Whether a player who left could still rejoin. A newcomer may be refused sooner.
    pub fn has_rounds_to_join(&self) -> bool {
        self.stage == Stage::Open
            || self.is_a_running_arena()
            || (self.stage == Stage::Running
                && self.plan.format == Format::Swiss
                && self.round() < self.last_round)
    }

    pub fn join(&mut self, person: Person) -> Result<(), Refusal> {
        // A newcomer has to be able to play half of the rounds.
        let is_too_late_for_a_newcomer = 2 * self.round() > self.last_round && !self.is_a_running_arena();
        let (has_rounds, is_full) = (self.has_rounds_to_join(), self.entrants.len() >= MOST_ENTRANTS);
        match self.entrants.iter_mut().find(|entrant| entrant.player == person.key) {
            _ if self.stage.is_over() => return Err(refusal!("tournament-over")),
            Some(entrant) if entrant.presence == Presence::In => return Err(refusal!("already-entered")),
            Some(entrant) if has_rounds => entrant.presence = Presence::In,
            None if has_rounds && !is_too_late_for_a_newcomer => {
                if is_full {
                    return Err(refusal!("tournament-full", most = MOST_ENTRANTS));
                }
                self.entrants.push(Entrant {
                    player: person.key,
                    seat: Seat::Person(person),
                    presence: Presence::In,
                    is_champion: false,
                });
            }
            _ => return Err(refusal!("entry-closed")),
        }
        Ok(())
    }

    /// Withdraws a player. One who has never been paired is dropped from the entry list, except in a knockout
    /// that has begun. Any other keeps their results, but is not paired again.
    pub fn withdraw(&mut self, player: PlayerKey, presence: Presence) {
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
