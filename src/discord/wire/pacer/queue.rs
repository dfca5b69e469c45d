//! Which waiting request goes next, and when.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::Instant;

use super::Permit;
use super::buckets::{Buckets, Room};
use super::limits::Limits;
use crate::base::Priority;
use crate::discord::wire::request::Lane;

/// The gap between requests, which makes 46 a second. Discord allows 50, counted on arrival, so this
/// tolerates 65 ms of jitter. Even spacing also means that an urgent request never waits behind a burst.
const SPACING: Duration = Duration::from_micros(21_700);
/// A request fails if its bucket stays empty for longer, which frees its job's slot for other channels.
const LONGEST_WAIT_FOR_A_BUCKET: Duration = Duration::from_secs(3);

pub(super) type Caller = oneshot::Sender<Permit>;

#[derive(Debug)]
pub(super) struct Queue {
    /// The waiting requests, in the order in which they are served: by priority, and then by arrival.
    waiting: BTreeMap<(Priority, u64), Waiter>,
    arrivals: u64,
    pub buckets: Buckets,
    /// When the global limit next has room.
    next_slot: Instant,
}

/// A waiting request. Dropping it gives its caller [`super::WireError::HeldBack`].
#[derive(Debug)]
struct Waiter {
    lane: Lane,
    deadline: Instant,
    /// When it stops waiting for its bucket. This is set when it first finds the bucket empty.
    bucket_deadline: Option<Instant>,
    caller: Caller,
}

/// A request that may go. Its place in the bucket under `key` has been taken.
pub(super) struct Admitted {
    pub lane: Lane,
    pub key: Lane,
    pub caller: Caller,
}

enum Decision {
    Go,
    WaitUntil(Instant),
    GiveUp,
}

impl Queue {
    pub(super) fn new(now: Instant) -> Self {
        Self { waiting: BTreeMap::new(), arrivals: 0, buckets: Buckets::new(now), next_slot: now }
    }

    pub(super) fn join(&mut self, lane: Lane, priority: Priority, deadline: Instant, caller: Caller) {
        self.arrivals += 1;
        self.waiting
            .insert((priority, self.arrivals), Waiter { lane, deadline, bucket_deadline: None, caller });
    }

    /// Whether a request that joined now could be sent before `deadline`.
    pub(super) fn has_room(&self, lane: Lane, priority: Priority, deadline: Instant, now: Instant) -> bool {
        let key = self.buckets.key(lane);
        let ahead = self.waiting.range(..=(priority, u64::MAX));
        let ahead = ahead.filter(|(_, waiter)| self.buckets.key(waiter.lane) == key).count() as u32;
        !matches!(self.decide(key, ahead, deadline, &mut None, now), Decision::GiveUp)
    }

    /// Returns the requests that may go now, and when to look again. Drops those that cannot go in time.
    pub(super) fn advance(&mut self, now: Instant) -> (Vec<Admitted>, Option<Instant>) {
        let (mut admitted, mut look_again) = (Vec::new(), None);
        let mut ahead = HashMap::<Lane, u32>::new();
        for (place, mut waiter) in std::mem::take(&mut self.waiting) {
            if waiter.caller.is_closed() {
                continue;
            }
            let key = self.buckets.key(waiter.lane);
            let ahead = ahead.entry(key).or_default();
            match self.decide(key, *ahead, waiter.deadline, &mut waiter.bucket_deadline, now) {
                Decision::Go => {
                    self.take(key, now);
                    admitted.push(Admitted { lane: waiter.lane, key, caller: waiter.caller });
                }
                Decision::WaitUntil(then) => {
                    *ahead += 1;
                    look_again = Some(then.min(look_again.unwrap_or(then)));
                    self.waiting.insert(place, waiter);
                }
                Decision::GiveUp => {}
            }
        }
        (admitted, look_again)
    }

    pub(super) fn learn(&mut self, lane: Lane, limits: &Limits, now: Instant) {
        self.buckets.learn(lane, limits, now);
        if let Some(pause) = limits.pause.filter(|pause| pause.global) {
            self.next_slot = self.next_slot.max(now + pause.length);
        }
    }

    fn decide(
        &self,
        key: Lane,
        ahead: u32,
        deadline: Instant,
        bucket_deadline: &mut Option<Instant>,
        now: Instant,
    ) -> Decision {
        let slot = if key.endpoint.is_global() { self.next_slot.max(now) } else { now };
        if slot > deadline {
            return Decision::GiveUp;
        }
        let (room_at, reset) = match self.buckets.room(key, ahead, now) {
            Room::Now if slot == now => return Decision::Go,
            Room::Now => return Decision::WaitUntil(slot),
            Room::Later { at, reset } => (at, reset),
            Room::AfterAnAnswer => (now, deadline),
        };
        let latest = *bucket_deadline.get_or_insert(deadline.min(now + LONGEST_WAIT_FOR_A_BUCKET));
        if room_at >= latest { Decision::GiveUp } else { Decision::WaitUntil(reset.min(latest)) }
    }

    fn take(&mut self, key: Lane, now: Instant) {
        self.buckets.take(key, now);
        if key.endpoint.is_global() {
            // Counted from when the slot was due, so that a late timer does not lower the rate.
            self.next_slot = now.max(self.next_slot + SPACING);
        }
    }
}
