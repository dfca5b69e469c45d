//! `/senet help`: the home screen, from which buttons lead to everything else.
//!
//! This feature has no tables, and asks the others what is waiting for the reader.

mod actions;
mod messages;

pub use crate::app::keeps_nothing as events;
pub use actions::{share_home, show_commands, show_home, show_more};
