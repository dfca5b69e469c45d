//! Writing to a channel as the bot, with no interaction to answer.

use std::num::NonZeroU64;

use serenity::all::{AutoArchiveDuration, CreateThread, Route};

use super::body::Body;
use super::incoming;
use super::wire::{Endpoint, Payload, Request, Wire, WireError, code};
use crate::base::{ChannelId, Courier, Effect, Message, MessageId, Nonce, Priority, Undelivered};

const MOST_NONCES: u64 = 3;

/// Posts, edits, deletes and opens threads, at one priority.
#[derive(Clone, Copy, Debug)]
pub(super) struct Channels<'a> {
    wire: &'a Wire,
    priority: Priority,
}

impl<'a> Channels<'a> {
    pub(super) const fn new(wire: &'a Wire, priority: Priority) -> Self {
        Self { wire, priority }
    }

    /// Fails if the channel is too busy, so call it before drawing a picture.
    fn request(&self, endpoint: Endpoint, major: u64, route: Route<'a>) -> Result<Request<'a>, Undelivered> {
        let mut request = Request::new(endpoint, major, route);
        request.priority = self.priority;
        self.wire.check_room(&request).map(|()| request).map_err(|error| error.report())
    }

    async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: Nonce,
    ) -> Result<MessageId, Undelivered> {
        for nonce in (0..MOST_NONCES).map(|nth| Nonce(nonce.0.wrapping_add(nth))) {
            let route = Route::ChannelMessages { channel_id: id(channel.get())? };
            let request = self.request(Endpoint::Post, channel.get(), route)?;
            match self.wire.fetch(request.carrying(Body::of(message).await.into_post(nonce))).await {
                // The post with this nonce has arrived before, and has been deleted. The channel is open.
                Err(WireError::Refused { code: code::UNKNOWN_MESSAGE, .. }) => {}
                posted => return posted.map(|it: incoming::Message| it.id()).map_err(|error| error.report()),
            }
        }
        Err(Undelivered::Failed)
    }
}

#[async_trait::async_trait]
impl Courier for Channels<'_> {
    async fn deliver(&self, effect: Effect<'_>) -> Result<Option<MessageId>, Undelivered> {
        let sent = match effect {
            Effect::Post(channel, message, nonce) => {
                return self.post(channel, message, nonce).await.map(Some);
            }
            Effect::Edit(channel, old, message) => {
                let route =
                    Route::ChannelMessage { channel_id: id(channel.get())?, message_id: id(old.get())? };
                let request = self.request(Endpoint::Edit, channel.get(), route)?;
                self.wire.send(request.carrying(Body::of(message).await.into_edit())).await.map(|_| None)
            }
            Effect::Delete(channel, old) => {
                let route =
                    Route::ChannelMessage { channel_id: id(channel.get())?, message_id: id(old.get())? };
                self.wire.send(self.request(Endpoint::Delete, channel.get(), route)?).await.map(|_| None)
            }
            Effect::OpenThread(channel, message, name) => {
                let (channel_id, message_id) = (id(channel.get())?, id(message.get())?);
                let route = Route::ChannelMessageThreads { channel_id, message_id };
                let request = self.request(Endpoint::OpenThread, channel.get(), route)?;
                let thread = CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::OneWeek);
                match self.wire.send(request.carrying(Payload::new(&thread, None))).await {
                    Ok(_) | Err(WireError::Refused { code: code::THREAD_EXISTS, .. }) => Ok(None),
                    Err(error) => Err(error),
                }
            }
            Effect::Answer(_)
            | Effect::Whisper(_)
            | Effect::Update(_)
            | Effect::Acknowledge
            | Effect::Suggest(_) => return Err(Undelivered::Rejected),
        };
        sent.map_err(|error| error.report())
    }
}

/// Makes one of serenity's ids, which cannot be zero. Zero is stored for the DM of an erased person.
fn id<T: From<NonZeroU64>>(number: u64) -> Result<T, Undelivered> {
    NonZeroU64::new(number).map(T::from).ok_or(Undelivered::NoAccess)
}
