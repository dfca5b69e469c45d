//! What a button means, and its `custom_id`. Old messages keep their buttons for ever, so a verb
//! may be added but never changed; `docs/formats.md` lists them.

use std::fmt;
use std::str::Split;

use crate::domain::{ChannelId, Daily, Key, Month, PlayerKey, Preference, Ranking, SavedGame, UserId};
use crate::engine::Level;
use crate::rules::{House, RuleSet, Side};

const VERSION: &str = "1";

/// Each line is a variant of `Press`, its verb, and what follows the verb.
macro_rules! buttons {
    ($($(#[$doc:meta])* $variant:ident $verb:literal $(($($field:ident: $type:ty),*))?),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Press {
            $($(#[$doc])* $variant $(($($type),*))?),*
        }

        impl fmt::Display for Press {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match *self {
                    $(Self::$variant $(($($field),*))? => {
                        write!(f, "{VERSION}:{}", $verb)?;
                        $($($field.write(f)?;)*)?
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
        }
    };
}

buttons! {
    Accept "accept" (challenge: Key),
    Decline "decline" (challenge: Key),
    Cancel "cancel" (challenge: Key),
    Quicker "quicker" (challenge: Key),
    /// Accept, away from the challenge's own message.
    TakeUp "take" (challenge: Key),
    /// A challenge of the presser's own, on the same terms.
    Alike "alike" (challenge: Key),
    Quick "quick",
    Lobby "lobby" (page: i64),
    Alert "alert" (on: bool),

    Join "join" (tournament: Key),
    /// Where there is no coming back, it asks unless it is sure.
    Leave "leave" (tournament: Key, sure: bool),
    Standings "standings" (tournament: Key, page: i64),
    StartNow "startnow" (tournament: Key),
    /// It asks, unless it says whether the question was of a tournament that had yet to begin.
    CancelTournament "scrap" (tournament: Key, was_open: Option<bool>),

    Void "void" (game: Key, was_over: bool),
    /// With how many players the question said have a rating.
    ResetRatings "reset" (rated: u32),
    Log "log" (page: i64),
    /// Takes a channel off the list of those where games start.
    Unlist "unlist" (channel: ChannelId),
    Unblock "unblock" (player: PlayerKey),

    Move "move" (game: OnGame, from: House),
    Throw "throw" (game: OnGame),
    ThrowOn "throwon" (game: OnGame),
    SpeedUp "speedup" (game: OnGame),
    KeepPace "keeppace" (game: OnGame),
    WhyNot "why" (game: OnGame),
    Hint "hint" (game: OnGame),
    MoveDown "down" (game: OnGame),
    Show "show" (game: OnGame),
    AskToResign "quit" (game: OnGame),
    Resign "resign" (game: OnGame),
    /// Resigning a game that has barely begun, having been told that it is a loss all the same.
    Forfeit "forfeit" (game: OnGame),
    OfferToCallOff "offer" (game: OnGame),
    CallOff "calloff" (game: OnGame),

    /// With a level, against that one instead.
    Rematch "rematch" (game: OnGame, level: Option<Level>),
    Record "record" (game: OnGame),
    Replay "replay" (game: OnGame),
    Highlights "highlights" (game: OnGame),
    Share "share" (game: OnGame, what: Shared),
    /// A review, in a new message. The next three turn its pages.
    Review "review" (game: OnGame),
    Chart "chart" (game: OnGame),
    Dice "dice" (game: OnGame),
    /// A side's costliest move, counted from 0.
    Mistake "mistake" (game: OnGame, side: Side, nth: u8),
    /// That move's position as a puzzle, or with a house, an answer to it.
    Retry "retry" (game: OnGame, side: Side, nth: u8, from: Option<House>),

    /// The presser's daily, wherever they have got to.
    Daily "daily",
    DailyNext "dailynext" (daily: Daily),
    /// A puzzle of the daily, counted from 0.
    DailyAnswer "dailymove" (daily: Daily, index: u8, from: House),
    DailyShare "dailyshare" (daily: Daily),
    /// With rules, only puzzles of those.
    Practice "practice" (rules: Option<RuleSet>),
    PracticeAnswer "solve" (ticket: Key, from: House, rules: Option<RuleSet>),

    /// The rules, in a new message.
    Rules "rules" (rules: RuleSet),
    /// Other rules, in the same message.
    RulesTab "tab" (rules: RuleSet),
    /// A page on the real game, from the screen of those rules.
    Egypt "egypt" (rules: RuleSet, page: i64),
    /// The start of a lesson, in a new message.
    Learn "learn" (rules: RuleSet),
    /// A step of a lesson, or with a house, an answer to it.
    Lesson "lesson" (rules: RuleSet, step: u8, from: Option<House>),
    /// The same in a lesson on strategy.
    Strategy "strategy" (rules: RuleSet, step: u8, from: Option<House>),
    Play "play",
    /// A short game against the gentlest computer, after a lesson.
    FirstGame "first" (rules: RuleSet),

    MedalGuide "medals" (page: i64),
    Leaderboard "top" (ranking: Ranking, page: i64, reader: UserId, month: Option<Month>),
    History "history" (of: UserId, page: i64),
    Set "set" (preference: Preference, on: bool),
    /// With the number that stands for the running games that the question named.
    Forget "forget" (stake: Option<u64>),
    /// Says no to a question, such as whether to resign.
    No "no",
    /// The same for erasing, which leaves the user their file.
    KeepData "keepdata",
}

/// What can be shown to the whole channel, of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Shared {
    Review,
    Highlights,
}

impl Shared {
    const ALL: [Self; 2] = [Self::Review, Self::Highlights];

    const fn id(self) -> &'static str {
        match self {
            Self::Review => "review",
            Self::Highlights => "highlights",
        }
    }
}

/// A game, and its revision when the button was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OnGame {
    pub key: Key,
    pub revision: u32,
}

impl OnGame {
    pub(super) const fn of(saved: &SavedGame) -> Self {
        Self { key: saved.key, revision: saved.revision }
    }
}

impl Press {
    pub(super) fn parse(custom_id: &str) -> Option<Self> {
        let mut words = custom_id.split(':');
        words.next().filter(|&version| version == VERSION)?;
        // Words may be left over, and numbers have other spellings, such as +7, which no button of ours has.
        Self::read(&mut words).filter(|press| press.to_string() == custom_id)
    }
}

type Words<'a> = Split<'a, char>;

/// A part of a `custom_id`: any number of words, each after a colon.
trait Field: Sized {
    fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result;
    fn read(words: &mut Words<'_>) -> Option<Self>;
}

macro_rules! one_word {
    ($($type:ty),* => $write:expr, $read:expr) => {$(
        impl Field for $type {
            fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, ":{}", $write(self))
            }

            fn read(words: &mut Words<'_>) -> Option<Self> {
                words.next().and_then($read)
            }
        }
    )*};
}
one_word!(bool, u8, u32, u64, i64, Key, UserId, ChannelId, PlayerKey, Month, Side, Level, RuleSet => std::convert::identity, |word| word.parse().ok());
one_word!(House => House::number, |word| House::new(word.parse().ok()?));
one_word!(Ranking, Preference, Shared => Self::id, |word| Self::ALL.into_iter().find(|known| known.id() == word));

impl Field for OnGame {
    fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.key.write(f)?;
        self.revision.write(f)
    }

    fn read(words: &mut Words<'_>) -> Option<Self> {
        Some(Self { key: Field::read(words)?, revision: Field::read(words)? })
    }
}

impl Field for Daily {
    fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.day.write(f)?;
        self.rules.write(f)
    }

    fn read(words: &mut Words<'_>) -> Option<Self> {
        Some(Self { day: Field::read(words)?, rules: Field::read(words)? })
    }
}

/// Only as the last field.
impl<T: Field> Field for Option<T> {
    fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.map_or(Ok(()), |field| field.write(f))
    }

    fn read(words: &mut Words<'_>) -> Option<Self> {
        Some(T::read(words))
    }
}

/// An id is refused, or is exactly what some button would have.
#[cfg(any(test, fuzzing))]
pub(crate) fn check_button(bytes: &[u8]) -> bool {
    let custom_id = String::from_utf8_lossy(bytes);
    let press = Press::parse(&custom_id);
    press.inspect(|press| assert!(press.to_string() == custom_id && custom_id.len() <= 100)).is_some()
}

#[cfg(test)]
#[path = "tests.rs"]
mod tests;
