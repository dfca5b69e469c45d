//! The tests of `src/features/puzzles`.

pub mod daily;
mod practice;
