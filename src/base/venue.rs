//! A channel in which people meet the bot, and what the bot may do there.

use sqlx_macros::FromRow;
use strum::{Display, EnumString};

use super::ids::{ChannelId, ServerId};

#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct Venue {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// Discord's locale for the server; outside one, the user's.
    pub locale: String,
    /// False where only a user has installed the app.
    pub has_bot: bool,
    /// The bot can write here without being asked.
    pub can_post: bool,
    pub can_attach: bool,
}

/// Whether the bot can start a thread in a channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Threads {
    Possible,
    /// The channel is itself a thread or a DM, so no thread is wanted.
    #[default]
    Needless,
    NoPermission,
    /// This kind of channel has no threads. A voice chat is an example.
    WrongChannel,
    /// Discord has refused to open the thread for some other reason.
    Refused,
    /// A game's thread starts from the message that seals its dice, and that is in another channel.
    SealedElsewhere,
}

stored_as_text!(Threads => "possible needless no-permission wrong-channel refused sealed-elsewhere");

impl Venue {
    /// A channel that the bot has not been asked from. It assumes that it may post there, since only trying
    /// can show otherwise.
    pub const fn in_server(server: ServerId, channel: ChannelId, locale: String) -> Self {
        Self { server: Some(server), channel, locale, has_bot: true, can_post: true, can_attach: true }
    }

    /// The server, if it has added the bot. Only then do its ratings, leaderboards and settings apply.
    pub fn joined_server(&self) -> Option<ServerId> {
        self.server.filter(|_| self.has_bot)
    }

    /// The bot must be able to post. Otherwise the game has no clock, and its loser could simply walk away.
    pub fn can_be_rated(&self) -> bool {
        self.joined_server().is_some() && self.can_post
    }

    pub fn shares_server_with(&self, other: &Self) -> bool {
        self.server.is_some() && self.server == other.server
    }
}
