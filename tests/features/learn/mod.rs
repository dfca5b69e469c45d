//! The tests of `src/features/learn`.

mod box_rules;
mod egypt;
mod lessons;
