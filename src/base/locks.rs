//! One change at a time to each game, from loading it to saving it, and never while Discord is waited
//! for. The version in the database is what keeps a game correct; this spares changes from colliding.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{Mutex as Turnstile, OwnedMutexGuard};

use crate::domain::Key;

pub(super) type Guard = OwnedMutexGuard<()>;

#[derive(Debug, Default)]
pub(super) struct Locks(Mutex<HashMap<Key, Weak<Turnstile<()>>>>);

impl Locks {
    pub(super) async fn lock(&self, key: Key) -> Guard {
        self.turnstile(key).lock_owned().await
    }

    fn turnstile(&self, key: Key) -> Arc<Turnstile<()>> {
        let mut locks = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(turnstile) = locks.get(&key).and_then(Weak::upgrade) {
            return turnstile;
        }
        // Sweeping before the map grows keeps it as small as the most games ever busy at once.
        if locks.len() == locks.capacity() {
            locks.retain(|_, turnstile| turnstile.strong_count() > 0);
        }
        let turnstile = Arc::default();
        locks.insert(key, Arc::downgrade(&turnstile));
        turnstile
    }
}
