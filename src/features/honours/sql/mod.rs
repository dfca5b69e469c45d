//! The queries on this feature's tables.

mod accounts;
mod leaderboards;
mod trophies;

pub use accounts::*;
pub use leaderboards::*;
pub use trophies::*;
