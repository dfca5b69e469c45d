//! Noticing that the database is an older copy, however it was put in place.
//!
//! A small file beside the database repeats the count of heartbeats that has reached the database's main file, so
//! a file with a lower count is an older copy. The bot's own backups are also known by their header, since only a database in use is in WAL
//! mode. That covers one which is restored on a new machine.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use super::restore::put_stale_wal_aside;
use crate::base::{FileError, Heartbeat, beside, resolved};

/// This byte of SQLite's header is 2 in WAL mode, and otherwise 1.
const WRITE_VERSION: usize = 18;
/// The header has the application's id from this byte on.
const APPLICATION_ID: usize = 68;

#[derive(Debug)]
pub struct Mark(PathBuf);

impl Mark {
    /// Call this before anything opens the database, which would put it in WAL mode.
    pub async fn of(database: &Path) -> Result<Self, FileError> {
        let mark = Self(beside(&resolved(database), ".heartbeat"));
        if is_a_backup(database) {
            let write = |mut file: File| write!(file, "{}", i64::MAX).and_then(|()| file.sync_all());
            File::create(&mark.0).and_then(write).map_err(FileError::io(&mark.0))?;
            put_stale_wal_aside(database)?;
        } else if count_without_wal(database).await.is_some_and(|count| mark.is_ahead_of(count)) {
            put_stale_wal_aside(database)?;
        }
        Ok(mark)
    }

    /// A mark that is missing or half written shows nothing.
    pub fn is_ahead_of(&self, heartbeats: i64) -> bool {
        fs::read_to_string(&self.0).ok().and_then(|text| text.parse().ok()) > Some(heartbeats)
    }

    pub fn set(&self, heartbeats: i64) -> anyhow::Result<()> {
        let draft = beside(&self.0, ".new");
        let written = fs::write(&draft, heartbeats.to_string()).and_then(|()| fs::rename(&draft, &self.0));
        written.with_context(|| format!("cannot write {}", self.0.display()))
    }
}

fn is_a_backup(database: &Path) -> bool {
    let mut header = [0; APPLICATION_ID + 4];
    let is_read = File::open(database).and_then(|mut file| file.read_exact(&mut header)).is_ok();
    is_read && header[WRITE_VERSION] == 1 && header.ends_with(b"SENT")
}

/// Returns `None` if the file cannot be read alone, as after a crash in the middle of a checkpoint.
async fn count_without_wal(database: &Path) -> Option<i64> {
    let options = SqliteConnectOptions::new().filename(database).read_only(true).immutable(true);
    let mut db = options.disable_statement_logging().connect().await.ok()?;
    let count = Heartbeat::stored_count(&mut db).await.ok();
    db.close().await.ok().and(count)
}
