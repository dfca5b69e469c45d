//! Plain data in, messages out. Nothing here awaits or changes anything.

pub mod daily;
pub mod practice;
