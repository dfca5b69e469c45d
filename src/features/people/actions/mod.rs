//! What this feature's commands, buttons and jobs do.

pub mod enrol;
pub mod forget;
pub mod settings;
