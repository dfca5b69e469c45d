//! The fields of an interaction that the bot uses. Any of them may be missing, and all others are ignored.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::value::RawValue;
use serenity::all::{
    ApplicationId, ChannelId, ChannelType, CommandOptionType, GuildId, InteractionContext, InteractionId,
    InteractionType, MessageFlags, MessageId, UserId,
};

use super::lenient::{Granted, Maybe};
use crate::base;

/// Not `Debug`, because of the token.
#[derive(Deserialize)]
pub(super) struct Interaction {
    pub id: Maybe<InteractionId>,
    pub application_id: Maybe<ApplicationId>,
    pub token: Maybe<String>,
    #[serde(rename = "type")]
    pub kind: Maybe<InteractionType>,
    pub data: Maybe<Data>,
    pub message: Maybe<Message>,
    /// In a server, this holds the user.
    pub member: Maybe<Member>,
    pub user: Maybe<User>,
    pub locale: Maybe<String>,
    pub guild_id: Maybe<GuildId>,
    pub guild_locale: Maybe<String>,
    pub channel_id: Maybe<ChannelId>,
    pub channel: Maybe<Channel>,
    pub context: Maybe<InteractionContext>,
    pub app_permissions: Maybe<Granted>,
    /// Who has installed the application. The key `0` is a server, and `1` is a user.
    pub authorizing_integration_owners: Maybe<HashMap<String, Box<RawValue>>>,
}

#[derive(Deserialize)]
pub(super) struct Data {
    pub name: Maybe<String>,
    pub options: Maybe<Vec<CommandOption>>,
    pub resolved: Maybe<Resolved>,
    pub custom_id: Maybe<String>,
    /// What has been picked in a menu.
    pub values: Maybe<Vec<String>>,
}

#[derive(Deserialize)]
pub(super) struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Maybe<CommandOptionType>,
    pub value: Option<Box<RawValue>>,
    pub focused: Maybe<bool>,
    /// A subcommand's options. This is no `Maybe`, or a command with a garbled option would run on defaults.
    pub options: Option<Vec<CommandOption>>,
}

/// The people that a command's options name, by id.
#[derive(Deserialize)]
pub(super) struct Resolved {
    pub users: Maybe<HashMap<UserId, Maybe<User>>>,
    pub members: Maybe<HashMap<UserId, Maybe<Member>>>,
}

/// The message whose button was pressed, or one that the bot has just sent.
#[derive(Deserialize)]
pub(super) struct Message {
    id: MessageId,
    pub channel_id: Maybe<ChannelId>,
    flags: Maybe<MessageFlags>,
}

impl Message {
    pub(super) const fn id(&self) -> base::MessageId {
        base::MessageId::new(self.id.get())
    }

    pub(super) fn is_private(&self) -> bool {
        self.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    }
}

#[derive(Deserialize)]
pub(super) struct Member {
    pub user: Maybe<User>,
    pub nick: Maybe<String>,
    pub permissions: Maybe<Granted>,
}

#[derive(Deserialize)]
pub(super) struct User {
    pub id: UserId,
    pub username: Maybe<String>,
    pub global_name: Maybe<String>,
    pub bot: Maybe<bool>,
}

#[derive(Deserialize)]
pub(super) struct Channel {
    pub id: Maybe<ChannelId>,
    #[serde(rename = "type")]
    pub kind: Maybe<ChannelType>,
    pub parent_id: Maybe<ChannelId>,
}
