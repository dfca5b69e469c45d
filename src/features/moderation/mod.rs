//! What managers can do to games, members and ratings: void, bar and reset. Each deed goes into a log.
//!
//! Its table is `deeds`, which is that log. Who is barred or hidden is among a server's settings.

mod actions;
pub mod events;
mod messages;
mod policy;
mod sql;

pub use actions::{
    ask_to_reset, ask_to_void, log, reset_ratings, set_barred, show_log, void, void_games_of_the_barred,
};
pub use policy::{Deed, Target};
