//! Plain data in, messages out. Nothing here awaits or changes anything.

pub mod leaderboard;
pub mod medals;
pub mod trophies;
