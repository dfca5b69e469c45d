//! What this feature's commands, buttons and jobs do.

pub mod start;
pub mod voting;
