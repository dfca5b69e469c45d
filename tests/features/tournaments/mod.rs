//! The tests of `src/features/tournaments`.

mod arena;
pub mod club;
mod formats;
mod league;
mod rounds;
mod series;
