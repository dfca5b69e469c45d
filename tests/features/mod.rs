//! Each feature as its users meet it, with a real database, channels in memory, and a clock that the test moves.

mod announcements;
mod barring;
mod challenges;
pub mod crowd;
mod home;
mod honours;
mod learn;
mod matches;
mod moderation;
mod people;
pub mod play;
mod privacy;
pub mod puzzles;
mod removal;
mod restoring;
mod review;
mod schema;
mod servers;
mod setup;
mod stepping;
pub mod tournaments;
mod voiding;
pub mod words;
