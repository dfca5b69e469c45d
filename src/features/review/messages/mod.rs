//! Plain data in, messages out. Nothing here awaits or changes anything.

pub mod dice;
pub mod highlights;
pub mod pages;
