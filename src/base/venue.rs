//! Where people meet the bot.

use super::ids::{ChannelId, ServerId};
use super::people::Identity;

/// A channel, and what the bot may do in it.
#[derive(Clone, Debug, PartialEq, Eq)]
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

/// Someone who asks for something, and from where.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visitor<'a> {
    pub user: &'a Identity,
    pub venue: &'a Venue,
    /// The channel that the venue is a thread of.
    pub thread_of: Option<ChannelId>,
    /// They have Manage Server here.
    pub manager: bool,
    pub threads: Threads,
}

/// Whether the bot can start a thread in a channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Threads {
    Possible,
    /// It is a thread or a DM, where none is wanted.
    #[default]
    Needless,
    NoPermission,
    /// It is a kind of channel that has none, such as a voice chat.
    WrongChannel,
    /// Discord has refused one for some other reason.
    Refused,
    /// A thread grows from the message that seals the game's dice, which is in another channel.
    SealedElsewhere,
}

impl Threads {
    pub(crate) const ALL: [Self; 6] = [
        Self::Possible,
        Self::Needless,
        Self::NoPermission,
        Self::WrongChannel,
        Self::Refused,
        Self::SealedElsewhere,
    ];

    pub(crate) const fn id(self) -> &'static str {
        ["possible", "needless", "no-permission", "wrong-channel", "refused", "sealed-elsewhere"]
            [self as usize]
    }
}

impl Visitor<'_> {
    /// The channels that they are sure to be able to see.
    pub(crate) fn channels(self) -> [ChannelId; 2] {
        [self.venue.channel, self.thread_of.unwrap_or(self.venue.channel)]
    }

    pub(crate) fn can_see(self, channel: ChannelId) -> bool {
        self.channels().contains(&channel)
    }
}

impl Venue {
    /// The server whose ratings, leaderboards and settings apply here.
    pub(crate) fn home_server(&self) -> Option<ServerId> {
        self.server.filter(|_| self.has_bot)
    }

    /// A game begun where the bot cannot post has no clock, and its loser could simply walk away.
    pub(crate) fn can_be_rated(&self) -> bool {
        self.home_server().is_some() && self.can_post
    }

    pub(crate) fn shares_server_with(&self, other: &Self) -> bool {
        self.server.is_some() && self.server == other.server
    }
}
