//! The tests of `src/features/learn`.

mod egypt;
mod lessons;
