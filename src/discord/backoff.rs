//! Retrying without limit, with exponential backoff.

use std::time::Duration;

use tokio::time::sleep;

use super::wire::WireError;

const LONGEST_PAUSE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error(
    "Discord refused DISCORD_TOKEN. Open https://discord.com/developers/applications, choose your \
     application, then Bot, then Reset Token, and put the new token in .env"
)]
pub(crate) struct BadToken;

/// The next pause, which doubles each time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Backoff(Duration);

impl Backoff {
    pub(super) const fn new() -> Self {
        Self(Duration::from_millis(250))
    }

    /// Logs the trouble, and waits.
    pub(super) async fn after(&mut self, trouble: &str) {
        tracing::warn!("{trouble}; trying again in {:?}", self.0);
        sleep(self.0).await;
        self.0 = LONGEST_PAUSE.min(self.0 * 2);
    }
}

/// Retries `attempt` until it succeeds, unless Discord refuses the token.
pub(super) async fn keep_trying<T>(
    purpose: &str,
    attempt: impl AsyncFn() -> Result<T, WireError>,
) -> Result<T, BadToken> {
    let mut backoff = Backoff::new();
    loop {
        match attempt().await {
            Ok(outcome) => return Ok(outcome),
            Err(error) if error.is_bad_token() => return Err(BadToken),
            Err(error) => backoff.after(&format!("cannot {purpose}: {error}")).await,
        }
    }
}
