//! Token buckets, which limit how often someone may do something. A restart fills them all.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;

use crate::game::Time;

/// A limit: `at_once` tokens in a burst, and then one more `every` so often.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub name: &'static str,
    pub at_once: u32,
    pub every: Duration,
}

/// When each bucket will be full again, in milliseconds since 1970, by its allowance's name and its owner's id.
#[derive(Debug, Default)]
pub struct Allowances(Mutex<HashMap<(&'static str, u64), i64>>);

impl Allowance {
    fn milliseconds_for(self, tokens: u32) -> i64 {
        (self.every * tokens).as_millis() as i64
    }
}

impl Allowances {
    /// Takes `tokens` from the owner's bucket, or gives the time when it will hold that many.
    pub fn spend(&self, allowance: Allowance, owner: u64, tokens: u32, now: Time) -> Result<(), Time> {
        let (mut buckets, now) = (self.0.lock(), now.0.saturating_mul(1000));
        if buckets.len() == buckets.capacity() {
            buckets.retain(|_, full_at| *full_at > now);
        }
        let if_empty = now.saturating_add(allowance.milliseconds_for(allowance.at_once));
        let full_at = buckets.entry((allowance.name, owner)).or_insert(now);
        // A later time than an empty bucket's was written before the clock was set back.
        *full_at = (*full_at).clamp(now, if_empty);
        let after = full_at.saturating_add(allowance.milliseconds_for(tokens));
        if after > if_empty {
            return Err(Time((now + (after - if_empty) + 999) / 1000));
        }
        *full_at = after;
        Ok(())
    }

    pub fn give_back(&self, allowance: Allowance, owner: u64, tokens: u32) {
        if let Some(full_at) = self.0.lock().get_mut(&(allowance.name, owner)) {
            *full_at -= allowance.milliseconds_for(tokens);
        }
    }
}
