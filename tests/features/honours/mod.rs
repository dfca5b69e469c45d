//! The tests of `src/features/honours`.

mod leaderboards;
mod medals;
mod results;
