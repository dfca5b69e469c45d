//! A command's options, checked. Discord's client checks them too, but may hold an outdated list.

use crate::chat::call::Handled;
use crate::chat::{Call, Failure, Invocation, User, Value};
use crate::rules::RuleSet;
use crate::store::{ChannelId, GameNumber, Identity};

#[derive(Clone, Copy)]
pub struct Options<'a> {
    call: &'a Call<'a>,
    given: &'a [(String, Value)],
}

impl<'a> Options<'a> {
    pub fn new(call: &'a Call<'a>, invocation: &'a Invocation) -> Self {
        Self { call, given: &invocation.options }
    }

    pub const fn none(call: &'a Call<'a>) -> Self {
        Self { call, given: &[] }
    }

    pub const fn is_empty(self) -> bool {
        self.given.is_empty()
    }

    pub fn integer(self, name: &str) -> Handled<Option<i64>> {
        self.read(name, |value| if let Value::Integer(number) = value { Some(*number) } else { None })
    }

    pub fn switch(self, name: &str) -> Handled<Option<bool>> {
        self.read(name, |value| if let Value::Switch(on) = value { Some(*on) } else { None })
    }

    pub fn user(self, name: &str) -> Handled<Option<&'a User>> {
        self.read(name, |value| if let Value::User(user) = value { Some(user) } else { None })
    }

    pub fn channel(self, name: &str) -> Handled<Option<ChannelId>> {
        self.read(name, |value| if let Value::Channel(channel) = value { Some(*channel) } else { None })
    }

    /// One of a fixed list of values.
    pub fn choice<T>(self, name: &str, parse: impl Fn(&str) -> Option<T>) -> Handled<Option<T>> {
        self.read(name, |value| if let Value::Text(text) = value { parse(text) } else { None })
    }

    pub fn rules(self) -> Handled<Option<RuleSet>> {
        self.choice("rules", |id| id.parse().ok())
    }

    pub async fn rules_or_default(self) -> Handled<RuleSet> {
        let config = self.call.store.config(self.call.venue().home_server()).await?;
        Ok(self.rules()?.or(config.rules).unwrap_or_default())
    }

    pub fn game(self) -> Handled<Option<GameNumber>> {
        let number = |given: i64| {
            u64::try_from(given).map_err(|_| refusal!(self.call, "no-such-game", game = given.to_string()))
        };
        Ok(self.integer("game")?.map(number).transpose()?.map(GameNumber::new))
    }

    /// A person, where a bot would make no sense.
    pub fn person(self, name: &str) -> Handled<Option<&'a Identity>> {
        match self.user(name)? {
            None => Ok(None),
            Some(User::Member(identity) | User::Outsider(identity)) => Ok(Some(identity)),
            Some(User::ThisBot | User::OtherBot) => Err(refusal!(self.call, "not-a-person")),
        }
    }

    /// Whom the command is about: the `user` named, or else the caller.
    pub fn subject(self) -> Handled<&'a Identity> {
        Ok(self.person("user")?.unwrap_or(&self.call.request.user))
    }

    fn read<T>(self, name: &str, convert: impl Fn(&'a Value) -> Option<T>) -> Result<Option<T>, Failure> {
        let given = self.given.iter().find(|(given, _)| given == name);
        given
            .map(|(_, value)| convert(value).ok_or_else(|| refusal!(self.call, "bad-option", option = name)))
            .transpose()
    }
}
