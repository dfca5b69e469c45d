//! Keeps the bot from queueing without bound, and one person from using it up.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parking_lot::Mutex;

use crate::base::{Allowance, Allowances, UserId, pictures_waiting};
use crate::game::Time;

/// Requests being worked on, plus pictures waiting to be drawn. A request that waits for Discord does not
/// count.
const MOST_AT_ONCE: u32 = 256;
const MOST_HEAVY_AT_ONCE: u32 = 16;
/// This is more than anyone can have open games, so a press in each of them always gets in.
const MOST_AT_ONCE_FOR_ONE: u32 = 32;
const MOST_HEAVY_AT_ONCE_FOR_ONE: u32 = 3;
const REQUESTS: Allowance = Allowance { name: "requests", at_once: 120, every: Duration::from_millis(500) };

/// How many tokens a request takes from its user's allowance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// For playing one's own games.
    Free = 0,
    Light = 1,
    Review = 6,
    Replay = 20,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TurnedAway {
    Busy,
    TooFast { wait: i64 },
}

#[derive(Debug, Default)]
pub struct Admission(Mutex<Loads>);

#[derive(Debug, Default)]
struct Loads {
    everyone: Load,
    by_user: HashMap<UserId, Load>,
}

/// How many requests are in hand, and how many of them are reviews or replays.
#[derive(Clone, Copy, Debug, Default)]
struct Load {
    all: u32,
    heavy: u32,
}

/// An admitted request's place, which is freed when this is dropped.
#[derive(Debug)]
pub struct Permit<'a> {
    admission: &'a Admission,
    user: UserId,
    heavy: u32,
    is_working: AtomicBool,
}

impl Admission {
    pub(super) fn admit(
        &self,
        allowances: &Allowances,
        user: UserId,
        cost: Cost,
        now: Time,
    ) -> Result<Permit<'_>, TurnedAway> {
        let spent = allowances.spend(REQUESTS, user.get(), cost as u32, now);
        spent.map_err(|later| TurnedAway::TooFast { wait: later - now })?;
        let heavy = u32::from(matches!(cost, Cost::Review | Cost::Replay));
        self.take_place(user, heavy).inspect_err(|_| allowances.give_back(REQUESTS, user.get(), cost as u32))
    }

    fn take_place(&self, user: UserId, heavy: u32) -> Result<Permit<'_>, TurnedAway> {
        let Loads { everyone, by_user } = &mut *self.0.lock();
        let own = by_user.get(&user).copied().unwrap_or_default();
        if own.all >= MOST_AT_ONCE_FOR_ONE || own.heavy + heavy > MOST_HEAVY_AT_ONCE_FOR_ONE {
            return Err(TurnedAway::TooFast { wait: 1 });
        }
        if everyone.all + pictures_waiting() >= MOST_AT_ONCE || everyone.heavy + heavy > MOST_HEAVY_AT_ONCE {
            return Err(TurnedAway::Busy);
        }
        for load in [everyone, by_user.entry(user).or_default()] {
            load.all += 1;
            load.heavy += heavy;
        }
        Ok(Permit { admission: self, user, heavy, is_working: true.into() })
    }
}

impl Permit<'_> {
    /// Frees the request's place in the bot's overall limit, since it now only waits for Discord. It still
    /// counts against its user.
    pub(super) fn work_is_done(&self) {
        if self.is_working.swap(false, Ordering::Relaxed) {
            self.admission.0.lock().everyone.all -= 1;
        }
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        self.work_is_done();
        let Loads { everyone, by_user } = &mut *self.admission.0.lock();
        everyone.heavy -= self.heavy;
        if let Some(own) = by_user.remove(&self.user).filter(|own| own.all > 1) {
            by_user.insert(self.user, Load { all: own.all - 1, heavy: own.heavy - self.heavy });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Time = Time(1000);

    #[test]
    fn a_flood_slows_only_its_sender_and_never_their_moves() {
        let (admission, allowances) = (Admission::default(), Allowances::default());
        let admit = |user, cost, now| admission.admit(&allowances, UserId::new(user), cost, now);
        assert_eq!((0..50).filter(|_| admit(1, Cost::Replay, NOW).is_ok()).count(), 6);
        assert_eq!(admit(1, Cost::Replay, NOW).unwrap_err(), TurnedAway::TooFast { wait: 10 });
        assert!(admit(1, Cost::Free, NOW).is_ok());
        assert!(admit(2, Cost::Replay, NOW).is_ok());
        assert!(admit(1, Cost::Replay, NOW + 10).is_ok());
    }

    #[test]
    fn past_capacity_it_is_busy_until_a_place_is_free() {
        let admission = Admission::default();
        let admit = |user| admission.take_place(UserId::new(user), 0);
        let mut permits: Vec<_> = (0..256).map(|user| admit(user).unwrap()).collect();
        assert_eq!(admit(999).unwrap_err(), TurnedAway::Busy);
        permits.pop();
        permits.push(admit(999).unwrap());
        permits[0].work_is_done();
        assert!(admit(1000).is_ok());
    }

    #[test]
    fn one_person_cannot_take_every_place() {
        let admission = Admission::default();
        let permits: Vec<_> = (0..300).filter_map(|_| admission.take_place(UserId::new(1), 0).ok()).collect();
        assert_eq!(permits.len(), 32);
        assert!(admission.take_place(UserId::new(2), 0).is_ok());
    }
}
