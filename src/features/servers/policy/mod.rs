//! Plain types and pure rules. Nothing here reads a clock or the database.

mod config;
mod flood;

pub use config::*;
pub use flood::*;
