//! Senet, the ancient Egyptian race game: its rules, its records and a computer player.

#[doc(hidden)]
pub mod cli;
pub mod engine;
#[doc(hidden)]
pub mod render;
pub mod rules;
