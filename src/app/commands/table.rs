//! Every subcommand, declared once. Registering, reading and the playground all follow from this table.

use super::catalog::{Localized, OptionSpec, Root, Subcommand};
use super::options::{
    FinishedGame, GameNumber, HouseNumber, OptionType, OwnLanguage, PageNumber, Pieces, PublicLanguage,
    Repeat, Required, Rounds, RunningGame,
};
use super::request::{Invocation, User};
use crate::domain::tournament::{Format, RoundLength};
use crate::domain::{ChannelId, Ranking};
use crate::engine::Level;
use crate::game::{Clock, Pace};
use crate::rules::RuleSet;

/// Each line is a variant of `Command`, its name in Discord, and its options in their order. An option's
/// description is the text `option.NAME`, unless another name follows it.
macro_rules! commands {
    ($($root:ident { $($variant:ident $name:literal $({ $($option:ident: $type:ty $(= $text:literal)?),* $(,)? })?),* $(,)? })*) => {
        #[derive(Debug)]
        pub(super) enum Command {
            $($($variant $({ $($option: Option<$type>),* })?,)*)*
        }

        pub fn subcommands() -> Vec<Subcommand> {
            vec![$($(Subcommand {
                root: Root::$root,
                name: $name,
                description: Localized::new(format!("{}.{}", Root::$root.text_key(), $name)),
                options: vec![$($(spec::<$type>(stringify!($option), [$($text,)? stringify!($option)][0])),*)?],
            },)*)*]
        }

        impl Command {
            pub(super) fn read(invocation: &Invocation) -> Result<Self, BadCommand> {
                match (invocation.root, &*invocation.name) {
                    $($((Root::$root, $name) => {
                        Ok(Self::$variant $({ $($option: option(invocation, stringify!($option))?),* })?)
                    })*)*
                    _ => Err(BadCommand::Unknown),
                }
            }
        }
    };
}

commands! {
    Senet {
        Challenge "challenge" {
            opponent: User, rules: RuleSet, pieces: Pieces, clock: Clock, rated: bool, streak_limit: bool, pace: Pace,
        },
        Play "play" { level: Level, rules: RuleSet, pieces: Pieces, streak_limit: bool, pace: Pace, together: bool },
        Move "move" { from: HouseNumber, game: RunningGame },
        Board "board" { game: RunningGame },
        Resign "resign" { game: RunningGame },
        Hint "hint" { game: RunningGame },
        Lobby "lobby",
        Tournament "tournament",
        Rules "rules" { rules: RuleSet, share: bool },
        Learn "learn" { rules: RuleSet, strategy: bool },
        Daily "daily",
        Practice "practice" { rules: RuleSet },
        Leaderboard "leaderboard" { by: Ranking, page: PageNumber, month: String },
        Profile "profile" { user: User },
        Medals "medals" { user: User },
        History "history" { user: User },
        Review "review" { game: FinishedGame },
        Replay "replay" { game: FinishedGame },
        Record "record" { game: FinishedGame },
        Settings "settings" { language: OwnLanguage = "own-language" },
        Block "block" { user: User = "blocked" },
        Forget "forget",
        Config "config" {
            rules: RuleSet, pieces: Pieces, clock: Clock, language: PublicLanguage,
            add_channel: ChannelId, remove_channel: ChannelId, hide: User, unhide: User, reset: bool, pace: Pace,
            streak_limit: bool, threads: bool, announcements: bool,
        },
        Help "help" { share: bool },
    }
    Admin {
        Panel "panel",
        NewTournament "tournament" {
            name: String, format: Format, rounds: Rounds, starts: String, round_length: RoundLength, rules: RuleSet,
            pieces: Pieces = "tournament-pieces", clock: Clock, pace: Pace, streak_limit: bool, rated: bool, repeat: Repeat,
        },
        Void "void" { game: Required<GameNumber> },
        Bar "bar" { user: Required<User> = "member" },
        Unbar "unbar" { user: Required<User> = "member" },
        ResetRatings "reset_ratings",
        Log "log" { page: PageNumber },
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum BadCommand {
    Unknown,
    /// This option cannot take the value given.
    Option(&'static str),
}

fn spec<T: OptionType>(name: &'static str, text: &str) -> OptionSpec {
    OptionSpec {
        name,
        description: Localized::new(format!("option.{text}")),
        kind: T::kind(),
        is_required: T::IS_REQUIRED,
    }
}

fn option<T: OptionType>(invocation: &Invocation, name: &'static str) -> Result<Option<T>, BadCommand> {
    let given = invocation.options.iter().find(|(given, _)| given == name);
    given.map(|(_, value)| T::read(value).ok_or(BadCommand::Option(name))).transpose()
}
