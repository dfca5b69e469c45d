//! What every feature works with. A crash loses nothing here that matters: the state is in the database.

use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use rand::RngExt;
use sqlx::Sqlite;
use sqlx::pool::PoolConnection;

use super::allowance::Allowances;
use super::chance::Chance;
use super::ids::Key;
use super::locks::Locks;
use crate::base::memberships::{self, Absence, Absences};
use crate::base::{
    Admission, Database, Downtime, Heartbeat, Leases, Reading, Transaction, Undelivered, Venue, WallClock,
    begin_writing,
};
use crate::game::Time;

#[derive(Debug)]
pub struct Context {
    pub database: Database,
    pub clock: Arc<WallClock>,
    pub chance: Chance,
    pub locks: Locks,
    pub leases: Leases,
    pub allowances: Allowances,
    pub admission: Admission,
    /// The link to the privacy policy, which the help shows.
    pub privacy_policy: OnceLock<String>,
    /// The link by which people can report a problem, which the help shows too.
    pub support: OnceLock<String>,
    last_beat: Mutex<LastBeat>,
}

/// What the latest heartbeat has stored.
#[derive(Debug)]
struct LastBeat {
    heartbeat: Option<Heartbeat>,
    /// The time that had been skipped by then, if this process wrote the heartbeat.
    skipped: Option<i64>,
    absences: Absences,
}

impl Context {
    pub async fn new(database: Database, clock: WallClock) -> sqlx::Result<Self> {
        let mut db = database.readers.acquire().await?;
        let (heartbeat, absences) = (Heartbeat::last(&mut db).await?, memberships::absences(&mut db).await?);
        Ok(Self {
            database,
            clock: Arc::new(clock),
            chance: Chance::System,
            locks: Locks::default(),
            leases: Leases::default(),
            allowances: Allowances::default(),
            admission: Admission::default(),
            privacy_policy: OnceLock::new(),
            support: OnceLock::new(),
            last_beat: Mutex::new(LastBeat { heartbeat, skipped: None, absences }),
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

    /// The latest heartbeat, and the one that would follow it at this `reading` of the clock.
    pub fn heartbeats(&self, reading: Reading) -> [Heartbeat; 2] {
        let LastBeat { heartbeat, skipped, .. } = *self.last_beat.lock();
        let last = heartbeat.unwrap_or(Heartbeat { at: reading.now, ..Heartbeat::default() });
        [last, last.next(reading.now, skipped.map_or(0, |then| reading.skipped - then))]
    }

    /// This includes an outage that has only just ended, and that no heartbeat has stored yet.
    pub fn downtime(&self) -> Downtime {
        self.heartbeats(self.clock.read())[1].downtime
    }

    /// The bot's downtime together with the time for which it has been out of the venue's server.
    pub fn downtime_in(&self, venue: &Venue) -> Downtime {
        self.downtime().plus(self.absence_from(venue).map(|absence| absence.downtime).unwrap_or_default())
    }

    /// Whether the venue's server has removed the bot.
    pub fn is_out_of(&self, venue: &Venue) -> bool {
        self.absence_from(venue).is_some_and(|absence| absence.is_away)
    }

    fn absence_from(&self, venue: &Venue) -> Option<Absence> {
        self.last_beat.lock().absences.get(&venue.joined_server()?).copied()
    }

    /// Puts a job off while the bot is out of the venue's server, just as a closed channel would.
    pub fn require_bot_in(&self, venue: &Venue) -> Result<(), Undelivered> {
        if self.is_out_of(venue) { Err(Undelivered::Forbidden) } else { Ok(()) }
    }

    pub fn note_heartbeat(&self, heartbeat: Heartbeat, reading: Reading, absences: Absences) {
        *self.last_beat.lock() =
            LastBeat { heartbeat: Some(heartbeat), skipped: Some(reading.skipped), absences };
    }
}
