//! Plain types and pure rules. Nothing here reads a clock or the database.

pub mod box_rules;
mod lesson_steps;
mod strategy_steps;

pub use lesson_steps::*;
pub use strategy_steps::*;
