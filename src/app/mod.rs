//! The bot as a whole: the tables that route commands, buttons, jobs and events to features, and the [`App`]
//! that a transport calls. Nothing here knows Discord's API.

mod bot;
mod buttons;
mod commands;
mod feature_list;
mod health;
mod heartbeat;
mod jobs;
mod server_list;
mod start;

pub use bot::{App, icon, not_understood, prepare};
pub use buttons::Press;
pub use commands::{
    Kind, Localized, OptionSpec, Subcommand, Suggested, command_cost, handle_command, subcommands, suggest,
};
use feature_list::listed;
pub use feature_list::{
    Event, Held, PURGED_AT_ONCE, analyse, announcement_post, export, holds, keeps_nothing, raise, rewards,
    round_of_game, tournament_name, votes_in_words,
};
pub use health::inspect;
pub use jobs::{Job, Transport, finish_jobs, run_jobs};
pub use listed::setup::Invite;
