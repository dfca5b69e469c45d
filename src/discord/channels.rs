//! Writing to a channel as the bot, with no interaction to answer.

use rand::RngExt;
use serenity::http::{LightMethod, Request, Route};

use super::body::{Body, Sent, undelivered};
use super::wire::{PATIENCE, Wire, WireError};
use crate::chat::{Courier, Effect, Undelivered};
use crate::store::{ChannelId, MessageId};

#[async_trait::async_trait]
impl Courier for Wire {
    async fn deliver(&self, effect: Effect<'_>) -> Result<Option<MessageId>, Undelivered> {
        let request = match effect {
            Effect::Post(channel, message) => {
                // With a nonce, a retry of a post that did arrive makes no second message.
                let nonce = rand::rng().random::<u64>().to_string();
                let body = Body::of(message).await.with("nonce", nonce).with("enforce_nonce", true);
                body.into_request(
                    Route::ChannelMessages { channel_id: snowflake(channel.get())? },
                    LightMethod::Post,
                )
            }
            Effect::Edit(channel, id, message) => {
                Body::of(message).await.into_request(one_message(channel, id)?, LightMethod::Patch)
            }
            Effect::Delete(channel, id) => Request::new(one_message(channel, id)?, LightMethod::Delete),
            Effect::Answer(_) | Effect::Whisper(_) | Effect::Update(_) | Effect::Suggest(_) => {
                return Err(Undelivered::Failed);
            }
        };
        let sent = async {
            let response = self.send(request, PATIENCE).await?;
            if matches!(effect, Effect::Post(..)) {
                Sent::id_in(response).await.map(Some)
            } else {
                Ok::<_, WireError>(None)
            }
        };
        sent.await.map_err(|error| undelivered(&error))
    }
}

fn one_message(channel: ChannelId, id: MessageId) -> Result<Route<'static>, Undelivered> {
    Ok(Route::ChannelMessage { channel_id: snowflake(channel.get())?, message_id: snowflake(id.get())? })
}

/// serenity's ids panic on zero, which is the channel of an erased person's DM.
fn snowflake<T: From<std::num::NonZeroU64>>(id: u64) -> Result<T, Undelivered> {
    std::num::NonZeroU64::new(id).map(T::from).ok_or(Undelivered::Failed)
}
