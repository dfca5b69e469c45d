//! Finding an opponent: challenges and rematches, the lobby, Quick game, alerts and blocks.
//!
//! A challenge's message seals the dice of the game that it becomes. Its tables are `challenges`,
//! `alerts` (who wants a ping when someone looks for a game) and `blocks`.

mod actions;
pub mod events;
mod messages;
mod policy;
mod sql;

pub use actions::accept::{accept, cancel, decline, take_up};
pub use actions::blocks::{block, unblock};
pub use actions::closing::run_job;
pub use actions::invite::{
    USUAL_LEVEL, challenge_alike, challenge_someone, first_game, play_alone, play_from, rematch,
    shorten_challenge,
};
pub use actions::issue::open_message;
pub use actions::lobby::{quick_game, set_alert, show_lobby};
pub use messages::challenge::accepted;
pub use policy::Challenge;
pub use sql::open_challenges;
