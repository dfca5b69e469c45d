//! Builds this feature's messages from plain data. Nothing here awaits or changes anything.

pub mod board;
pub mod coach;
pub mod ending;
pub mod facts;
pub mod labels;
pub mod lists;
pub mod match_score;
pub mod narration;
pub mod pace;
pub mod story;
pub mod stretch;
pub mod why;
