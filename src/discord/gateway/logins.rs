//! Rationing logins. Discord resets the token of a bot that logs in 1,000 times in a day.

use std::time::Duration;

use anyhow::ensure;
use serde::Deserialize;
use serenity::all::Route;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep_until};

use crate::discord::backoff::{Backoff, BadToken, keep_trying};
use crate::discord::lenient::Maybe;
use crate::discord::wire::{Endpoint, Request, Wire, WireError};

/// Discord allows one login every five seconds.
const SHORTEST_GAP: Duration = Duration::from_millis(5200);
const LONGEST_GAP: Duration = Duration::from_mins(3);
/// After this long without a login, the gap is the shortest again.
const CALM: Duration = Duration::from_mins(10);
/// The gap starts to double after one login for each shard and this many more.
const FREE_LOGINS: u32 = 2;
const KEPT_IN_RESERVE: u32 = 25;

/// Discord's answer to `GET /gateway/bot`.
#[derive(Debug, Deserialize)]
pub(super) struct Gateway {
    pub url: String,
    shards: Maybe<u32>,
    session_start_limit: Maybe<Allowance>,
}

#[derive(Debug, Deserialize)]
struct Allowance {
    remaining: u32,
}

#[derive(Debug, Default)]
pub(super) struct Logins(Mutex<History>);

#[derive(Debug, Default)]
struct History {
    latest: Option<Instant>,
    in_a_row: u32,
}

/// Permission to log in. Every other shard waits until this is counted or dropped.
pub(super) struct Login<'a> {
    pub url: String,
    history: MutexGuard<'a, History>,
}

impl Gateway {
    pub(super) async fn fetch(wire: &Wire) -> Result<Self, WireError> {
        wire.fetch(Request::for_setup(Endpoint::Gateway, Route::GatewayBot)).await
    }

    /// Asks until Discord answers and has logins to spare. Its count includes the bot's earlier runs.
    pub(super) async fn wait_for(wire: &Wire) -> Result<Self, BadToken> {
        let mut backoff = Backoff::new();
        loop {
            let gateway =
                keep_trying("ask Discord for its gateway", async || Self::fetch(wire).await).await?;
            match gateway.require_logins() {
                Ok(_) => return Ok(gateway),
                Err(error) => backoff.after(&error.to_string()).await,
            }
        }
    }

    pub(super) fn shards(&self) -> u32 {
        self.shards.unwrap_or(1).max(1)
    }

    /// Returns the logins left today, or fails if only the reserve is left.
    pub(super) fn require_logins(&self) -> anyhow::Result<u32> {
        let left = self.session_start_limit.as_ref().map_or(1000, |allowance| allowance.remaining);
        ensure!(
            left > KEPT_IN_RESERVE,
            "the bot has connected so often today that Discord would soon reset its token"
        );
        Ok(left)
    }
}

impl Logins {
    /// Waits until the next login is allowed.
    pub(super) async fn next(&self, wire: &Wire, shards: u32) -> Result<Login<'_>, BadToken> {
        let history = self.0.lock().await;
        if let Some(allowed) = history.next_allowed(shards) {
            let wait = allowed.saturating_duration_since(Instant::now());
            if wait > SHORTEST_GAP {
                tracing::warn!("Discord keeps ending the session; logging in again in {} s", wait.as_secs());
            }
            sleep_until(allowed).await;
        }
        Ok(Login { url: Gateway::wait_for(wire).await?.url, history })
    }
}

impl Login<'_> {
    /// Records that the login has been sent.
    pub(super) fn count(mut self) {
        metrics::counter!("senet_gateway_restarts_total").increment(self.history.latest.is_some().into());
        self.history.note(Instant::now());
    }
}

impl History {
    fn next_allowed(&self, shards: u32) -> Option<Instant> {
        let doublings = self.in_a_row.saturating_sub(shards.saturating_add(FREE_LOGINS));
        Some(self.latest? + LONGEST_GAP.min(SHORTEST_GAP * 2_u32.saturating_pow(doublings)))
    }

    fn note(&mut self, now: Instant) {
        let is_in_a_row = self.latest.replace(now).is_some_and(|latest| now - latest < CALM);
        self.in_a_row = if is_in_a_row { self.in_a_row.saturating_add(1) } else { 1 };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The logins in a day, if Discord ends every session after `session(nth login)`.
    fn logins_in_a_day(shards: u32, session: impl Fn(u32) -> Duration) -> u32 {
        let (mut history, start) = (History::default(), Instant::now());
        let (mut now, mut logins) = (start, 0);
        while now - start < Duration::from_hours(24) {
            history.note(now);
            logins += 1;
            now = history.next_allowed(shards).unwrap().max(now + session(logins));
        }
        logins
    }

    #[test]
    fn however_soon_sessions_end_a_day_has_fewer_than_a_thousand_logins() {
        for seconds in [0, 1, 6, 60, 86, 200, 601] {
            for shards in [1, 16] {
                assert!(logins_in_a_day(shards, |_| Duration::from_secs(seconds)) < 1000, "{seconds} s");
            }
        }
        for burst in 2..20 {
            assert!(logins_in_a_day(1, |nth| CALM * (nth % burst == 0).into()) < 1000, "bursts of {burst}");
        }
    }

    #[test]
    fn after_a_calm_the_next_logins_are_prompt_again() {
        let (mut history, start) = (History::default(), Instant::now());
        (0..20).for_each(|_| history.note(start));
        history.note(start + CALM);
        assert_eq!(history.next_allowed(1), Some(start + CALM + SHORTEST_GAP));
    }
}
