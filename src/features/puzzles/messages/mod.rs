//! Builds this feature's messages from plain data. Nothing here awaits or changes anything.

pub mod daily;
pub mod morning;
pub mod practice;
