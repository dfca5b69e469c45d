//! The shape of `/senet` and `/senet-admin`, for Discord to register and the playground to offer.

use crate::base::{Language, Root};

impl Root {
    /// The key of the command's description. Its subcommands' descriptions are attributes of that text.
    pub const fn text_key(self) -> &'static str {
        match self {
            Self::Senet => "command",
            Self::Admin => "admin",
        }
    }

    pub fn description(self) -> Localized {
        Localized::new(self.text_key())
    }
}

#[derive(Clone, Debug)]
pub struct Subcommand {
    pub root: Root,
    pub name: &'static str,
    pub description: Localized,
    pub options: Vec<OptionSpec>,
}

#[derive(Clone, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub description: Localized,
    pub kind: Kind,
    pub is_required: bool,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// A fixed list of values, each with its label.
    OneOf(Vec<(String, Localized)>),
    Integer {
        least: u8,
        most: Option<u8>,
    },
    /// A number or a text for which the bot makes suggestions.
    Suggested(Suggested),
    Text,
    Switch,
    User,
    Channel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggested {
    Houses,
    RunningGames,
    FinishedGames,
    Zones,
    Starts,
}

impl Kind {
    /// Whether its value is free text.
    pub const fn is_text(&self) -> bool {
        matches!(self, Self::Text | Self::Suggested(Suggested::Zones | Suggested::Starts))
    }
}

/// A text that can be written in any of the bot's languages.
#[derive(Clone, Debug)]
pub struct Localized {
    pub key: String,
    /// Forces one language. A language's name is always written in that language.
    pub always_in: Option<Language>,
}

impl Localized {
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), always_in: None }
    }

    pub fn name_of(lang: Language) -> Self {
        Self { key: "language-name".into(), always_in: Some(lang) }
    }
}
