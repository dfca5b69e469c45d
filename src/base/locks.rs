//! Named locks, for work that must not run twice at once. No lock is held while waiting for Discord.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use tokio::sync::{Mutex, OwnedMutexGuard};

pub type LockGuard = OwnedMutexGuard<()>;
type LockName = (&'static str, u64);

#[derive(Debug, Default)]
pub struct Locks(parking_lot::Mutex<HashMap<LockName, Weak<Mutex<()>>>>);

impl Locks {
    /// Waits until nobody else holds the lock for this `purpose` and `subject`.
    pub async fn lock(&self, purpose: &'static str, subject: u64) -> LockGuard {
        self.named((purpose, subject)).lock_owned().await
    }

    fn named(&self, name: LockName) -> Arc<Mutex<()>> {
        let mut locks = self.0.lock();
        if let Some(lock) = locks.get(&name).and_then(Weak::upgrade) {
            return lock;
        }
        // Dropping unused locks before the map grows bounds its size by the most locks ever in use at once.
        if locks.len() == locks.capacity() {
            locks.retain(|_, lock| lock.strong_count() > 0);
        }
        let lock = Arc::default();
        locks.insert(name, Arc::downgrade(&lock));
        lock
    }
}
