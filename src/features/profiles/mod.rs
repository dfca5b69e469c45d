//! A player's card, which gathers their rating, scores, medals, trophies, accuracy and puzzles.
//!
//! This feature has no tables, and gets its figures from other features.

mod actions;
mod messages;

pub use crate::app::keeps_nothing as events;
pub use actions::show_profile;
