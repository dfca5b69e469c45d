//! The queue of what the bot says unasked: digests, champions, rounds and results.
//!
//! An announcement is a row of `announcements` until it has arrived. The feature that it is about puts it
//! into words, at the moment when it is sent.

mod actions;
pub mod events;
mod policy;
mod sql;

pub use actions::{Worded, announce, home, post};
pub use policy::Announcement;
