//! The effects that the bot can have on Discord or the playground, and the courier that carries them out.

use super::message::Message;
use crate::base::{ChannelId, MessageId, OptionValue, Result, Venue, markdown};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect<'a> {
    /// A new message in answer to the request, which everyone in the channel sees. It can ping.
    Answer(&'a Message),
    /// A new message in answer to the request, which only the user sees.
    Whisper(&'a Message),
    /// Rewrites the message whose button was pressed. It must come before any other answer.
    Update(&'a Message),
    /// Acknowledges a press without showing anything.
    Acknowledge,
    Suggest(&'a [Suggestion]),
    /// This and the following effects need no request, and work only where the bot can post.
    Post(ChannelId, &'a Message, Nonce),
    Edit(ChannelId, MessageId, &'a Message),
    Delete(ChannelId, MessageId),
    /// Opens a thread with this name on a message. The thread gets the message's id. An existing thread
    /// counts as success.
    OpenThread(ChannelId, MessageId, &'a str),
}

/// Identifies a post, so that Discord can drop the duplicate if the post is retried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nonce(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub label: String,
    pub value: OptionValue,
}

impl Suggestion {
    /// Discord's limits: how many it shows, and the characters of a label or a value.
    pub const MOST: usize = 25;
    const LONGEST: usize = 100;

    pub fn new(label: &str, value: OptionValue) -> Self {
        let value = match value {
            OptionValue::Text(text) => OptionValue::Text(markdown::cut(&text, Self::LONGEST)),
            other => other,
        };
        Self { label: markdown::cut(label, Self::LONGEST), value }
    }

    /// The value as it would be typed.
    pub fn typed(&self) -> String {
        match &self.value {
            OptionValue::Integer(number) => number.to_string(),
            OptionValue::Text(text) => text.clone(),
            OptionValue::Switch(_) | OptionValue::User(_) | OptionValue::Channel(_) => String::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undelivered {
    /// The message is gone or can no longer be edited, but a new one may be posted.
    MessageGone,
    /// The bot lacks a permission; it may be just the one to attach files.
    Forbidden,
    /// The channel is gone, locked or closed, or the bot cannot see it.
    NoAccess,
    /// Discord refused the request or the token. Trying again soon is useless, but the channel is open.
    Rejected,
    /// Discord has shown a public answer to the user alone, since they may not post in the channel.
    ForcedPrivate(MessageId),
    /// The request was not sent, because of Discord's rate limits.
    HeldBack,
    /// A temporary failure: 5xx, 429 or no answer. The effect may have happened anyway.
    Failed,
}

/// Carries out the effects of one request, or of a job, in the order given.
#[async_trait::async_trait]
pub trait Courier: Send + Sync {
    /// Returns the id of the message that an `Answer` or a `Post` has made.
    async fn deliver(&self, effect: Effect<'_>) -> Result<Option<MessageId>, Undelivered>;
}

pub type Delivered = Result<Option<MessageId>, Undelivered>;

impl Undelivered {
    /// The other failures last until somebody changes the channel, so retrying them is useless.
    pub const fn is_worth_retrying(self) -> bool {
        matches!(self, Self::Failed | Self::HeldBack | Self::Rejected)
    }
}

/// Turns a permanent failure into `Ok(None)`, so that a job gives up on the message. A temporary failure
/// stays an error, so that the job is retried.
pub fn ignore_permanent_failure(delivered: Delivered) -> Result<Option<MessageId>> {
    delivered.or_else(|why| if why.is_worth_retrying() { Err(why.into()) } else { Ok(None) })
}

impl dyn Courier + '_ {
    /// Sends `message` as the given `effect`. If `venue` does not allow files, the message is sent as text
    /// only.
    pub async fn send(
        &self,
        venue: &Venue,
        message: &Message,
        effect: impl for<'m> Fn(&'m Message) -> Effect<'m>,
    ) -> Delivered {
        if venue.can_attach || message.attachment.is_none() {
            let delivered = self.deliver(effect(message)).await;
            if delivered != Err(Undelivered::Forbidden) || message.attachment.is_none() {
                return delivered;
            }
        }
        self.deliver(effect(&message.without_file())).await
    }

    pub async fn post(&self, venue: &Venue, message: &Message, nonce: Nonce) -> Delivered {
        self.send(venue, message, |message| Effect::Post(venue.channel, message, nonce)).await
    }
}
