//! What this feature's commands, buttons and jobs do.

pub mod commands;
pub mod managing;
pub mod posts;
pub mod rounds;
mod series;
