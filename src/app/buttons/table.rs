//! The table of buttons. Old messages keep their buttons for ever, so a verb may be added but never
//! changed; `docs/formats.md` lists them.

use std::fmt;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use super::custom_id::{Field, Words};
use crate::app::listed::{
    challenges, crowd, home, honours, learn, moderation, people, play, privacy, profiles, puzzles, review,
    servers, setup, tournaments,
};
use crate::base::{
    ButtonId, Call, ChannelId, CommonZone, Cost, Key, Message, Month, PlayerKey, Result, UserId,
};
use crate::engine::Level;
use crate::features::honours::Ranking;
use crate::features::people::Preference;
use crate::features::play::{Action, OnGame};
use crate::features::puzzles::Daily;
use crate::features::review::{ReviewPage, Shareable};
use crate::features::servers::GameOptions;
use crate::game::Pace;
use crate::rules::{House, RuleSet, Side};

const VERSION: &str = "1";

/// Each line is a variant of `Press`, its verb, what follows the verb, its cost, and its handler.
macro_rules! buttons {
    (|$call:ident| $(
        $(#[$doc:meta])* $variant:ident $verb:literal $(($($field:ident: $type:ty),*))? $cost:ident => $handler:expr,
    )*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Press {
            $($(#[$doc])* $variant $(($($type),*))?),*
        }

        impl fmt::Display for Press {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match *self {
                    $(Self::$variant $(($($field),*))? => {
                        write!(f, "{VERSION}:{}", $verb)?;
                        $($(Field::write($field, f)?;)*)?
                    })*
                }
                Ok(())
            }
        }

        impl Press {
            fn read(words: &mut Words<'_>) -> Option<Self> {
                match words.next()? {
                    $($verb => Some(Self::$variant $(($(<$type as Field>::read(words)?),*))?),)*
                    _ => None,
                }
            }

            pub(in crate::app) const fn cost(self) -> Cost {
                match self {
                    $(Self::$variant { .. } => Cost::$cost,)*
                }
            }

            /// Each handler gets a boxed future of its own. One future for all would take some 30 kB for
            /// every move that waits for Discord.
            pub(in crate::app) fn handle<'a>(self, $call: &'a Call<'_>) -> BoxFuture<'a, Result> {
                match self {
                    $(Self::$variant $(($($field),*))? => async move { $handler.await }.boxed(),)*
                }
            }
        }
    };
}

buttons! { |call|
    Accept "accept" (challenge: Key) Free => challenges::accept(call, challenge),
    Decline "decline" (challenge: Key) Light => challenges::decline(call, challenge),
    Cancel "cancel" (challenge: Key) Light => challenges::cancel(call, challenge),
    Quicker "quicker" (challenge: Key) Light => challenges::shorten_challenge(call, challenge),
    /// Accept, away from the challenge's own message.
    TakeUp "take" (challenge: Key) Light => challenges::take_up(call, challenge),
    Alike "alike" (challenge: Key) Light => challenges::challenge_alike(call, challenge),
    /// With a level, the rematch is against that level instead.
    Rematch "rematch" (game: OnGame, level: Option<Level>) Light
        => challenges::rematch(call, &play::game_of(call, game).await?, level),
    Play "play" Light => challenges::play_alone(call, None, false, GameOptions::default()),
    FirstGame "first" (rules: RuleSet) Light => challenges::first_game(call, rules),
    Quick "quick" Light => challenges::quick_game(call),
    Lobby "lobby" (page: i64) Light => challenges::show_lobby(call, page),
    Alert "alert" (on: bool) Light => challenges::set_alert(call, on),
    Unblock "unblock" (player: PlayerKey) Light => challenges::unblock(call, player),

    Move "move" (game: OnGame, from: House) Free => play::move_by_button(call, game, Action::Move(from)),
    Throw "throw" (game: OnGame) Free => play::move_by_button(call, game, Action::Throw),
    ThrowOn "throwon" (game: OnGame) Free => play::move_by_button(call, game, Action::ThrowOn),
    SpeedUp "speedup" (game: OnGame) Free => play::want_pace(call, game, Pace::Brisk),
    KeepPace "keeppace" (game: OnGame) Free => play::want_pace(call, game, Pace::Full),
    MoreTime "moretime" (game: OnGame) Light => play::give_more_time(call, game),
    WhyNot "why" (game: OnGame) Free => play::why_not(call, &play::game_on_board(call, game).await?),
    Hint "hint" (game: OnGame) Free => play::hint(call, &play::game_on_board(call, game).await?),
    MoveDown "down" (game: OnGame) Free => play::move_down(call, game),
    Show "show" (game: OnGame) Light => play::show_game(call, &play::game_of(call, game).await?),
    AskToResign "quit" (game: OnGame) Free => play::ask_to_resign(call, &play::game_on_board(call, game).await?),
    Resign "resign" (game: OnGame) Free => play::resign(call, game, false),
    /// Resigns a game that has barely begun, after being told that it is a loss all the same.
    Forfeit "forfeit" (game: OnGame) Free => play::resign(call, game, true),
    OfferToCallOff "offer" (game: OnGame) Free => play::offer_to_call_off(call, game),
    CallOff "calloff" (game: OnGame) Free => play::call_off(call, game),
    PlayOn "playon" (game: OnGame) Free => play::keep_playing(call, game),
    /// An animation of the throws from one index until another.
    Stretch "stretch" (game: Key, first: u32, end: u32) Replay => play::show_stretch(call, game, first, end),
    Games "games" Light => play::list_games(call),
    Record "record" (game: OnGame) Light => play::record(call, &play::game_of(call, game).await?),
    History "history" (of: UserId, page: i64, rival: Option<UserId>) Light => play::history(call, of, page, rival),
    Refresh "refresh" (game: Key) Light => play::refresh(call, game),

    Vote "vote" (game: OnGame, from: House) Light => crowd::vote(call, game, from),
    CrowdAgain "crowdagain" (last: Key) Light => crowd::again(call, last),
    CrowdIn "crowd" (channel: ChannelId) Light => crowd::begin_in(call, channel),

    Replay "replay" (game: OnGame) Replay => review::replay(call, &play::game_of(call, game).await?),
    Highlights "highlights" (game: OnGame) Replay => review::show_highlights(call, &play::game_of(call, game).await?),
    Share "share" (game: OnGame, what: Shareable) Replay => review::share(call, &play::game_of(call, game).await?, what),
    /// A review, in a new message. The next three turn its pages.
    Review "review" (game: OnGame) Review => review::show_review(call, &play::game_of(call, game).await?),
    Chart "chart" (game: OnGame) Review => review::turn_to(call, game, ReviewPage::Chart),
    Dice "dice" (game: OnGame) Review => review::turn_to(call, game, ReviewPage::Dice),
    /// A side's costliest moves are counted from 0.
    Mistake "mistake" (game: OnGame, side: Side, nth: u8) Review => review::turn_to(call, game, ReviewPage::Mistake(side, nth)),
    Retry "retry" (game: OnGame, side: Side, nth: u8, from: Option<House>) Review
        => review::retry(call, &play::game_of(call, game).await?, side, nth, from),

    /// A game's real choices are counted from 0.
    Step "step" (game: Key, nth: u32) Light => review::step_to(call, game, nth),
    /// This does the same, since no two buttons of a message may have one id.
    Jump "jump" (game: Key, nth: u32) Light => review::step_to(call, game, nth),
    PlayFrom "from" (game: OnGame, nth: u32) Light => challenges::play_from(call, &play::game_of(call, game).await?, nth),

    MedalGuide "medals" (page: i64) Light => honours::show_medal_guide(call, page),
    Leaderboard "top" (ranking: Ranking, page: i64, reader: UserId, month: Option<Month>) Light
        => honours::leaderboard_by_button(call, ranking, page, reader, month),

    Daily "daily" Light => puzzles::open_daily(call),
    DailyNext "dailynext" (daily: Daily) Light => puzzles::continue_daily(call, daily),
    /// The daily's puzzles are counted from 0.
    DailyAnswer "dailymove" (daily: Daily, index: u8, from: House) Light => puzzles::answer_daily(call, daily, index.into(), from),
    DailyShare "dailyshare" (daily: Daily) Light => puzzles::share_daily(call, daily),
    Practice "practice" (rules: Option<RuleSet>) Review => puzzles::practise(call, rules),
    PracticeAnswer "solve" (ticket: Key, from: House, rules: Option<RuleSet>) Light
        => puzzles::answer_exercise(call, ticket, from, rules),

    /// The rules, in a new message.
    Rules "rules" (rules: RuleSet) Light => learn::show_rules(call, Some(rules), false),
    /// Other rules, in the same message.
    RulesTab "tab" (rules: RuleSet) Light => learn::turn_to_rules(call, rules),
    Egypt "egypt" (rules: RuleSet, page: i64) Light => learn::show_egypt(call, rules, page),
    ShareEgypt "egyptshare" (rules: RuleSet, page: i64) Light => learn::share_egypt(call, rules, page),
    /// How many questions have been answered, and the answers as bits.
    BoxRules "box" (asked: u8, answers: u8) Light => learn::ask_about_the_box(call, asked, answers),
    Learn "learn" (rules: RuleSet) Light => learn::begin_lesson(call, Some(rules), false),
    Lesson "lesson" (rules: RuleSet, step: u8, from: Option<House>) Light => learn::continue_lesson(call, rules, step, from),
    Strategy "strategy" (rules: RuleSet, step: u8, from: Option<House>) Light => learn::continue_strategy(call, rules, step, from),

    Tournament "tournament" Light => tournaments::show(call, None, 0),
    Join "join" (tournament: Key) Light => tournaments::join(call, tournament),
    Leave "leave" (tournament: Key, confirmed: bool) Light => tournaments::leave(call, tournament, confirmed),
    Standings "standings" (tournament: Key, page: i64) Light => tournaments::show(call, Some(tournament), page),
    StartNow "startnow" (tournament: Key) Light => tournaments::start_now(call, tournament),
    EndNow "endnow" (tournament: Key, leaders: Option<u64>) Light => tournaments::end_now(call, tournament, leaders),
    CancelTournament "scrap" (tournament: Key, was_open: Option<bool>) Light => tournaments::cancel(call, tournament, was_open),

    SetUp "setup" Light => setup::ask_for_channel(call),
    SetUpIn "setupin" (channel: Option<ChannelId>) Light => setup::ask_for_zone(call, channel),
    SetUpZone "setupzone" (channel: ChannelId, zone: Option<CommonZone>) Light => setup::set_up(call, channel, zone),

    Void "void" (game: Key, was_over: bool) Light => moderation::void(call, game, was_over),
    ResetRatings "reset" (rated: u32) Light => moderation::reset_ratings(call, rated),
    Log "log" (page: i64) Light => moderation::show_log(call, page),
    Unlist "unlist" (channel: ChannelId) Light => servers::unlist(call, channel),

    Home "home" Light => home::show_home(call),
    More "more" Light => home::show_more(call),
    Commands "commands" Light => home::show_commands(call),
    Profile "profile" Light => profiles::show_profile(call, &call.request.user),
    Settings "settings" Light => people::settings(call, None),
    Set "set" (preference: Preference, on: bool) Light => people::set_preference(call, preference, on),
    Forget "forget" (agreed: Option<u64>) Replay => privacy::forget(call, agreed.unwrap_or(0)),
    KeepData "keepdata" Review => privacy::keep_data(call),
    /// Says no to a question, such as whether to resign.
    No "no" Light => call.update_or_whisper(Message::text(say!(call.lang, "nothing-changed"))),
}

impl ButtonId for Press {
    const NO: Self = Self::No;
}

impl Press {
    pub fn parse(custom_id: &str) -> Option<Self> {
        let mut words = custom_id.split(':');
        words.next().filter(|&version| version == VERSION)?;
        // Writing it out again refuses leftover words, and other spellings of a number, such as +7.
        Self::read(&mut words).filter(|press| press.to_string() == custom_id)
    }
}
