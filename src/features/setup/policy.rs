//! A server's invitation of the bot.

use sqlx_macros::FromRow;

use crate::base::{ChannelId, ServerId};
use crate::game::{DAY, Time};

/// A bot that was down when it was invited still says hello, if it is back within this time.
const WELCOMED_WITHIN: i64 = 3 * DAY;

#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct Invite {
    pub server: ServerId,
    pub joined_at: Time,
    /// The channel in which the bot can say hello.
    pub channel: ChannelId,
    pub locale: String,
}

impl Invite {
    /// Discord describes every server at each login, and only the time tells a new one from the rest.
    pub fn is_recent(joined_at: Time, now: Time) -> bool {
        now - joined_at < WELCOMED_WITHIN
    }
}
