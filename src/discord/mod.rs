//! The bot's connection to Discord.
//!
//! Interactions come in through `gateway`. `dispatch` starts a task for each, and `translate` makes it a
//! request for `app`. Messages go out through `responder` or `channels`, and `wire` sends them.

mod application;
mod backoff;
mod body;
mod bot;
mod channels;
mod completion;
mod dispatch;
mod gateway;
mod incoming;
mod lenient;
mod registration;
mod responder;
mod serve;
mod slash_command;
mod translate;
mod wire;

pub(crate) use application::{Application, Finding, PERMISSIONS};
pub(crate) use backoff::BadToken;
pub(crate) use bot::Bot;
pub(crate) use completion::Completion;
pub(crate) use gateway::try_gateway;
pub(crate) use registration::commands_are_current;
pub(crate) use serve::serve;
#[cfg(any(test, fuzzing))]
pub(crate) use translate::check_interaction;
pub(crate) use wire::Wire;
