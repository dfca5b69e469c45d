//! Plain types and pure policy: who plays where, what a game is owed, and what it counts for.
//!
//! Time is an argument: nothing here reads a clock, awaits or does I/O.

#[path = "../features/play/policy/catch_up.rs"]
mod catch_up;
#[path = "../features/challenges/policy.rs"]
mod challenge;
#[path = "../features/servers/policy.rs"]
mod config;
#[path = "../features/puzzles/policy/daily.rs"]
mod daily;
#[path = "../features/play/policy/delivery.rs"]
mod delivery;
#[path = "../base/ids.rs"]
mod ids;
#[path = "../base/jobs/job.rs"]
mod job;
#[path = "../features/moderation/policy.rs"]
mod moderation;
#[path = "../base/clock/month.rs"]
mod month;
#[path = "../features/announcements/policy.rs"]
mod news;
#[path = "../features/people/policy.rs"]
mod people;
#[path = "../features/play/policy/place.rs"]
mod place;
#[path = "../features/puzzles/policy/practice.rs"]
mod practice;
#[path = "../features/honours/policy/ranking.rs"]
mod ranking;
#[path = "../features/play/policy/checks.rs"]
mod refusal;
#[path = "../features/honours/policy/credit.rs"]
mod results;
#[path = "../features/play/policy/round_game.rs"]
mod round_game;
#[path = "../features/play/policy/saved_game.rs"]
mod saved_game;
#[path = "../features/play/policy/speed_up.rs"]
mod speed_up;
pub mod tournament;
#[path = "../features/play/policy/turn.rs"]
mod turn;
#[path = "../base/typed.rs"]
pub(crate) mod typed;
#[path = "../base/venue.rs"]
mod venue;

pub(crate) use challenge::{
    ALERT_EVERY, CHALLENGE_LIFETIME, Challenge, Fate, MOST_OPEN_CHALLENGES, MOST_OPEN_GAMES, Proposal,
};
pub(crate) use config::{ConfigChange, Home, MOST_CHANNELS, ServerConfig, Wishes, terms};
pub(crate) use daily::{Daily, Mark, Run, days_in_a_row, living_streak};
pub(crate) use delivery::{Arrival, Closed, Delivery};
pub use ids::{ChannelId, GameNumber, Key, MessageId, PlayerKey, ServerId, UserId};
pub use job::Priority;
pub(crate) use job::{Job, Setback, Task};
pub(crate) use moderation::{Deed, LogEntry, MOST_BLOCKS, Object, Voided};
pub(crate) use month::Month;
pub(crate) use news::{News, Title, Trophy};
pub(crate) use people::Preference;
pub use people::{Identity, Person, Preferences, Seat};
pub use place::Place;
pub(crate) use place::{Fallback, Thread};
pub(crate) use practice::{Drill, Exercise, Form, JUDGED_GAMES, MISSED_RETURNS_AFTER, MOST_DRILLS, Origin};
pub(crate) use ranking::{Leaderboard, PAGE_SIZE, Page, Ranked, Ranking, ScoreChange};
pub use ranking::{Score, Standing};
pub(crate) use refusal::Refusal;
pub(crate) use results::{Awards, Credit, FREE_WALKOUTS_A_DAY, GameResult, GivingUp, Ledger};
pub use round_game::RoundGame;
pub(crate) use saved_game::SpeedUp;
pub use saved_game::{GameSpec, SavedGame, Setting};
pub(crate) use turn::{Alarm, Downtime, Timing, Turn, Warning};
pub(crate) use venue::Visitor;
pub use venue::{Threads, Venue};
