//! The tests of `src/features/tournaments`.

pub mod club;
mod formats;
mod rounds;
