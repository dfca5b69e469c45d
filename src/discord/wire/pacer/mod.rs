//! Holds requests back so that they stay within Discord's rate limits, the most urgent first.

mod buckets;
mod limits;
mod queue;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(super) use limits::Limits;
use parking_lot::{Mutex, MutexGuard};
use queue::{Admitted, Queue};
use tokio::sync::{Notify, oneshot};
use tokio::time::{Instant, timeout_at};
use tokio_util::task::AbortOnDropHandle;

use super::WireError;
use super::request::Lane;
use crate::base::Priority;

#[derive(Debug)]
pub(super) struct Pacer {
    shared: Arc<Shared>,
    _task: AbortOnDropHandle<()>,
}

#[derive(Debug)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Notify,
}

/// Permission to send one request. It counts as in flight until this is dropped.
#[derive(Debug)]
pub(super) struct Permit {
    shared: Arc<Shared>,
    lane: Lane,
    key: Lane,
}

impl Pacer {
    pub(super) fn start() -> Self {
        let shared =
            Arc::new(Shared { queue: Mutex::new(Queue::new(Instant::now())), changed: Notify::new() });
        Self { _task: AbortOnDropHandle::new(tokio::spawn(Arc::clone(&shared).hand_out_permits())), shared }
    }

    /// Fails if [`Self::admit`] would fail without waiting.
    pub(super) fn check(&self, lane: Lane, priority: Priority, deadline: Instant) -> Result<(), WireError> {
        let has_room = self.shared.queue().has_room(lane, priority, deadline, Instant::now());
        has_room.then_some(()).ok_or(WireError::HeldBack)
    }

    /// Waits for the request's turn. Fails as soon as it is clear that this would come too late.
    pub(super) async fn admit(
        &self,
        lane: Lane,
        priority: Priority,
        deadline: Instant,
    ) -> Result<Permit, WireError> {
        let (caller, permit) = oneshot::channel();
        self.shared.queue().join(lane, priority, deadline, caller);
        self.shared.changed.notify_one();
        permit.await.map_err(|_| WireError::HeldBack)
    }
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock()
    }

    async fn hand_out_permits(self: Arc<Self>) {
        loop {
            let (admitted, look_again) = self.queue().advance(Instant::now());
            // The queue must be unlocked here: a permit whose caller has gone is dropped, which locks it.
            for Admitted { lane, key, caller } in admitted {
                caller.send(Permit { shared: Arc::clone(&self), lane, key }).ok();
            }
            match look_again {
                Some(then) => timeout_at(then, self.changed.notified()).await.unwrap_or(()),
                None => self.changed.notified().await,
            }
        }
    }
}

impl Permit {
    /// Records the rate limits that came with the request's answer.
    pub(super) fn finish(self, limits: &Limits) {
        self.shared.queue().learn(self.lane, limits, Instant::now());
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.shared.queue().buckets.give_back(self.key, Instant::now());
        self.shared.changed.notify_one();
    }
}
