//! The open database, and the two ways in: reading, and a transaction that writes.

use std::ops::DerefMut;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use sqlx::pool::PoolConnection;
use sqlx::{Sqlite, SqliteConnection, SqlitePool, Transaction};
use tokio::sync::{mpsc, oneshot};

use super::error::Result;
use crate::domain::{Job, SavedGame};
use crate::game::Time;

#[derive(Clone, Debug)]
pub struct Store {
    /// A pool of one: writers queue in order instead of fighting over SQLite's lock.
    pub(super) writer: SqlitePool,
    pub(super) readers: SqlitePool,
    pub(super) saves: mpsc::UnboundedSender<Save>,
    /// Set at the start too, since the bot may have died just after an erasure.
    pub(super) wal_holds_erased: Arc<AtomicBool>,
    pub(super) is_damaged: Arc<AtomicBool>,
    /// Held for as long as the store lives, to keep a second bot out.
    pub(super) _lock: Arc<std::fs::File>,
}

/// A game that waits for the next commit.
#[derive(Debug)]
pub(super) struct Save {
    pub saved: SavedGame,
    pub log_has_changed: bool,
    pub jobs: Vec<(Job, Option<Time>)>,
    pub done: oneshot::Sender<Result<SavedGame>>,
}

/// The tables, through one connection. There are few, so hold one at a time, and only briefly.
#[derive(Debug)]
pub struct Rows<C>(C);

pub type Reader = Rows<PoolConnection<Sqlite>>;
/// Dropping it takes back all that it wrote.
pub(crate) type Writer = Rows<Transaction<'static, Sqlite>>;

pub trait Connection: DerefMut<Target = SqliteConnection> + Send {}
impl<C: DerefMut<Target = SqliteConnection> + Send> Connection for C {}

impl Store {
    pub async fn read(&self) -> Result<Reader> {
        Ok(Rows(self.readers.acquire().await?))
    }

    /// For reads that have to agree with each other.
    pub(crate) async fn snapshot(&self) -> Result<Rows<impl Connection + use<>>> {
        Ok(Rows(self.readers.begin().await?))
    }

    pub(crate) async fn write(&self) -> Result<Writer> {
        Writer::begin(&self.writer).await
    }

    /// Waits for what is being written, and folds the WAL into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

impl<C: Connection> Rows<C> {
    pub(super) fn db(&mut self) -> &mut SqliteConnection {
        &mut self.0
    }
}

impl Writer {
    pub(super) async fn begin(writer: &SqlitePool) -> Result<Self> {
        Ok(Self(writer.begin_with("BEGIN IMMEDIATE").await?))
    }

    pub(crate) async fn commit(self) -> Result<()> {
        Ok(self.0.commit().await?)
    }
}
