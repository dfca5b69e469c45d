//! The table of subcommands. Registering them, reading them and the playground's menu all follow from it.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use super::catalog::{Localized, Subcommand};
use super::options::OptionType;
use super::options::{
    AnyGame, FinishedGame, HouseNumber, Human, OwnLanguage, PageNumber, Pieces, PublicLanguage, Required,
    Rounds, RunningGame, StartText, Wins,
};
use crate::app::listed::{
    challenges, crowd, home, honours, learn, moderation, people, play, privacy, profiles, puzzles, review,
    servers, setup, tournaments,
};
use crate::base::{Call, ChannelId, Cost, Invocation, Result, Root, User, Zone};
use crate::engine::Level;
use crate::features::crowd::VoteLength;
use crate::features::honours::Ranking;
use crate::features::servers::{ConfigChange, GameOptions};
use crate::features::tournaments::{Format, PlanOptions, Repeat, RoundLength};
use crate::game::{Clock, Pace};
use crate::rules::RuleSet;

/// Each line is a subcommand's name, its options in their order, its cost, and its handler. An option's
/// description is the text `option.NAME`, unless another name follows it.
macro_rules! commands {
    (|$call:ident| $($root:ident { $(
        $name:literal $(($($option:ident: $type:ty $(= $text:literal)?),* $(,)?))? $cost:ident => $handler:expr,
    )* })*) => {
        pub fn subcommands() -> Vec<Subcommand> {
            vec![$($(Subcommand {
                root: Root::$root,
                name: $name,
                description: Localized::new(format!("{}.{}", Root::$root.text_key(), $name)),
                options: vec![$($(<$type>::spec(stringify!($option), [$($text,)? stringify!($option)][0])),*)?],
            },)*)*]
        }

        pub fn command_cost(invocation: &Invocation) -> Cost {
            match (invocation.root, &*invocation.name) {
                $($((Root::$root, $name) => Cost::$cost,)*)*
                _ => Cost::Light,
            }
        }

        pub fn handle_command<'a>($call: &'a Call<'_>, invocation: &'a Invocation) -> BoxFuture<'a, Result> {
            match (invocation.root, &*invocation.name) {
                $($((Root::$root, $name) => async move {
                    $($(let $option = <$type>::given(invocation, stringify!($option))?;)*)?
                    $handler.await
                }.boxed(),)*)*
                _ => async { Err(refusal!("unknown-command").into()) }.boxed(),
            }
        }
    };
}

commands! { |call|
    Senet {
        "challenge" (opponent: User, rules: RuleSet, pieces: Pieces, clock: Clock, rated: bool, streak_limit: bool, pace: Pace, first_to: Wins) Light
            => challenges::challenge_someone(call, opponent, GameOptions { rules, pieces, clock, rated, streak_limit, pace, first_to }),
        "play" (level: Level, rules: RuleSet, pieces: Pieces, streak_limit: bool, pace: Pace, together: bool) Light => {
            let options = GameOptions { rules, pieces, streak_limit, pace, ..GameOptions::default() };
            challenges::play_alone(call, level, together == Some(true), options)
        },
        "move" (from: HouseNumber, game: RunningGame) Free => play::move_by_command(call, game, from),
        "board" (game: RunningGame) Free => play::board_by_command(call, game),
        "resign" (game: RunningGame) Free => play::ask_to_resign(call, &play::running_game(call, game).await?),
        "hint" (game: RunningGame) Free => play::hint(call, &play::running_game(call, game).await?),
        "lobby" Light => challenges::show_lobby(call, 1),
        "tournament" Light => tournaments::show(call, None, 0),
        "rules" (rules: RuleSet, share: bool) Light => learn::show_rules(call, rules, share == Some(true)),
        "learn" (rules: RuleSet, strategy: bool) Light => learn::begin_lesson(call, rules, strategy == Some(true)),
        "daily" Light => puzzles::open_daily(call),
        "practice" (rules: RuleSet) Review => puzzles::practise(call, rules),
        "leaderboard" (by: Ranking, page: PageNumber, month: String) Light
            => honours::leaderboard_by_command(call, by, page.unwrap_or(1), month.as_deref()),
        "profile" (user: Human) Light => profiles::show_profile(call, user.as_ref().unwrap_or(&call.request.user)),
        "medals" (user: Human) Light => honours::show_cabinet(call, user.as_ref().unwrap_or(&call.request.user)),
        "history" (user: Human, rival: Human) Light
            => play::history(call, user.map_or(call.user(), |user| user.id), 1, rival.map(|rival| rival.id)),
        "review" (game: FinishedGame) Review => review::show_review(call, &play::finished_game(call, game).await?),
        "replay" (game: FinishedGame) Replay => review::replay(call, &play::finished_game(call, game).await?),
        "record" (game: FinishedGame) Light => play::record(call, &play::finished_game(call, game).await?),
        "settings" (language: OwnLanguage = "own-language") Light => people::settings(call, language),
        "block" (user: Human = "blocked") Light => challenges::block(call, user),
        "forget" Review => privacy::ask_to_forget(call),
        "config" (
            rules: RuleSet, pieces: Pieces, clock: Clock, language: PublicLanguage, add_channel: ChannelId,
            remove_channel: ChannelId, hide: Human, unhide: Human, reset: bool, pace: Pace, streak_limit: bool,
            threads: bool, announcements: bool, timezone: Zone,
        ) Light => {
            let change = ConfigChange {
                rules, pieces, clock, pace, add_channel, remove_channel, streak_limit, threads, announcements, timezone,
                language: language.map(|chosen| chosen.map(|lang| lang.id().into())),
                reset: reset == Some(true),
                with_panel: false,
            };
            servers::configure(call, change, hide, unhide)
        },
        "help" (share: bool) Light => async { if share == Some(true) { home::share_home(call).await } else { home::show_home(call).await } },
    }
    Admin {
        "setup" Light => setup::ask_for_channel(call),
        "panel" Light => servers::post_panel(call),
        "tournament" (
            name: String, format: Format, rounds: Rounds, starts: StartText, round_length: RoundLength, rules: RuleSet,
            pieces: Pieces = "tournament-pieces", clock: Clock, pace: Pace, streak_limit: bool, rated: bool, repeat: Repeat,
        ) Light => tournaments::create(call, PlanOptions {
            name: name.unwrap_or_default(),
            format,
            rounds,
            starts,
            round_length,
            repeat: repeat.unwrap_or_default(),
            game: GameOptions { rules, pieces, clock, rated, streak_limit, pace, first_to: None },
        }),
        "crowd" (level: Level, rules: RuleSet, vote: VoteLength) Light => crowd::begin(call, level, rules, vote),
        "void" (game: Required<AnyGame>) Light => moderation::ask_to_void(call, game),
        "bar" (user: Required<Human> = "member") Light => moderation::set_barred(call, &user, true),
        "unbar" (user: Required<Human> = "member") Light => moderation::set_barred(call, &user, false),
        "reset_ratings" Light => moderation::ask_to_reset(call),
        "log" (page: PageNumber) Light => moderation::show_log(call, page.unwrap_or(1)),
    }
}
