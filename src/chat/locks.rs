//! One thing at a time for each game, from loading it to showing it, so that its edits go out in
//! order. The revision in the database is what keeps a game correct; this keeps it tidy.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{Mutex as Turnstile, OwnedMutexGuard};

use crate::store::Key;

pub type Guard = OwnedMutexGuard<()>;

#[derive(Debug, Default)]
pub struct Locks(Mutex<HashMap<Key, Weak<Turnstile<()>>>>);

impl Locks {
    pub async fn lock(&self, key: Key) -> Guard {
        self.turnstile(key).lock_owned().await
    }

    pub fn try_lock(&self, key: Key) -> Option<Guard> {
        self.turnstile(key).try_lock_owned().ok()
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
