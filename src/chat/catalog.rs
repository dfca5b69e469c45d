//! The subcommands of `/senet` and their options, for Discord to register and the playground to offer.

use super::Language;
use crate::engine::Level;
use crate::game::Clock;
use crate::rules::RuleSet;
use crate::store::Ranking;

pub const COMMAND: &str = "senet";

#[derive(Clone, Debug)]
pub struct Subcommand {
    pub name: &'static str,
    pub description: Localized,
    /// All of them are optional.
    pub options: Vec<OptionSpec>,
}

#[derive(Clone, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub description: Localized,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// Each value with its label.
    OneOf(Vec<(&'static str, Localized)>),
    Integer {
        least: u8,
        most: Option<u8>,
    },
    /// An integer for which the bot makes suggestions.
    Suggested,
    Switch,
    User,
    Channel,
}

/// A text in any language.
#[derive(Clone, Debug)]
pub struct Localized {
    key: String,
    /// A language's name is the same in all of them.
    always_in: Option<Language>,
}

impl Localized {
    fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), always_in: None }
    }

    pub fn text(&self, lang: Language) -> String {
        say!(self.always_in.unwrap_or(lang), self.key)
    }
}

pub fn description() -> Localized {
    Localized::new("command")
}

pub fn subcommands() -> Vec<Subcommand> {
    const CONFIG: &[&str] =
        &["rules", "pieces", "clock", "language", "add_channel", "remove_channel", "hide", "unhide", "reset"];
    let subcommands: [(&str, &[&str]); _] = [
        ("challenge", &["opponent", "rules", "pieces", "clock", "rated", "streak_limit"]),
        ("play", &["level", "rules", "pieces", "streak_limit"]),
        ("move", &["from", "game"]),
        ("board", &["game"]),
        ("resign", &["game"]),
        ("hint", &["game"]),
        ("rules", &["rules"]),
        ("learn", &["rules"]),
        ("leaderboard", &["by", "page"]),
        ("profile", &["user"]),
        ("medals", &["user"]),
        ("history", &["user"]),
        ("review", &["game"]),
        ("replay", &["game"]),
        ("record", &["game"]),
        ("settings", &[]),
        ("forget", &[]),
        ("config", CONFIG),
        ("help", &[]),
    ];
    let subcommand = |(name, options): (&'static str, &[&'static str])| Subcommand {
        name,
        description: Localized::new(format!("command.{name}")),
        options: options.iter().copied().map(option).collect(),
    };
    subcommands.map(subcommand).into()
}

fn option(name: &'static str) -> OptionSpec {
    let one_of = |family: &str, ids: Vec<&'static str>| {
        Kind::OneOf(ids.into_iter().map(|id| (id, Localized::new(format!("{family}-{id}.choice")))).collect())
    };
    let language =
        |lang: Language| (lang.id(), Localized { key: "language-name".into(), always_in: Some(lang) });
    let kind = match name {
        "rules" => one_of("rules", RuleSet::ALL.iter().map(|rules| rules.id()).collect()),
        "level" => one_of("level", Level::ALL.iter().map(|level| level.id()).collect()),
        "clock" => one_of("clock", Clock::ALL.map(Clock::id).into()),
        "by" => one_of("ranking", Ranking::ALL.map(Ranking::id).into()),
        "language" => Kind::OneOf(
            Language::all().map(language).chain([("auto", Localized::new("language-auto"))]).collect(),
        ),
        "pieces" => {
            Kind::Integer { least: 1, most: RuleSet::ALL.iter().map(|rules| rules.most_pieces()).max() }
        }
        "page" => Kind::Integer { least: 1, most: None },
        "from" | "game" => Kind::Suggested,
        "rated" | "streak_limit" | "reset" => Kind::Switch,
        "opponent" | "user" | "hide" | "unhide" => Kind::User,
        "add_channel" | "remove_channel" => Kind::Channel,
        _ => unreachable!("the option {name} has no kind"),
    };
    OptionSpec { name, description: Localized::new(format!("option.{name}")), kind }
}
