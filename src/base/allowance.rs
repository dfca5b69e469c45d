//! How much one person may put into a channel in a short time. It is in memory, and a restart forgives all.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

use crate::domain::{ChannelId, UserId};
use crate::game::{MINUTE, Time};

#[derive(Debug)]
pub(super) struct Manners {
    /// Leaderboards, profiles and the like, shown to everyone.
    pub shown_by: Allowance<UserId>,
    pub shown_in: Allowance<ChannelId>,
    /// Challenges. One that someone else accepts is given back.
    pub invitations: Allowance<UserId>,
}

impl Default for Manners {
    fn default() -> Self {
        Self {
            shown_by: Allowance::new(4, MINUTE),
            shown_in: Allowance::new(12, 15),
            invitations: Allowance::new(6, 2 * MINUTE),
        }
    }
}

/// So many at once, and then one every so many seconds.
#[derive(Debug)]
pub(super) struct Allowance<K> {
    at_once: i64,
    every: i64,
    /// When each will have the whole of it again.
    whole_at: Mutex<HashMap<K, Time>>,
}

impl<K: Hash + Eq> Allowance<K> {
    fn new(at_once: i64, every: i64) -> Self {
        Self { at_once, every, whole_at: Mutex::default() }
    }

    /// Takes one, or says when there will be one.
    pub(super) fn spend(&self, key: K, now: Time) -> Result<(), Time> {
        let mut all = self.whole_at.lock().unwrap_or_else(PoisonError::into_inner);
        if all.len() == all.capacity() {
            all.retain(|_, whole_at| *whole_at > now);
        }
        let whole_at = all.entry(key).or_insert(now);
        // Further off than that, it is from before the clock was set back.
        *whole_at = (*whole_at).clamp(now, now + self.at_once * self.every);
        let next = *whole_at + -(self.at_once - 1) * self.every;
        if next > now {
            return Err(next);
        }
        *whole_at = *whole_at + self.every;
        Ok(())
    }

    pub(super) fn give_back(&self, key: &K) {
        if let Some(whole_at) = self.whole_at.lock().unwrap_or_else(PoisonError::into_inner).get_mut(key) {
            *whole_at = *whole_at + -self.every;
        }
    }
}
