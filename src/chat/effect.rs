//! What the bot does in reply, and who carries that out.

use super::Message;
use crate::store::{ChannelId, MessageId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect<'a> {
    /// A new message in answer to the request, which everyone in the channel sees. It can ping.
    Answer(&'a Message),
    /// A new message in answer to the request, which only the user sees.
    Whisper(&'a Message),
    /// Rewrites the message whose button was pressed. It comes before any other answer.
    Update(&'a Message),
    Suggest(&'a [Suggestion]),
    /// The last three need no request, and work only where the bot can post.
    Post(ChannelId, &'a Message),
    Edit(ChannelId, MessageId, &'a Message),
    Delete(ChannelId, MessageId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub label: String,
    pub value: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undelivered {
    /// The message is gone or can no longer be edited, but a new one may be posted.
    MessageGone,
    /// The bot lacks a permission; it may be just the one to attach files.
    Forbidden,
    /// The channel is gone, or the bot cannot see it.
    NoAccess,
    /// Anything else, after any retries. The effect may even have happened.
    Failed,
}

/// Carries out the effects of one request, or of the timers, in the order given.
#[async_trait::async_trait]
pub trait Courier: Send + Sync {
    /// Returns the id of the message that an `Answer` or a `Post` has made.
    async fn deliver(&self, effect: Effect<'_>) -> Result<Option<MessageId>, Undelivered>;
}
