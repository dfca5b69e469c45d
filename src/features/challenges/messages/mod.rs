//! Builds this feature's messages from plain data. Nothing here awaits or changes anything.

pub mod block_list;
pub mod challenge;
pub mod length;
pub mod lobby;
