//! The tests of `src/features/honours`.

mod computer;
mod leaderboards;
mod medals;
mod results;
