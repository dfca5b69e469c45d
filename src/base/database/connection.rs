//! The open database. One connection writes, in WAL mode and fully synced, and a few others read.

use std::fs::File;
use std::sync::atomic::{AtomicBool, Ordering};

use sqlx::{Result, Sqlite, SqliteConnection, SqlitePool};

use super::group_commit::GroupCommit;
use crate::base::{Erasures, Mark};

pub type Db = SqliteConnection;
/// Dropping a transaction rolls it back.
pub type Transaction = sqlx::Transaction<'static, Sqlite>;

#[derive(Debug)]
pub struct Database {
    /// A pool of one, so that writers queue in order instead of fighting over SQLite's lock.
    pub(in crate::base) writer: SqlitePool,
    pub(in crate::base) readers: SqlitePool,
    pub group_commit: GroupCommit,
    pub mark: Mark,
    pub erasures: Erasures,
    /// The WAL may still hold erased data. This starts as true, since the bot may have died just after an
    /// erasure.
    pub(super) wal_holds_erased: AtomicBool,
    pub(super) is_damaged: AtomicBool,
    /// Keeps a second bot out, for as long as this one has the database open.
    pub(super) _lock: File,
}

impl Database {
    /// Waits for pending writes, and checkpoints the WAL into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    /// Copies the WAL into the main file, without waiting for readers. Returns whether all of it is there now.
    pub async fn checkpoint(&self) -> Result<bool> {
        let (is_blocked, frames, copied): (bool, i64, i64) =
            sql_as!("PRAGMA wal_checkpoint(PASSIVE)").fetch_one(&self.writer).await?;
        Ok(!is_blocked && frames == copied)
    }

    /// Call this after an erasure: older versions of the erased pages live on in the WAL until it is emptied.
    pub async fn empty_wal(&self) -> Result<()> {
        self.wal_holds_erased.store(true, Ordering::Relaxed);
        self.finish_emptying_wal().await
    }

    /// The WAL cannot be emptied while a backup is reading it. So this gives up quickly, and has to be
    /// called again from time to time.
    pub async fn finish_emptying_wal(&self) -> Result<()> {
        if self.wal_holds_erased.load(Ordering::Relaxed) {
            let mut db = self.writer.acquire().await?;
            sql!("PRAGMA busy_timeout = 100").execute(&mut *db).await?;
            let blocked = sql_scalar!("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *db).await;
            sql!("PRAGMA busy_timeout = 5000").execute(&mut *db).await?;
            self.wal_holds_erased.store(blocked?, Ordering::Relaxed);
        }
        Ok(())
    }
}

pub async fn begin_writing(writer: &SqlitePool) -> Result<Transaction> {
    writer.begin_with("BEGIN IMMEDIATE").await
}
