//! Who the players are, and what they prefer.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use strum::{Display, EnumString, VariantArray};

use crate::base::{Identity, Language, PlayerKey, ServerId, UserId, first_visible};
use crate::engine::Level;
use crate::game::{Thrower, Twists};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub key: PlayerKey,
    pub id: UserId,
    pub name: String,
    pub(crate) username: String,
    /// The person's nicknames, by server id. Each is shown only in its own server.
    pub nicknames: BTreeMap<u64, String>,
    pub preferences: Preferences,
    /// The id of the language that they have chosen.
    pub language: Option<String>,
    pub twists_met: Twists,
    /// They have not yet finished a game that had a winner.
    pub newcomer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Preferences {
    pub throw_button: bool,
    pub pings: bool,
    pub challenges: bool,
    /// Messages describe each position in words, for a screen reader.
    pub words: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Preference {
    Throw,
    Pings,
    Challenges,
    Words,
}

/// Who plays one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Person(Person),
    Computer(Level),
    /// All of a server's members, who vote on each move.
    Crowd,
    /// Someone who has had their data erased.
    Former,
}

impl Person {
    pub fn chosen_language(&self) -> Option<Language> {
        Language::from_id(self.language.as_deref()?)
    }

    /// Returns the language of their private messages: their own choice, or else `usual`. It is set for a
    /// screen reader if they want that.
    pub fn own_language(&self, usual: Language) -> Language {
        self.chosen_language().unwrap_or(usual).spoken_if(self.preferences.words)
    }

    /// Whether they have changed any setting, which is a reason to remember them.
    pub fn has_own_settings(&self) -> bool {
        self.preferences != Preferences::default() || self.language.is_some()
    }

    pub fn name_in(&self, server: Option<ServerId>) -> &str {
        first_visible(self.nickname_in(server), &self.name, &self.username)
    }

    fn nickname_in(&self, server: Option<ServerId>) -> Option<&String> {
        self.nicknames.get(&server?.get())
    }

    /// Whether the stored names are still the ones in `identity`, as seen in `server`.
    pub fn is_called(&self, identity: &Identity, server: Option<ServerId>) -> bool {
        let nickname = identity.nickname.as_ref().filter(|_| server.is_some());
        self.name == identity.name
            && self.username == identity.username
            && self.nickname_in(server) == nickname
    }

    /// Takes the names in `identity`, as seen in `server`.
    pub fn rename(&mut self, identity: &Identity, server: Option<ServerId>) {
        self.name.clone_from(&identity.name);
        self.username.clone_from(&identity.username);
        match (server, &identity.nickname) {
            (Some(server), Some(nickname)) => self.nicknames.insert(server.get(), nickname.clone()),
            (Some(server), None) => self.nicknames.remove(&server.get()),
            (None, _) => None,
        };
    }

    /// Makes a newcomer with the default settings.
    pub fn new(key: PlayerKey, identity: &Identity, server: Option<ServerId>) -> Self {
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

impl Index<Preference> for Preferences {
    type Output = bool;

    fn index(&self, preference: Preference) -> &bool {
        match preference {
            Preference::Throw => &self.throw_button,
            Preference::Pings => &self.pings,
            Preference::Challenges => &self.challenges,
            Preference::Words => &self.words,
        }
    }
}

impl IndexMut<Preference> for Preferences {
    fn index_mut(&mut self, preference: Preference) -> &mut bool {
        match preference {
            Preference::Throw => &mut self.throw_button,
            Preference::Pings => &mut self.pings,
            Preference::Challenges => &mut self.challenges,
            Preference::Words => &mut self.words,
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

    pub fn player(&self) -> Option<PlayerKey> {
        self.person().map(|person| person.key)
    }
}
