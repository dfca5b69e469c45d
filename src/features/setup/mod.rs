//! A server's first minutes: the welcome when it invites the bot, and Set up, which posts the panel and opens
//! a monthly league.
//!
//! Its tables are `welcomes` and `first_welcome`.

mod actions;
pub mod events;
mod messages;
mod policy;
mod sql;

pub use actions::{ask_for_channel, ask_for_zone, set_up, welcome, welcome_post};
pub use policy::Invite;
