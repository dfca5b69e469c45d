//! The types that a command's option can have. Each type says how Discord offers the option, and checks the
//! value that comes back. Discord's client checks too, but it may hold an outdated list of commands.

use std::marker::PhantomData;

use strum::VariantArray;

use super::catalog::{Kind, Localized, OptionSpec, Suggested};
use crate::base::{ChannelId, Identity, Invocation, Language, OptionValue, Refusal, User, Zone};
use crate::engine::Level;
use crate::features::crowd::VoteLength;
use crate::features::honours::Ranking;
use crate::features::play::FIRST_TO;
use crate::features::tournaments::{Format, MOST_ROUNDS, Repeat, RoundLength};
use crate::game::{Clock, Pace};
use crate::rules::RuleSet;

pub(super) trait OptionType {
    /// What the handler is given.
    type Read;

    fn kind() -> Kind;

    /// Returns `None` if the option cannot take this value, and `Some(Err(_))` if the type has a more
    /// specific refusal.
    fn read(value: &OptionValue) -> Option<Result<Self::Read, Refusal>>;

    fn spec(name: &'static str, text: &str) -> OptionSpec {
        OptionSpec {
            name,
            description: Localized::new(format!("option.{text}")),
            kind: Self::kind(),
            is_required: false,
        }
    }

    fn given(invocation: &Invocation, name: &'static str) -> Result<Option<Self::Read>, Refusal> {
        let given = invocation.options.iter().find(|(given, _)| given == name);
        given
            .map(|(_, value)| Self::read(value).unwrap_or_else(|| Err(refusal!("bad-option", option = name))))
            .transpose()
    }
}

/// An option that the user must fill in. Discord requires these to come before the optional ones.
pub(super) struct Required<T>(PhantomData<T>);

impl<T: OptionType> Required<T> {
    pub(super) fn spec(name: &'static str, text: &str) -> OptionSpec {
        OptionSpec { is_required: true, ..T::spec(name, text) }
    }

    pub(super) fn given(invocation: &Invocation, name: &'static str) -> Result<T::Read, Refusal> {
        T::given(invocation, name)?.ok_or_else(|| refusal!("missing-option", option = name))
    }
}

/// `option_type!(Type => Read, kind, pattern => what is read from a value that matches it)`.
macro_rules! option_type {
    ($name:ty => $read:ty, $kind:expr, $value:pat => $reading:expr) => {
        impl OptionType for $name {
            type Read = $read;

            fn kind() -> Kind {
                $kind
            }

            fn read(value: &OptionValue) -> Option<Result<Self::Read, Refusal>> {
                if let $value = value { Some($reading) } else { None }
            }
        }
    };
}

option_type!(String => Self, Kind::Text, OptionValue::Text(text) => Ok(text.clone()));
option_type!(bool => Self, Kind::Switch, OptionValue::Switch(on) => Ok(*on));
option_type!(ChannelId => Self, Kind::Channel, OptionValue::Channel(channel) => Ok(*channel));
option_type!(User => Self, Kind::User, OptionValue::User(user) => Ok(user.clone()));

option_type!(Zone => Self, Kind::Suggested(Suggested::Zones), OptionValue::Text(text) => Self::require(text));

/// A tournament's start. Its handler reads it, since that takes the server's zone.
pub(super) struct StartText;

option_type!(StartText => String, Kind::Suggested(Suggested::Starts), OptionValue::Text(text) => Ok(text.clone()));

/// A user option that refuses bots.
pub(super) struct Human;

option_type!(Human => Identity, Kind::User, OptionValue::User(user) => match user {
    User::Member(identity) | User::Outsider(identity) => Ok(identity.clone()),
    User::ThisBot | User::OtherBot => Err(refusal!("not-a-person")),
});

/// Lets an enum be an option whose choices are its variants. Each label is the text `FAMILY-NAME.choice`.
macro_rules! one_of {
    ($($name:ty: $family:literal),*) => {$(
        option_type!(
            $name => Self,
            Kind::OneOf(Self::VARIANTS.iter().map(|choice| (choice.to_string(), Localized::new(format!("{}-{choice}.choice", $family)))).collect()),
            OptionValue::Text(text) => Ok(*Self::VARIANTS.iter().find(|choice| choice.to_string() == *text)?)
        );
    )*};
}
one_of!(RuleSet: "rules", Level: "level", Clock: "clock", Pace: "pace", Ranking: "ranking", Format: "format", RoundLength: "round", Repeat: "repeat", VoteLength: "vote");

/// Defines integer options. They accept any integer, so that the handler can refuse one with a message that
/// gives the range.
macro_rules! integers {
    ($($name:ident: $kind:expr),* $(,)?) => {$(
        pub(super) struct $name;
        option_type!($name => i64, $kind, OptionValue::Integer(number) => Ok(*number));
    )*};
}
integers!(
    Pieces: Kind::Integer { least: 1, most: RuleSet::ALL.iter().map(|rules| rules.most_pieces()).max() },
    PageNumber: Kind::Integer { least: 1, most: None },
    AnyGame: Kind::Integer { least: 1, most: None },
    Rounds: Kind::Integer { least: 1, most: Some(MOST_ROUNDS) },
    Wins: Kind::Integer { least: *FIRST_TO.start(), most: Some(*FIRST_TO.end()) },
    HouseNumber: Kind::Suggested(Suggested::Houses),
    RunningGame: Kind::Suggested(Suggested::RunningGames),
    FinishedGame: Kind::Suggested(Suggested::FinishedGames),
);

/// Defines options that choose a language. The choice `auto` reads as `None`, and is labelled by the given
/// text.
macro_rules! languages {
    ($($name:ident: $auto:literal),*) => {$(
        pub(super) struct $name;
        option_type!(
            $name => Option<Language>,
            {
                let named = Language::all().map(|lang| (lang.id().into(), Localized::name_of(lang)));
                Kind::OneOf(named.chain([("auto".into(), Localized::new($auto))]).collect())
            },
            OptionValue::Text(id) => Ok(if id == "auto" { None } else { Some(Language::from_id(id)?) })
        );
    )*};
}
languages!(PublicLanguage: "language-auto", OwnLanguage: "language-auto.personal");
