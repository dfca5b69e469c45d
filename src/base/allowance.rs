//! Token buckets, which limit how often someone may do something. A restart fills them all.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;

use crate::game::Time;

/// A rate limit: the bucket holds `at_once` tokens, and regains one after each interval of `every`.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub name: &'static str,
    pub at_once: u32,
    pub every: Duration,
}

/// The time at which each bucket will be full again, in milliseconds since 1970. The key is the allowance's
/// name and the owner's id.
#[derive(Debug, Default)]
pub struct Allowances(Mutex<HashMap<(&'static str, u64), i64>>);

impl Allowance {
    fn milliseconds_for(self, tokens: u32) -> i64 {
        (self.every * tokens).as_millis() as i64
    }
}

impl Allowances {
    /// Takes `tokens` from the owner's bucket. If it holds too few, the error is the time when it will hold
    /// enough.
    pub fn spend(&self, allowance: Allowance, owner: u64, tokens: u32, now: Time) -> Result<(), Time> {
        let (mut buckets, now) = (self.0.lock(), now.0.saturating_mul(1000));
        if buckets.len() == buckets.capacity() {
            buckets.retain(|_, full_at| *full_at > now);
        }
        let if_empty = now.saturating_add(allowance.milliseconds_for(allowance.at_once));
        let full_at = buckets.entry((allowance.name, owner)).or_insert(now);
        let after = (*full_at).max(now).saturating_add(allowance.milliseconds_for(tokens));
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
