//! Plain data in, messages out. Nothing here awaits or changes anything.

pub mod egypt;
pub mod help;
pub mod lesson;
pub mod strategy;
