//! The server against the computer: a game in which every member votes on one side's moves.
//!
//! The game itself is an ordinary one of `play`, with `Seat::Crowd` on a side. The tables here are `crowds`, which
//! has each game's settings, and `votes`, from which its timer follows.

mod actions;
pub mod events;
mod messages;
mod policy;
mod sql;

pub use actions::start::{again, begin, begin_in, latest_game, running_game};
pub use actions::voting::{run_job, vote, votes_in_words};
pub use policy::VoteLength;
