//! Discord's rate limits: a bucket for each route and channel or token, and 50 requests a second.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use axum::Json;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::{Id, Route};

const MOST_IN_A_SECOND: usize = 50;
const SECOND: Duration = Duration::from_secs(1);

pub struct Rates {
    /// A bucket allows `limit` requests in a `window`. Discord's is about 5 s, which would slow the tests.
    pub limit: u32,
    pub window: Duration,
    buckets: HashMap<(Route, Id), Bucket>,
    last_second: VecDeque<Instant>,
    /// The most requests under the bot's token that arrived within one second, refused or not.
    pub busiest_second: usize,
    /// How many 429s the bot has caused. Injected ones are not counted.
    pub over_a_bucket: usize,
    pub over_the_global_limit: usize,
}

struct Bucket {
    used: u32,
    reset: Instant,
}

/// A 429.
pub struct TooMany {
    pub retry_after: Duration,
    pub global: bool,
    pub code: u32,
    pub headers: HeaderMap,
}

impl Default for Rates {
    fn default() -> Self {
        Self {
            limit: 5,
            window: Duration::from_millis(250),
            buckets: HashMap::new(),
            last_second: VecDeque::new(),
            busiest_second: 0,
            over_a_bucket: 0,
            over_the_global_limit: 0,
        }
    }
}

impl Rates {
    /// Counts a request. Returns the headers for its answer, or its refusal.
    pub(super) fn admit(&mut self, route: Route, subject: Id) -> Result<HeaderMap, Box<TooMany>> {
        let now = Instant::now();
        if route == Route::Callback {
            return Ok(HeaderMap::new());
        }
        if !route.is_by_token() {
            self.admit_globally(now)?;
        }
        let fresh = || Bucket { used: 0, reset: now + self.window };
        let bucket = self.buckets.entry((route, subject)).or_insert_with(fresh);
        if now >= bucket.reset {
            *bucket = fresh();
        }
        bucket.used += 1;
        let retry_after = bucket.reset - now;
        let headers = headers(route, self.limit, self.limit.saturating_sub(bucket.used), retry_after);
        if bucket.used <= self.limit {
            return Ok(headers);
        }
        self.over_a_bucket += 1;
        Err(Box::new(TooMany { headers, ..TooMany::new(retry_after) }))
    }

    fn admit_globally(&mut self, now: Instant) -> Result<(), Box<TooMany>> {
        self.last_second.retain(|&at| now - at < SECOND);
        self.last_second.push_back(now);
        self.busiest_second = self.busiest_second.max(self.last_second.len());
        if self.last_second.len() <= MOST_IN_A_SECOND {
            return Ok(());
        }
        self.over_the_global_limit += 1;
        Err(Box::new(TooMany { global: true, ..TooMany::new(self.last_second[0] + SECOND - now) }))
    }
}

pub(super) fn headers(route: Route, limit: u32, remaining: u32, reset_after: Duration) -> HeaderMap {
    let headers = [
        ("x-ratelimit-bucket", format!("{route:?}")),
        ("x-ratelimit-limit", limit.to_string()),
        ("x-ratelimit-remaining", remaining.to_string()),
        ("x-ratelimit-reset-after", seconds(reset_after).to_string()),
    ];
    let header = |(name, value): (_, String)| (HeaderName::from_static(name), value.parse().expect("ASCII"));
    headers.into_iter().map(header).collect()
}

/// Rounded up to a millisecond.
fn seconds(length: Duration) -> f64 {
    length.as_nanos().div_ceil(1_000_000) as f64 / 1e3
}

impl TooMany {
    pub fn new(retry_after: Duration) -> Self {
        Self { retry_after, global: false, code: 0, headers: HeaderMap::new() }
    }
}

impl IntoResponse for TooMany {
    fn into_response(self) -> Response {
        let Self { retry_after, global, code, mut headers } = self;
        let retry_after = seconds(retry_after);
        headers.insert("retry-after", (retry_after.ceil() as u64).into());
        headers.insert("x-ratelimit-scope", HeaderValue::from_static(if global { "global" } else { "user" }));
        if global {
            headers.insert("x-ratelimit-global", HeaderValue::from_static("true"));
        }
        let body = json!({ "message": "You are being rate limited.", "retry_after": retry_after, "global": global, "code": code });
        (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
    }
}
