//! All the SQL. One connection writes, in WAL mode and fully synced; a few others read.

mod accept;
mod backup;
mod challenges;
mod columns;
mod erase;
mod file;
mod games;
mod history;
mod honours;
mod ids;
mod leaderboard;
mod people;
mod results;
mod saved_game;
mod servers;
mod timers;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub use accept::{Acceptance, MOST_OPEN_GAMES};
pub use backup::{back_up, back_up_daily};
pub use challenges::{CHALLENGE_LIFETIME, Challenge, Invitee, Issued, MOST_OPEN_CHALLENGES, Proposal};
pub use file::{FileError, Health, inspect};
pub use history::GamePage;
pub use honours::{Awards, Score, Standing};
pub use ids::{ChannelId, GameNumber, Key, MessageId, PlayerKey, ServerId, UserId};
pub use leaderboard::{Leaderboard, PAGE_SIZE, Ranked, Ranking};
pub use people::{Identity, Person, Preference, Preferences};
pub use saved_game::{SavedGame, Seat, Venue};
pub use servers::ServerConfig;
use sqlx::{Sqlite, SqlitePool, Transaction};

#[derive(Clone, Debug)]
pub struct Store {
    /// A pool of one: writers queue in order instead of fighting over SQLite's lock.
    writer: SqlitePool,
    readers: SqlitePool,
    /// Set at the start too, since the bot may have died just after an erasure.
    wal_holds_erased: Arc<AtomicBool>,
    /// Held for as long as the store lives, to keep a second bot out.
    _lock: Arc<std::fs::File>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error("the database holds a value in `{0}` that makes no sense")]
    Nonsense(&'static str),
    #[error(transparent)]
    Log(#[from] crate::game::Damaged),
    #[error("game {0} changed between loading and saving")]
    Conflict(GameNumber),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Store {
    async fn begin(&self) -> Result<Transaction<'static, Sqlite>> {
        Ok(self.writer.begin_with("BEGIN IMMEDIATE").await?)
    }

    /// Waits for what is being written, and folds the WAL into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
