//! The queue of what the bot posts without being asked: the welcome, mornings, champions, rounds and results.
//!
//! An announcement is a row of `announcements` until it has been delivered. The feature that it concerns
//! writes its text at the moment when it is sent.

mod actions;
pub mod events;
mod policy;
mod sql;

pub use actions::{AnnouncementPost, announce, home, post};
pub use policy::Announcement;
pub use sql::has_yet_to_name_champions;
