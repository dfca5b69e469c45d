//! What this feature's commands, buttons and jobs do.

pub mod judge;
pub mod pages;
pub mod share;
