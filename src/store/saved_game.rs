//! A game together with who plays it, where, and what it is waiting for.

use super::{ChannelId, GameNumber, Key, MessageId, Person, ServerId, UserId};
use crate::engine::Level;
use crate::game::{Alarm, Clock, Game, Patience, Phase, Record, Reminded, Thrower, Time, Wait};
use crate::honours::{Facts, Stakes};
use crate::rules::{BySide, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub number: GameNumber,
    pub key: Key,
    /// Goes up with every throw, move and ending that is saved.
    pub revision: u32,
    pub game: Game,
    pub seats: BySide<Seat>,
    pub clock: Clock,
    /// What the challenge asked for, which a rematch asks again.
    pub asked_rated: bool,
    pub stakes: Stakes,
    pub venue: Venue,
    /// The one board in the venue's channel.
    pub board: Option<MessageId>,
    pub wait: Wait,
    /// Who has offered to call the game off.
    pub call_off_by: Option<Side>,
    pub ended: Option<Time>,
    pub analysed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Person(Person),
    Computer(Level),
    /// Someone who has had their data erased.
    Former,
}

/// A channel, and what the bot may do in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Venue {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// Discord's locale for the server; outside one, the user's.
    pub locale: String,
    /// False where only a user has installed the app.
    pub has_bot: bool,
    /// The bot can write here without being asked.
    pub can_post: bool,
    pub can_attach: bool,
}

impl Venue {
    /// The server whose ratings, leaderboards and settings apply here.
    pub fn home_server(&self) -> Option<ServerId> {
        self.server.filter(|_| self.has_bot)
    }

    /// Where the bot cannot post there is no clock, and a loser could simply walk away.
    pub fn can_be_rated(&self) -> bool {
        self.home_server().is_some() && self.can_post
    }
}

impl Seat {
    pub const fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            _ => None,
        }
    }

    pub const fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            _ => None,
        }
    }

    pub const fn thrower(&self) -> Thrower {
        match self.person() {
            Some(person) if person.preferences.throw_button => Thrower::Player,
            Some(_) => Thrower::BotUntilTheFinish,
            None => Thrower::Bot,
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.person().map(|person| person.id)
    }
}

impl SavedGame {
    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side].user() == Some(user))
    }

    pub fn people(&self) -> impl Iterator<Item = (Side, &Person)> {
        Side::BOTH.into_iter().filter_map(|side| Some((side, self.seats[side].person()?)))
    }

    /// The computer's level, if it plays in this game.
    pub fn level(&self) -> Option<Level> {
        self.seats.x.level().or(self.seats.o.level())
    }

    pub fn is_waiting_for(&self, user: UserId) -> bool {
        self.game.mover().is_some_and(|side| self.seats[side].user() == Some(user))
    }

    /// Whether the throw that is due is one at the finish, which either player may make.
    pub fn anyone_may_throw(&self) -> bool {
        matches!(self.game.phase(), Phase::Throwing(_)) && self.game.is_finishing()
    }

    pub fn patience(&self) -> Patience {
        if self.level().is_some() || !self.venue.can_post || self.wait.reminded == Reminded::Unseen {
            Patience::Untimed
        } else if self.anyone_may_throw() {
            Patience::ThrowsOn
        } else {
            Patience::Timed(self.clock)
        }
    }

    pub fn next_alarm(&self) -> (Time, Alarm) {
        self.wait.next_alarm(self.patience())
    }

    /// What `side` did, once the game has a winner.
    pub fn facts(&self, side: Side) -> Option<Facts> {
        Facts::of(&self.game, side, self.level(), self.ended?)
    }

    pub fn record(&self) -> Option<Record> {
        let players = BySide::from_fn(|side| match &self.seats[side] {
            Seat::Person(person) => person.id.to_string(),
            Seat::Computer(level) => format!("cpu:{level}"),
            Seat::Former => "former".into(),
        });
        Record::of(&self.game, players)
    }
}
