//! What this feature's commands, buttons and jobs do.

pub mod daily;
pub mod morning;
pub mod practice;
