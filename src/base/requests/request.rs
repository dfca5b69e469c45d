//! What someone has asked of the bot, and from where.

use strum::{Display, EnumString, VariantArray};

use crate::base::{ChannelId, MessageId, Refusal, ServerId, Threads, UserId, Venue, first_visible};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub user: Identity,
    /// The user's own locale; the venue has the server's.
    pub locale: String,
    /// The user has Manage Server here.
    pub manager: bool,
    pub venue: Venue,
    /// The parent channel, if the venue is a thread.
    pub thread_of: Option<ChannelId>,
    pub threads: Threads,
    /// The link that adds the bot to the server. It is set only where a user has installed the app and the
    /// server has not.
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

/// Someone as Discord describes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub id: UserId,
    /// The name that they go by on all of Discord.
    pub name: String,
    pub username: String,
    /// Their nickname in the server where they were seen.
    pub nickname: Option<String>,
}

/// A top-level slash command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
pub enum Root {
    #[strum(serialize = "senet")]
    Senet,
    /// Discord hides this command from members without Manage Server.
    #[strum(serialize = "senet-admin")]
    Admin,
}

/// A subcommand with its options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invocation {
    pub root: Root,
    pub name: String,
    pub options: Vec<(String, OptionValue)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionValue {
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

impl Request {
    /// The server that the user is in, if it has added the bot.
    pub fn server(&self) -> Result<ServerId, Refusal> {
        let not_added = |link: String| refusal!("bot-not-added", link = link);
        self.venue
            .joined_server()
            .ok_or_else(|| self.invite.clone().map_or_else(|| refusal!("needs-server"), not_added))
    }

    /// Like [`Self::server`], if the user also manages it.
    pub fn managed_server(&self) -> Result<ServerId, Refusal> {
        self.server()
            .and_then(|server| self.manager.then_some(server).ok_or_else(|| refusal!("needs-manager")))
    }

    /// Returns the channels that the user can certainly see: this one and its parent. Outside a thread, both
    /// are this channel.
    pub fn channels(&self) -> [ChannelId; 2] {
        [self.venue.channel, self.thread_of.unwrap_or(self.venue.channel)]
    }

    pub fn can_see(&self, channel: ChannelId) -> bool {
        self.channels().contains(&channel)
    }
}

impl Identity {
    pub fn shown_name(&self) -> &str {
        first_visible(self.nickname.as_ref(), &self.name, &self.username)
    }
}

impl Input {
    /// Describes the input for the log, leaving out anything that a person has typed.
    pub fn summary(&self) -> String {
        match self {
            Self::Command(invocation) => {
                format!("/{} {}", invocation.root, invocation.name.escape_debug())
            }
            Self::Typing { invocation, .. } => {
                format!("completing /{} {}", invocation.root, invocation.name.escape_debug())
            }
            Self::Press(pressed) => {
                format!("the button {}", pressed.custom_id.split(':').nth(1).unwrap_or("?").escape_debug())
            }
        }
    }
}
