//! Builds this feature's messages from plain data. Nothing here awaits or changes anything.

pub mod leaderboard;
pub mod medals;
pub mod trophies;
