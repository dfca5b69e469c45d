//! Builds this feature's messages from plain data. Nothing here awaits or changes anything.

pub mod answers;
pub mod bracket;
pub mod news;
pub mod notice;
pub mod parts;
