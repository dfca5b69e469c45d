//! Keeps the bot from queueing without bound, and one person from using it up.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::drawing::pictures_waiting;
use crate::domain::UserId;
use crate::game::Time;

/// Requests being worked on, and pictures waiting to be drawn. Waiting for Discord is no work.
const MOST_AT_ONCE: u32 = 256;
const MOST_HEAVY_AT_ONCE: u32 = 16;
/// More than anyone can have open games, so a press in each of them always gets in.
const MOST_AT_ONCE_FOR_ONE: u32 = 32;
const MOST_HEAVY_AT_ONCE_FOR_ONE: u32 = 3;
/// Each person may run up this much debt, which is paid off at a steady rate.
const MOST_DEBT: i64 = 120;
const REPAID_A_SECOND: i64 = 2;

/// What a request costs the person who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cost {
    /// Playing one's own games.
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
pub(super) struct Admission(Mutex<Ledger>);

#[derive(Debug, Default)]
struct Ledger {
    everyone: Load,
    accounts: HashMap<UserId, Account>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Load {
    all: u32,
    heavy: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Account {
    load: Load,
    debt: i64,
    as_of: Time,
}

/// A request's place, given back when it is dropped.
#[derive(Debug)]
pub(super) struct Ticket<'a> {
    admission: &'a Admission,
    user: UserId,
    heavy: u32,
    is_working: AtomicBool,
}

impl Account {
    fn debt(self, now: Time) -> i64 {
        (self.debt - (now - self.as_of).max(0) * REPAID_A_SECOND).max(0)
    }
}

impl Admission {
    pub(super) fn admit(&self, user: UserId, cost: Cost, now: Time) -> Result<Ticket<'_>, TurnedAway> {
        let heavy = u32::from(matches!(cost, Cost::Review | Cost::Replay));
        let mut ledger = self.ledger();
        let Ledger { everyone, accounts } = &mut *ledger;
        if accounts.len() == accounts.capacity() {
            accounts.retain(|_, account| account.load.all > 0 || account.debt(now) > 0);
        }
        let account = accounts.entry(user).or_default();
        let debt = account.debt(now) + cost as i64;
        if debt > MOST_DEBT {
            return Err(TurnedAway::TooFast { wait: (debt - MOST_DEBT - 1) / REPAID_A_SECOND + 1 });
        }
        if account.load.all >= MOST_AT_ONCE_FOR_ONE || account.load.heavy + heavy > MOST_HEAVY_AT_ONCE_FOR_ONE
        {
            return Err(TurnedAway::TooFast { wait: 1 });
        }
        if everyone.all + pictures_waiting() >= MOST_AT_ONCE || everyone.heavy + heavy > MOST_HEAVY_AT_ONCE {
            return Err(TurnedAway::Busy);
        }
        (account.debt, account.as_of) = (debt, now);
        for load in [everyone, &mut account.load] {
            load.all += 1;
            load.heavy += heavy;
        }
        Ok(Ticket { admission: self, user, heavy, is_working: true.into() })
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Ticket<'_> {
    /// From here on the request counts against its own user only.
    pub(super) fn work_is_done(&self) {
        if self.is_working.swap(false, Ordering::Relaxed) {
            self.admission.ledger().everyone.all -= 1;
        }
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.work_is_done();
        let mut ledger = self.admission.ledger();
        ledger.everyone.heavy -= self.heavy;
        if let Some(account) = ledger.accounts.get_mut(&self.user) {
            account.load.all -= 1;
            account.load.heavy -= self.heavy;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Time = Time(1000);

    #[test]
    fn a_flood_slows_only_its_sender_and_never_their_moves() {
        let (admission, flooder) = (Admission::default(), UserId::new(1));
        let admitted = (0..50).filter(|_| admission.admit(flooder, Cost::Replay, NOW).is_ok()).count();
        assert_eq!(admitted, 6);
        assert_eq!(
            admission.admit(flooder, Cost::Replay, NOW).unwrap_err(),
            TurnedAway::TooFast { wait: 10 }
        );
        assert!(admission.admit(flooder, Cost::Free, NOW).is_ok());
        assert!(admission.admit(UserId::new(2), Cost::Replay, NOW).is_ok());
        assert!(admission.admit(flooder, Cost::Replay, NOW + 10).is_ok());
    }

    #[test]
    fn past_capacity_it_is_busy_until_a_place_is_free() {
        let admission = Admission::default();
        let admit = |user| admission.admit(UserId::new(user), Cost::Free, NOW);
        let mut tickets: Vec<_> = (0..256).map(|user| admit(user).unwrap()).collect();
        assert_eq!(admit(999).unwrap_err(), TurnedAway::Busy);
        tickets.pop();
        tickets.push(admit(999).unwrap());
        tickets[0].work_is_done();
        assert!(admit(1000).is_ok());
    }

    #[test]
    fn one_person_cannot_take_every_place() {
        let admission = Admission::default();
        let tickets: Vec<_> =
            (0..300).filter_map(|_| admission.admit(UserId::new(1), Cost::Free, NOW).ok()).collect();
        assert_eq!(tickets.len(), 32);
        assert!(admission.admit(UserId::new(2), Cost::Free, NOW).is_ok());
    }
}
