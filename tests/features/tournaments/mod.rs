//! The tests of `src/features/tournaments`.

pub mod club;
mod formats;
mod league;
mod rounds;
mod series;
