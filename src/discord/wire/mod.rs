//! Sends every HTTP request to Discord: within its rate limits, with a timeout, and with a few retries.

mod error;
mod health;
mod latency;
mod pacer;
mod request;

use std::fmt;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

pub(super) use error::{WireError, code};
use health::Health;
use jiff::fmt::rfc2822::DateTimeParser;
use latency::Latency;
use pacer::{Limits, Pacer};
pub(super) use request::{Endpoint, Payload, Request, Upload};
use reqwest::header::{DATE, HeaderMap};
use reqwest::{Client, RequestBuilder, StatusCode};
use serde::de::DeserializeOwned;
use tokio::time::{Instant, sleep, timeout};

use crate::base::WallClock;
use crate::game::Time;

const ATTEMPTS: u32 = 4;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const CONNECT_WITHIN: Duration = Duration::from_secs(5);
/// With this many, a burst of presses seldom waits for a new TLS handshake.
const MOST_IDLE_CONNECTIONS: usize = 64;
/// Each request in flight has a connection, and under the usual limit of 1,024 SQLite could not open its files.
const OPEN_FILES: u64 = 4096;

/// The bot's HTTP client for Discord.
pub(crate) struct Wire {
    pub(super) client: Client,
    /// The token, with `Bot ` before it.
    pub(super) authorization: String,
    /// `DISCORD_API_URL`, if it is set.
    base: Option<String>,
    pacer: Pacer,
    pub(super) latency: Latency,
    pub(super) health: Health,
    /// The clock that is set by the dates on Discord's answers.
    pub(super) clock: Arc<WallClock>,
}

/// Why an attempt failed, and how long Discord asks the bot to wait, if it says.
type Failure = (WireError, Option<Duration>);

impl Wire {
    /// Needs a tokio runtime, on which the pacer runs.
    pub(crate) fn new(token: &str, base: Option<&str>) -> anyhow::Result<Self> {
        // If the system refuses, the bot still works at all but the highest loads.
        rlimit::increase_nofile_limit(OPEN_FILES).ok();
        let client = Client::builder().connect_timeout(CONNECT_WITHIN);
        Ok(Self {
            client: client.pool_max_idle_per_host(MOST_IDLE_CONNECTIONS).build()?,
            authorization: format!("Bot {token}"),
            base: base.map(Into::into),
            pacer: Pacer::start(),
            latency: Latency::default(),
            health: Health::default(),
            clock: Arc::default(),
        })
    }

    /// Fails if the pacer would refuse `request`, so that the caller need not draw a picture for it.
    pub(super) fn check_room(&self, request: &Request<'_>) -> Result<(), WireError> {
        self.pacer.check(request.lane, request.priority, request.start_by())
    }

    pub(super) async fn fetch<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, WireError> {
        read(&self.send(request).await?)
    }

    /// Sends the request, and again after a 429, a 5xx or no answer. Returns the body of the answer.
    pub(super) async fn send(&self, request: Request<'_>) -> Result<Vec<u8>, WireError> {
        let endpoint = request.lane.endpoint;
        let outcome = self.send_with_retries(request).await;
        if endpoint == Endpoint::FirstResponse {
            self.health.note_first_response(outcome.is_ok());
        }
        outcome
    }

    async fn send_with_retries(&self, mut request: Request<'_>) -> Result<Vec<u8>, WireError> {
        let deadline = request.start_by();
        let (mut attempt, mut maybe_applied) = (1, false);
        loop {
            let (error, asked_pause) = match self.attempt(&mut request, deadline, maybe_applied).await {
                Ok(body) => return Ok(body),
                Err(failure) => failure,
            };
            maybe_applied = error.may_have_applied();
            let pause = match asked_pause {
                // The pacer has recorded the pause, and applies it to every request in the channel.
                Some(_) if request.lane.endpoint.is_in_a_channel() => Duration::ZERO,
                Some(pause) => pause,
                None => FIRST_PAUSE * 3_u32.pow(attempt - 1),
            };
            // Too many 403s get the address banned, so a job waits for its own, slower retry.
            let is_left_to_a_job = error.is_cloudflares() && request.lane.endpoint.is_in_a_channel();
            if !error.is_worth_retrying()
                || is_left_to_a_job
                || (maybe_applied && !request.repeatable)
                || attempt == ATTEMPTS
                || Instant::now() + pause >= deadline
            {
                return Err(error);
            }
            metrics::counter!("senet_discord_retries_total").increment(1);
            sleep(pause).await;
            attempt += 1;
        }
    }

    async fn attempt(
        &self,
        request: &mut Request<'_>,
        deadline: Instant,
        maybe_applied: bool,
    ) -> Result<Vec<u8>, Failure> {
        // The request is built before it waits in the pacer, so that it leaves as soon as it is admitted.
        let builder = (request.build(&self.client, &self.authorization, self.base.as_deref()).await)
            .map_err(|error| (WireError::Unbuilt(format!("{error:#}")), None))?;
        // A first response has no rate limit, and no time to wait.
        let permit = if request.lane.endpoint == Endpoint::FirstResponse {
            None
        } else {
            let admitted = self.pacer.admit(request.lane, request.priority, deadline).await;
            Some(admitted.map_err(|error| (error, None))?)
        };
        let (status, headers, body) = self.exchange(request, builder).await.map_err(|error| (error, None))?;
        let limits = Limits::read(status, &headers, &body);
        if let Some(permit) = permit {
            permit.finish(&limits);
        }
        if status.is_success() {
            // A refusal may come from a proxy, whose clock is no better than the host's.
            if let Some(Ok(date)) = headers.get(DATE).map(|date| DateTimeParser::new().parse_timestamp(date))
            {
                self.clock.set_by_discord(Time(date.as_second()));
            }
            return Ok(body);
        }
        if let Some(ban) = limits.pause.filter(|pause| pause.is_a_ban) {
            self.health.note_ban(ban.length);
        }
        if status == StatusCode::TOO_MANY_REQUESTS {
            metrics::counter!("senet_discord_rate_limited_total").increment(1);
        }
        Err((WireError::refused(status, &body, maybe_applied), limits.pause.map(|pause| pause.length)))
    }

    /// One round trip. The body is always read, since a connection with an unread one cannot be reused.
    async fn exchange(
        &self,
        request: &Request<'_>,
        builder: RequestBuilder,
    ) -> Result<(StatusCode, HeaderMap, Vec<u8>), WireError> {
        let exchanging = pin!(async {
            let mut response = builder.send().await?;
            let headers = std::mem::take(response.headers_mut());
            Ok((response.status(), headers, response.bytes().await?.into()))
        });
        let timed = self.latency.time(request.weight(), exchanging);
        let outcome = timeout(request.answer_within, timed).await;
        outcome.map_err(|_| WireError::Unreachable("timed out".into()))?.map_err(WireError::unreachable)
    }
}

pub(super) fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, WireError> {
    // serde's error message could quote the body.
    serde_json::from_slice(body).map_err(|_| WireError::Unreachable("the answer makes no sense".into()))
}

impl fmt::Debug for Wire {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Wire").finish_non_exhaustive()
    }
}
