//! The types that an option can have. Each says how it is offered, and checks what comes back:
//! Discord's client checks too, but may hold an outdated list.

use super::catalog::{Kind, Localized, Suggested};
use super::language::Language;
use super::request::{User, Value};
use crate::domain::tournament::{Format, MOST_ROUNDS, RoundLength};
use crate::domain::{ChannelId, Ranking};
use crate::engine::Level;
use crate::game::{Clock, Pace};
use crate::rules::RuleSet;

pub(super) trait OptionType: Sized {
    const IS_REQUIRED: bool = false;

    fn kind() -> Kind;
    fn read(value: &Value) -> Option<Self>;
}

/// One of a type's `ALL`, by its id. Its label is the text `FAMILY-ID.choice`.
macro_rules! one_of {
    ($($name:ty: $family:literal),*) => {$(
        impl OptionType for $name {
            fn kind() -> Kind {
                let labelled = |choice: &Self| (choice.id(), Localized::new(format!("{}-{}.choice", $family, choice.id())));
                Kind::OneOf(Self::ALL.iter().map(labelled).collect())
            }

            fn read(value: &Value) -> Option<Self> {
                Self::ALL.iter().copied().find(|choice| matches!(value, Value::Text(id) if id == choice.id()))
            }
        }
    )*};
}
one_of!(RuleSet: "rules", Level: "level", Clock: "clock", Pace: "pace", Ranking: "ranking", Format: "format", RoundLength: "round", Repeat: "repeat");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Repeat {
    Never,
    Weekly,
}

impl Repeat {
    const ALL: [Self; 2] = [Self::Never, Self::Weekly];

    const fn id(self) -> &'static str {
        match self {
            Self::Never => "never",
            Self::Weekly => "weekly",
        }
    }
}

/// One that Discord's client insists on. Such options come first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Required<T>(pub T);

impl<T: OptionType> OptionType for Required<T> {
    const IS_REQUIRED: bool = true;

    fn kind() -> Kind {
        T::kind()
    }

    fn read(value: &Value) -> Option<Self> {
        T::read(value).map(Self)
    }
}

/// Any integer is read, so that the refusal of one out of range can say what the range is.
macro_rules! integers {
    ($($name:ident: $kind:expr),* $(,)?) => {$(
        #[derive(Clone, Copy, Debug)]
        pub(super) struct $name(pub i64);

        impl OptionType for $name {
            fn kind() -> Kind {
                $kind
            }

            fn read(value: &Value) -> Option<Self> {
                if let Value::Integer(number) = value { Some(Self(*number)) } else { None }
            }
        }

        impl From<$name> for i64 {
            fn from(option: $name) -> Self {
                option.0
            }
        }
    )*};
}
integers!(
    Pieces: Kind::Integer { least: 1, most: RuleSet::ALL.iter().map(|rules| rules.most_pieces()).max() },
    PageNumber: Kind::Integer { least: 1, most: None },
    GameNumber: Kind::Integer { least: 1, most: None },
    Rounds: Kind::Integer { least: 1, most: Some(MOST_ROUNDS) },
    HouseNumber: Kind::Suggested(Suggested::Houses),
    RunningGame: Kind::Suggested(Suggested::RunningGames),
    FinishedGame: Kind::Suggested(Suggested::FinishedGames),
);

/// What Discord itself knows how to ask for.
macro_rules! built_in {
    ($($name:ty: $kind:ident),*) => {$(
        impl OptionType for $name {
            fn kind() -> Kind {
                Kind::$kind
            }

            fn read(value: &Value) -> Option<Self> {
                if let Value::$kind(given) = value { Some(given.clone()) } else { None }
            }
        }
    )*};
}
built_in!(String: Text, bool: Switch, User: User, ChannelId: Channel);

/// One of the bot's languages, or none for `auto`, whose label is the text given.
macro_rules! languages {
    ($($name:ident: $auto:literal),*) => {$(
        #[derive(Clone, Copy, Debug)]
        pub(super) struct $name(pub Option<Language>);

        impl OptionType for $name {
            fn kind() -> Kind {
                let named = Language::all().map(|lang| (lang.id(), Localized::name_of(lang)));
                Kind::OneOf(named.chain([("auto", Localized::new($auto))]).collect())
            }

            fn read(value: &Value) -> Option<Self> {
                match value {
                    Value::Text(id) if id == "auto" => Some(Self(None)),
                    Value::Text(id) => Language::from_id(id).map(|lang| Self(Some(lang))),
                    _ => None,
                }
            }
        }
    )*};
}
languages!(PublicLanguage: "language-auto", OwnLanguage: "language-auto.personal");
