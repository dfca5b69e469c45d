//! Builds this feature's messages from plain data. Nothing here awaits or changes anything.

pub mod egypt;
pub mod help;
pub mod lesson;
pub mod strategy;
