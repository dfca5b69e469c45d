//! Builds this feature's messages from plain data. Nothing here awaits or changes anything.

pub mod bracket;
pub mod tournament;
