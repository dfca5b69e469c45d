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
use crate::base::memberships::{self, Absences};
use crate::base::{
    Admission, Database, Downtime, Heartbeat, Leases, Transaction, Undelivered, Venue, WallClock,
    begin_writing,
};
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
    downtime: Mutex<(Downtime, Absences)>,
}

impl Context {
    pub async fn new(database: Database, clock: WallClock) -> sqlx::Result<Self> {
        let mut db = database.readers.acquire().await?;
        let (heartbeat, absences) = (Heartbeat::last(&mut db).await?, memberships::absences(&mut db).await?);
        Ok(Self {
            database,
            clock,
            chance: Chance::System,
            locks: Locks::default(),
            leases: Leases::default(),
            allowances: Allowances::default(),
            admission: Admission::default(),
            privacy_policy: OnceLock::new(),
            downtime: Mutex::new((heartbeat.unwrap_or_default().downtime, absences)),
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
        self.downtime.lock().0
    }

    /// The bot's downtime together with the time for which it has been out of the venue's server.
    pub fn downtime_in(&self, venue: &Venue) -> Downtime {
        let (own, absences) = &*self.downtime.lock();
        let absence = venue.joined_server().and_then(|server| absences.get(&server));
        absence.map_or(*own, |absence| own.plus(absence.downtime))
    }

    /// Whether the venue's server has removed the bot.
    pub fn is_out_of(&self, venue: &Venue) -> bool {
        let absences = &self.downtime.lock().1;
        venue.joined_server().and_then(|server| absences.get(&server)).is_some_and(|absence| absence.is_away)
    }

    /// Puts a job off while the bot is out of the venue's server, just as a closed channel would.
    pub fn require_bot_in(&self, venue: &Venue) -> Result<(), Undelivered> {
        if self.is_out_of(venue) { Err(Undelivered::Forbidden) } else { Ok(()) }
    }

    pub fn set_downtime(&self, own: Downtime, absences: Absences) {
        *self.downtime.lock() = (own, absences);
    }
}
