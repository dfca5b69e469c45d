//! What this feature's commands, buttons and jobs do.

pub mod accept;
pub mod alerts;
pub mod blocks;
pub mod closing;
pub mod invite;
pub mod issue;
pub mod lobby;
