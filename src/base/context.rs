//! What the service holds, which is nothing that a crash could lose.

use std::sync::{Mutex, PoisonError};

use rand::RngExt;
use rand::rngs::StdRng;
use tokio::sync::Semaphore;
use tokio::task::{JoinError, spawn_blocking};

use super::chance::Chance;
use super::just_shown::JustShown;
use super::leases::Leases;
use super::locks::Locks;
use super::wall_clock::{Reading, WallClock};
use crate::domain::{Downtime, Key};
use crate::game::Time;
use crate::store::{self, Store};

#[derive(Debug)]
pub struct Service {
    pub(super) store: Store,
    pub(super) clock: WallClock,
    pub(super) chance: Chance,
    pub(super) locks: Locks,
    pub(super) leases: Leases,
    pub(super) just_shown: JustShown,
    /// Analysing finished games may take one core, and no more.
    pub(super) analyst: Semaphore,
    /// So may making puzzles.
    miner: Semaphore,
    /// Spares a crowd at midnight from each making a set, of which only the first would be kept.
    pub(super) making_a_daily: tokio::sync::Mutex<()>,
    /// Keeps two who press Quick game at once from both finding nobody.
    pub(super) matchmaking: tokio::sync::Mutex<()>,
    pub(super) presence: Mutex<Presence>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Presence {
    pub downtime: Downtime,
    /// The clock at this process's latest heartbeat.
    pub last_beat: Option<Reading>,
}

impl Service {
    pub async fn new(store: Store, clock: WallClock) -> Result<Self, store::Error> {
        let downtime = store.read().await?.last_heartbeat().await?.unwrap_or_default().1;
        Ok(Self {
            store,
            clock,
            chance: Chance::System,
            locks: Locks::default(),
            leases: Leases::default(),
            just_shown: JustShown::default(),
            analyst: Semaphore::new(1),
            miner: Semaphore::new(1),
            making_a_daily: tokio::sync::Mutex::default(),
            matchmaking: tokio::sync::Mutex::default(),
            presence: Mutex::new(Presence { downtime, last_beat: None }),
        })
    }

    /// Makes the dice and the computer the same on every run: for tests, never for people.
    pub fn seeded(self, seed: u64) -> Self {
        Self { chance: Chance::seeded(seed), ..self }
    }

    pub const fn store(&self) -> &Store {
        &self.store
    }

    pub const fn clock(&self) -> &WallClock {
        &self.clock
    }

    pub fn now(&self) -> Time {
        self.clock.read().now
    }

    /// Lets the store learn from a failure that its file is damaged.
    pub(crate) fn note_fault(&self, fault: &anyhow::Error) {
        if let Some(error) = fault.downcast_ref() {
            self.store.note_failure(error);
        }
    }

    /// Makes puzzles off the async threads, one request at a time, holding nothing that a move needs.
    pub(super) async fn mine<T: Send + 'static>(
        &self,
        make: impl FnOnce(&mut StdRng) -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let (_turn, mut rng) = (self.miner.acquire().await, self.chance.rng());
        spawn_blocking(move || make(&mut rng)).await
    }

    pub(super) fn new_key(&self) -> Key {
        Key::new(self.chance.rng().random())
    }

    pub(super) fn presence(&self) -> Presence {
        *self.presence.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
