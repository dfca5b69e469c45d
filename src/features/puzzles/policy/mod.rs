//! Plain types and pure rules. Nothing here reads a clock or the database.

mod daily;
mod practice;

pub use daily::*;
pub use practice::*;
