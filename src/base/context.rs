//! What every feature works with. A crash loses nothing here that matters: the state is in the database.

use std::sync::OnceLock;

use parking_lot::Mutex;
use rand::RngExt;
use sqlx::Sqlite;
use sqlx::pool::PoolConnection;

use super::allowance::Allowances;
use super::chance::Chance;
use super::ids::Key;
use super::locks::Locks;
use crate::base::{Admission, Database, Downtime, Heartbeat, Leases, Transaction, WallClock, begin_writing};
use crate::game::Time;

#[derive(Debug)]
pub struct Context {
    pub database: Database,
    pub clock: WallClock,
    pub chance: Chance,
    pub locks: Locks,
    pub leases: Leases,
    pub allowances: Allowances,
    pub admission: Admission,
    /// The link to the privacy policy, which the help shows.
    pub privacy_policy: OnceLock<String>,
    downtime: Mutex<Downtime>,
}

impl Context {
    pub async fn new(database: Database, clock: WallClock) -> sqlx::Result<Self> {
        let heartbeat = Heartbeat::last(&mut *database.readers.acquire().await?).await?;
        Ok(Self {
            database,
            clock,
            chance: Chance::System,
            locks: Locks::default(),
            leases: Leases::default(),
            allowances: Allowances::default(),
            admission: Admission::default(),
            privacy_policy: OnceLock::new(),
            downtime: Mutex::new(heartbeat.unwrap_or_default().downtime),
        })
    }

    /// Takes a connection for reading. The pool is small, so hold one at a time, and only briefly.
    pub async fn read(&self) -> sqlx::Result<PoolConnection<Sqlite>> {
        self.database.readers.acquire().await
    }

    /// Begins a read transaction, for several reads that have to agree with each other.
    pub async fn snapshot(&self) -> sqlx::Result<Transaction> {
        self.database.readers.begin().await
    }

    /// Begins the write transaction. Every other writer waits until it is committed or dropped.
    pub async fn write(&self) -> sqlx::Result<Transaction> {
        begin_writing(&self.database.writer).await
    }

    pub fn now(&self) -> Time {
        self.clock.read().now
    }

    pub fn new_key(&self) -> Key {
        Key::new(self.chance.rng().random())
    }

    pub fn downtime(&self) -> Downtime {
        *self.downtime.lock()
    }

    pub fn set_downtime(&self, downtime: Downtime) {
        *self.downtime.lock() = downtime;
    }
}
