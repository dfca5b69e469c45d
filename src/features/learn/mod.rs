//! Learning the game: the help, the rules, the lessons on rules and strategy, and Senet in Egypt.
//!
//! It has no tables. A lesson keeps its place in its buttons.

mod actions;
mod messages;
mod policy;

pub use crate::app::keeps_nothing as events;
pub use actions::{
    begin_lesson, continue_lesson, continue_strategy, show_egypt, show_help, show_rules, turn_to_rules,
};
