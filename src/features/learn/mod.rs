//! Learning the game: the help, the rules, the lessons on rules and strategy, and Senet in Egypt.
//!
//! This feature has no tables. A lesson's buttons carry the step that the learner has reached.

mod actions;
mod messages;
mod policy;

pub use crate::app::keeps_nothing as events;
pub use actions::{
    begin_lesson, continue_lesson, continue_strategy, show_egypt, show_help, show_rules, turn_to_rules,
};
