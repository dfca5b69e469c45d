//! What this feature's commands, buttons and jobs do.

pub mod credit;
pub mod leaderboard;
pub mod months;
pub mod recount;
pub mod totals;
