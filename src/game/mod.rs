//! One match: openings, turns, sealed dice, endings and the record.
//!
//! Time and chance are arguments: nothing here reads a clock or awaits.

mod choices;
mod dice;
mod length;
mod log;
mod play;
mod record;
mod terms;
mod time;
mod twist;
mod verify;

pub use choices::RealChoice;
pub use dice::{Dice, Seed};
pub use length::Length;
pub use log::{Damaged, Entry};
pub use play::{Ending, Game, Illegal, Phase, Thrower, Verdict};
pub use record::Record;
pub use terms::{Clock, Pace, Terms, UnknownRevision};
pub use time::{DAY, HOUR, MINUTE, Time};
pub use twist::{Twist, Twists};
pub use verify::{Flaw, Verified, verify};

/// The revision of the rules that new games get. Raise it when a rule is corrected, and keep the old rule for
/// older games: in `Terms::choice` for a move, and in `Game::make_throw` for an opening or a streak.
pub const RULES_REVISION: u32 = 1;

#[cfg(test)]
mod tests;
