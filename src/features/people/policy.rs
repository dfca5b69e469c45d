//! Who the players are, and what they prefer.

use std::collections::BTreeMap;

use super::ids::{PlayerKey, ServerId, UserId};
use super::typed::is_visible;
use crate::engine::Level;
use crate::game::{Thrower, Twists};

/// Someone as Discord describes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub id: UserId,
    /// The name that they go by on all of Discord.
    pub name: String,
    pub username: String,
    /// Their nickname in the server where they were seen.
    pub nickname: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub key: PlayerKey,
    pub id: UserId,
    pub(crate) name: String,
    pub(crate) username: String,
    /// By server id. Each is shown only in its own server.
    pub(crate) nicknames: BTreeMap<u64, String>,
    pub preferences: Preferences,
    /// The id of the one that they have chosen.
    pub(crate) language: Option<String>,
    pub(crate) twists_met: Twists,
    /// They have yet to see a game through to a winner.
    pub(crate) newcomer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Preferences {
    pub throw_button: bool,
    pub(crate) pings: bool,
    pub(crate) challenges: bool,
    /// Positions are told in the message, for a screen reader.
    pub(crate) words: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preference {
    ThrowButton,
    Pings,
    Challenges,
    Words,
}

/// Who plays one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Person(Person),
    Computer(Level),
    /// Someone who has had their data erased.
    Former,
}

impl Identity {
    pub(crate) fn shown_name(&self) -> &str {
        first_visible(self.nickname.as_ref(), &self.name, &self.username)
    }
}

fn first_visible<'a>(nickname: Option<&'a String>, name: &'a String, username: &'a str) -> &'a str {
    nickname.into_iter().chain([name]).find(|name| is_visible(name)).map_or(username, |name| name)
}

impl Person {
    pub(crate) fn name_in(&self, server: Option<ServerId>) -> &str {
        first_visible(self.nickname_in(server), &self.name, &self.username)
    }

    fn nickname_in(&self, server: Option<ServerId>) -> Option<&String> {
        self.nicknames.get(&server?.get())
    }

    /// Whether the stored names are still the ones in `identity`, as seen in `server`.
    pub(crate) fn is_called(&self, identity: &Identity, server: Option<ServerId>) -> bool {
        let nickname = identity.nickname.as_ref().filter(|_| server.is_some());
        self.name == identity.name
            && self.username == identity.username
            && self.nickname_in(server) == nickname
    }

    /// Takes the names in `identity`, as seen in `server`.
    pub(crate) fn rename(&mut self, identity: &Identity, server: Option<ServerId>) {
        self.name.clone_from(&identity.name);
        self.username.clone_from(&identity.username);
        match (server, &identity.nickname) {
            (Some(server), Some(nickname)) => self.nicknames.insert(server.get(), nickname.clone()),
            (Some(server), None) => self.nicknames.remove(&server.get()),
            (None, _) => None,
        };
    }

    /// Someone of whom nothing but `identity` is known yet.
    pub(crate) fn new(key: PlayerKey, identity: &Identity, server: Option<ServerId>) -> Self {
        let mut person = Self {
            key,
            id: identity.id,
            name: String::new(),
            username: String::new(),
            nicknames: BTreeMap::new(),
            preferences: Preferences::default(),
            language: None,
            twists_met: Twists::default(),
            newcomer: true,
        };
        person.rename(identity, server);
        person
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self { throw_button: false, pings: true, challenges: true, words: false }
    }
}

impl Preferences {
    pub(crate) const fn get(self, preference: Preference) -> bool {
        match preference {
            Preference::ThrowButton => self.throw_button,
            Preference::Pings => self.pings,
            Preference::Challenges => self.challenges,
            Preference::Words => self.words,
        }
    }
}

impl Preference {
    pub(crate) const ALL: [Self; 4] = [Self::ThrowButton, Self::Pings, Self::Challenges, Self::Words];

    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::ThrowButton => "throw",
            Self::Pings => "pings",
            Self::Challenges => "challenges",
            Self::Words => "words",
        }
    }
}

impl Seat {
    pub const fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            _ => None,
        }
    }

    pub(crate) const fn level(&self) -> Option<Level> {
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

    pub(crate) fn player(&self) -> Option<PlayerKey> {
        self.person().map(|person| person.key)
    }
}
