//! The same `chat` with no Discord behind it.

mod room;

pub use room::{Posted, Room};
