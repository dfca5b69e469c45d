//! What is left of each lane's rate limit, as far as Discord's answers have told.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

use super::limits::{Limits, Quota};
use crate::discord::wire::request::{Endpoint, Lane};

const SWEEP_EVERY: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub(super) struct Buckets {
    endpoints: HashMap<Endpoint, EndpointLimit>,
    /// The buckets that have been used lately. Any other bucket is full.
    pub by_lane: HashMap<Lane, Bucket>,
    swept: Instant,
}

/// An endpoint's limit, which is the same in every channel.
#[derive(Debug)]
struct EndpointLimit {
    limit: u32,
    name: Option<String>,
    /// Endpoints with the same bucket name share their buckets, which are stored under the first of them.
    kept_under: Endpoint,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Bucket {
    in_flight: u32,
    /// How many more requests Discord allows until `reset`.
    remaining: u32,
    reset: Instant,
    /// The longest time to a reset that Discord has named.
    window: Duration,
}

/// When a lane will have room for a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Room {
    Now,
    /// No sooner than `at`. Look again at `reset`.
    Later {
        at: Instant,
        reset: Instant,
    },
    /// Unknown until a request in flight is answered.
    AfterAnAnswer,
}

impl Bucket {
    const fn full(now: Instant) -> Self {
        Self { in_flight: 0, remaining: 0, reset: now, window: Duration::ZERO }
    }

    /// Answers arrive in any order, so within a window the lowest count is kept.
    fn lower(&mut self, remaining: u32, reset_after: Duration, now: Instant) {
        self.remaining = if now < self.reset { self.remaining.min(remaining) } else { remaining };
        self.reset = self.reset.max(now + reset_after);
    }
}

impl Buckets {
    pub(super) fn new(now: Instant) -> Self {
        Self { endpoints: HashMap::new(), by_lane: HashMap::new(), swept: now }
    }

    /// Returns the same lane for all the lanes that share a bucket.
    pub(super) fn key(&self, lane: Lane) -> Lane {
        Lane {
            endpoint: self.endpoints.get(&lane.endpoint).map_or(lane.endpoint, |known| known.kept_under),
            ..lane
        }
    }

    /// When there will be room for a request with `ahead` others waiting before it.
    pub(super) fn room(&self, key: Lane, ahead: u32, now: Instant) -> Room {
        // Until Discord has named an endpoint's limit, one request at a time is all that is safe.
        let limit = self.endpoints.get(&key.endpoint).map_or(1, |known| known.limit);
        let bucket = self.by_lane.get(&key).copied().unwrap_or(Bucket::full(now));
        let is_counting = now < bucket.reset;
        let left = if is_counting { bucket.remaining } else { limit };
        match (bucket.in_flight + ahead).checked_sub(left) {
            None => Room::Now,
            Some(_) if !is_counting => Room::AfterAnAnswer,
            Some(beyond) => {
                Room::Later { at: bucket.reset + bucket.window * (beyond / limit), reset: bucket.reset }
            }
        }
    }

    pub(super) fn take(&mut self, key: Lane, now: Instant) {
        self.by_lane.entry(key).or_insert(Bucket::full(now)).in_flight += 1;
    }

    /// Records that a request is no longer in flight, and now and then forgets the buckets that are full.
    pub(super) fn give_back(&mut self, key: Lane, now: Instant) {
        self.by_lane.entry(key).and_modify(|bucket| bucket.in_flight -= 1);
        if now >= self.swept + SWEEP_EVERY {
            self.swept = now;
            self.by_lane.retain(|_, bucket| bucket.in_flight > 0 || now < bucket.reset);
            self.by_lane.shrink_to_fit();
        }
    }

    pub(super) fn learn(&mut self, lane: Lane, limits: &Limits, now: Instant) {
        match &limits.quota {
            Quota::Unknown => {}
            Quota::Unlimited => self.learn_endpoint(lane.endpoint, u32::MAX, None),
            Quota::Limited { bucket, limit, remaining, reset_after } => {
                self.learn_endpoint(lane.endpoint, *limit, bucket.as_deref());
                let bucket = self.bucket(lane, now);
                bucket.lower(*remaining, *reset_after, now);
                bucket.window = bucket.window.max(*reset_after);
            }
        }
        if let Some(pause) = limits.pause.filter(|pause| !pause.global) {
            self.bucket(lane, now).lower(0, pause.length, now);
        }
    }

    fn bucket(&mut self, lane: Lane, now: Instant) -> &mut Bucket {
        self.by_lane.entry(self.key(lane)).or_insert(Bucket::full(now))
    }

    fn learn_endpoint(&mut self, endpoint: Endpoint, limit: u32, name: Option<&str>) {
        let same_name = self.endpoints.values().find(|known| name.is_some() && known.name.as_deref() == name);
        let kept_under = same_name.map_or(endpoint, |known| known.kept_under);
        self.endpoints.insert(endpoint, EndpointLimit { limit, name: name.map(Into::into), kept_under });
    }
}
