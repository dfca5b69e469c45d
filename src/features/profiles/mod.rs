//! A player's card, which gathers their rating, scores, medals, trophies, accuracy and puzzles.
//!
//! It has no tables, and asks the features that do.

mod actions;
mod messages;

pub use crate::app::keeps_nothing as events;
pub use actions::show_profile;
