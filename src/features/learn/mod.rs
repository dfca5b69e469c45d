//! Learning the game: the rules, which of them are on a box, the lessons on rules and strategy, and Senet in Egypt.
//!
//! This feature has no tables. A lesson's buttons carry the step that the learner has reached.

mod actions;
mod messages;
mod policy;

pub use crate::app::keeps_nothing as events;
pub use actions::{
    ask_about_the_box, begin_lesson, continue_lesson, continue_strategy, share_egypt, show_egypt, show_rules,
    turn_to_rules,
};
