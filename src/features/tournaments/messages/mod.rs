//! Plain data in, messages out. Nothing here awaits or changes anything.

pub mod bracket;
pub mod tournament;
