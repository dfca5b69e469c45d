//! What this feature's commands, buttons and jobs do.

pub mod audience;
pub mod config;
pub mod panel;
