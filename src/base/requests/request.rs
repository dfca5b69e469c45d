//! What someone has asked of the bot, and from where.

use super::catalog::Root;
use crate::domain::{ChannelId, Identity, MessageId, Threads, Venue};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub user: Identity,
    /// The user's own locale; the venue has the server's.
    pub locale: String,
    /// The user has Manage Server here.
    pub manager: bool,
    pub venue: Venue,
    /// The channel that the venue is a thread of.
    pub thread_of: Option<ChannelId>,
    pub threads: Threads,
    /// The link that adds the bot, in a server that has only its commands.
    pub invite: Option<String>,
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Command(Invocation),
    /// The user is typing `typed` into `option`, and wants suggestions.
    Typing {
        invocation: Invocation,
        option: String,
        typed: String,
    },
    Press(Pressed),
}

/// A subcommand with its options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invocation {
    pub root: Root,
    pub name: String,
    pub options: Vec<(String, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Integer(i64),
    Switch(bool),
    User(User),
    Channel(ChannelId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum User {
    Member(Identity),
    /// Someone who is not in this server or conversation.
    Outsider(Identity),
    ThisBot,
    OtherBot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pressed {
    pub custom_id: String,
    pub message: MessageId,
    /// Only the user can see the message.
    pub private: bool,
}

impl Input {
    /// For the log: it holds nothing that a person has typed.
    pub fn summary(&self) -> String {
        match self {
            Self::Command(invocation) => {
                format!("/{} {}", invocation.root.name(), invocation.name.escape_debug())
            }
            Self::Typing { invocation, .. } => {
                format!("completing /{} {}", invocation.root.name(), invocation.name.escape_debug())
            }
            Self::Press(pressed) => {
                format!("the button {}", pressed.custom_id.split(':').nth(1).unwrap_or("?").escape_debug())
            }
        }
    }
}
