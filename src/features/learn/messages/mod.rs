//! Builds this feature's messages from plain data. Nothing here awaits or changes anything.

pub mod box_rules;
pub mod egypt;
pub mod lesson;
pub mod rules;
pub mod strategy;
