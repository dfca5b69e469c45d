//! HTTP requests to Discord, with bounded retries.
//!
//! serenity builds every request. Only those to a channel go through its rate limiter, which would
//! keep a bucket for every interaction and make all follow-ups share one.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use reqwest::{Client, Response, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::http::{Http, HttpBuilder, LightMethod, Ratelimiter, Request, Route};
use tokio::time::{Instant, sleep, timeout_at};

const ATTEMPTS: u32 = 4;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
/// How long a request may take, with all its retries, unless it says otherwise.
pub const PATIENCE: Duration = Duration::from_secs(10);

pub struct Wire {
    client: Client,
    token: String,
    /// `DISCORD_API_URL`.
    base: Option<String>,
    /// None with a `base`, because the limiter would ignore that and dial Discord itself.
    limiter: Option<Ratelimiter>,
}

/// It never holds a URL, since that may hold an interaction's token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WireError {
    #[error("Discord answered {status}, code {code}: {message}")]
    Refused { status: StatusCode, code: u32, message: String, after_doubt: bool },
    #[error("no answer from Discord: {0}")]
    Unreachable(String),
}

/// What to do when it is not known whether a request took effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    TryAgain,
    GiveUp,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    retry_after: Option<f64>,
}

impl WireError {
    pub fn is_bad_token(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::UNAUTHORIZED, .. })
    }

    fn unreachable(error: impl Into<serenity::Error>) -> Self {
        Self::Unreachable(match error.into() {
            serenity::Error::Http(serenity::http::HttpError::Request(error)) => {
                format!("{:#}", anyhow::Error::from(error.without_url()))
            }
            other => other.to_string(),
        })
    }
}

impl Wire {
    pub fn new(token: &str, base: Option<&str>) -> anyhow::Result<Self> {
        let client = Client::builder()
            .use_rustls_tls()
            .connect_timeout(PATIENCE / 2)
            .pool_max_idle_per_host(32)
            .build()?;
        let token = format!("Bot {token}");
        let limiter = base.is_none().then(|| Ratelimiter::new(client.clone(), &token));
        Ok(Self { client, token, base: base.map(Into::into), limiter })
    }

    /// What serenity's shards need in order to identify.
    pub(super) fn http(&self) -> Arc<Http> {
        let builder = HttpBuilder::new(&self.token).client(self.client.clone()).ratelimiter_disabled(true);
        Arc::new(self.base.iter().fold(builder, HttpBuilder::proxy).build())
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, WireError> {
        read(self.send(Request::new(route, LightMethod::Get), PATIENCE).await?).await
    }

    /// Sends the request, and again after a 429, a 5xx or no answer, for as long as `patience` lasts.
    pub(super) async fn send(&self, request: Request<'_>, patience: Duration) -> Result<Response, WireError> {
        self.send_with(request, patience, Doubt::TryAgain).await
    }

    pub(super) async fn send_with(
        &self,
        request: Request<'_>,
        patience: Duration,
        doubt: Doubt,
    ) -> Result<Response, WireError> {
        let deadline = Instant::now() + patience;
        let (mut attempt, mut after_doubt) = (1, false);
        loop {
            let outcome = timeout_at(deadline, self.attempt(request.clone(), after_doubt)).await;
            let (error, asked_pause) =
                match outcome.map_err(|_| WireError::Unreachable("timed out".into()))? {
                    Ok(response) => return Ok(response),
                    Err(failure) => failure,
                };
            match &error {
                WireError::Refused { status: StatusCode::TOO_MANY_REQUESTS, .. } => {}
                WireError::Refused { status, .. } if !status.is_server_error() => return Err(error),
                _ if doubt == Doubt::GiveUp => return Err(error),
                _ => after_doubt = true,
            }
            let pause = asked_pause.unwrap_or(FIRST_PAUSE * 3_u32.pow(attempt - 1));
            if attempt == ATTEMPTS || pause >= deadline.saturating_duration_since(Instant::now()) {
                return Err(error);
            }
            metrics::counter!("senet_discord_retries_total").increment(1);
            sleep(pause).await;
            attempt += 1;
        }
    }

    /// A failure comes with how long Discord asks us to wait, if it says.
    async fn attempt(
        &self,
        request: Request<'_>,
        after_doubt: bool,
    ) -> Result<Response, (WireError, Option<Duration>)> {
        let response = self.perform(request).await.map_err(|error| (WireError::unreachable(error), None))?;
        let status = response.status();
        if status.is_success() {
            return Ok(response);
        }
        let header =
            response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.parse().ok());
        let ErrorBody { code, message, retry_after } = response.json().await.unwrap_or_default();
        let pause = retry_after.or(header).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Err((WireError::Refused { status, code, message, after_doubt }, pause))
    }

    async fn perform(&self, request: Request<'_>) -> serenity::Result<Response> {
        match (&self.limiter, request.route_ref()) {
            (Some(limiter), Route::ChannelMessages { .. } | Route::ChannelMessage { .. }) => {
                limiter.perform(request).await
            }
            _ => Ok(request.build(&self.client, &self.token, self.base.as_deref())?.send().await?),
        }
    }

    /// The limiter never forgets a channel by itself.
    pub(super) async fn prune_buckets(&self) {
        let Some(limiter) = &self.limiter else { return };
        let now = SystemTime::now();
        limiter.routes().write().await.retain(|_, bucket| {
            Arc::strong_count(bucket) > 1 || bucket.try_lock().is_ok_and(|bucket| bucket.reset() > Some(now))
        });
    }
}

pub(super) async fn read<T: DeserializeOwned>(response: Response) -> Result<T, WireError> {
    let body = tokio::time::timeout(PATIENCE, response.json()).await;
    body.map_err(|_| WireError::Unreachable("timed out".into()))?.map_err(WireError::unreachable)
}

impl fmt::Debug for Wire {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Wire").field("base", &self.base).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use serenity::all::ChannelId;

    use super::*;

    /// The limiter only ever dials Discord itself, so its buckets are filled here by hand.
    #[tokio::test]
    async fn idle_buckets_are_pruned_and_those_in_use_are_kept() {
        let wire = Wire::new("never.sent.anywhere", None).unwrap();
        let routes = wire.limiter.as_ref().unwrap().routes();
        let bucket =
            |channel| Route::ChannelMessages { channel_id: ChannelId::new(channel) }.ratelimiting_bucket();
        routes.write().await.extend((1..=1000).map(|channel| (bucket(channel), Arc::default())));
        let _in_use = Arc::clone(&routes.read().await[&bucket(7)]);
        wire.prune_buckets().await;
        assert_eq!(routes.read().await.keys().collect::<Vec<_>>(), [&bucket(7)]);
    }
}
