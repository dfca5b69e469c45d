//! The tests of `src/features/play`.

mod closed_channels;
mod coaching;
mod damage;
mod deliveries;
mod out_of_sight;
mod pace;
mod playing;
mod slow_games;
mod story;
mod threads;
pub mod time;
mod together;
