//! Matches: starting each further game, and voiding a match's result with any of its games.
//!
//! A game holds its match's score, and `play` says what that means. The keys of a match's games follow each
//! other. The table `next_games` holds the dice of a game that has yet to begin.

mod actions;
pub mod events;
mod messages;
mod sql;

pub use actions::{start_next_game, void_the_result};
