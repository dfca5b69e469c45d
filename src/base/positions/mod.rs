//! Positions, moves and puzzles in words and pictures, for boards, lessons, reviews and puzzles alike.

mod in_words;
pub mod moves;
pub mod names;
pub mod obstacles;
mod position;
pub mod puzzle;
pub mod reasons;
mod solving;
mod stored;

pub use position::*;
pub use solving::*;
pub use stored::*;
