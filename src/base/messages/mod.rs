//! What the bot shows, in which language, and how it is sent.

#[macro_use]
mod language;

mod drawing;
mod effect;
pub mod markdown;
mod message;

pub use drawing::*;
pub use effect::*;
pub use language::*;
pub use message::*;
