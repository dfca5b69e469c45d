//! Erasing a person from the bytes of the database.

use std::sync::atomic::Ordering;

use sqlx::SqliteExecutor;

use super::{PlayerKey, Result, Store};

/// Games against the computer concern nobody else, so they go. The others keep only the player's
/// key, and lose a DM's channel, whose id would lead back to the person.
const ERASE: &[&str] = &[
    "DELETE FROM games WHERE number IN (SELECT game FROM seats WHERE player = ?) AND level IS NOT NULL",
    "UPDATE games SET channel = 0, board_message = NULL, can_post = 0, locale = ''
     WHERE number IN (SELECT game FROM seats WHERE player = ?) AND server IS NULL",
    "DELETE FROM challenges WHERE challenger = ?1 OR opponent = ?1",
    "DELETE FROM seats WHERE player = ?",
    "DELETE FROM careers WHERE player = ?",
    "DELETE FROM scores WHERE player = ?",
    "DELETE FROM rivalries WHERE player = ?",
    "DELETE FROM medals WHERE player = ?",
    "DELETE FROM ratings WHERE player = ?",
    "DELETE FROM standings WHERE player = ?",
    "DELETE FROM hidden_members WHERE player = ?",
    "DELETE FROM people WHERE player = ?",
];

/// `secure_delete` zeroes a deleted row, but not the stale copies that SQLite leaves in the unused
/// part of a page when it moves rows between pages. Emptying the table zeroes its pages whole.
const REWRITE_PEOPLE: &str = "
    CREATE TEMP TABLE kept AS SELECT * FROM people;
    DELETE FROM people;
    INSERT INTO people SELECT * FROM kept;
    DROP TABLE kept;";

impl Store {
    /// Erases the person, unless they have a game running; returns whether it did.
    pub async fn erase(&self, player: PlayerKey) -> Result<bool> {
        let mut tx = self.begin().await?;
        if super::accept::count_running(&mut *tx, player).await? > 0 {
            return Ok(false);
        }
        let invited = sqlx::query_scalar(
            "SELECT opponent FROM challenges WHERE challenger = ? AND opponent IS NOT NULL",
        );
        let invited: Vec<PlayerKey> = invited.bind(player).fetch_all(&mut *tx).await?;
        for &statement in ERASE {
            sqlx::query(statement).bind(player).execute(&mut *tx).await?;
        }
        for player in invited {
            drop_if_unused(&mut *tx, player).await?;
        }
        sqlx::raw_sql(REWRITE_PEOPLE).execute(&mut *tx).await?;
        tx.commit().await?;
        self.wal_holds_erased.store(true, Ordering::Relaxed);
        self.empty_wal().await?;
        Ok(true)
    }

    /// Forgets someone who was only ever named by others, and never asked to be remembered.
    pub async fn drop_if_unused(&self, player: PlayerKey) -> Result<()> {
        drop_if_unused(&self.writer, player).await
    }

    /// Older versions of erased pages live on in the WAL until it is cut to nothing. A backup that is
    /// reading them prevents that, so this gives up quickly and each heartbeat tries again.
    pub(super) async fn empty_wal(&self) -> Result<()> {
        if self.wal_holds_erased.load(Ordering::Relaxed) {
            let mut db = self.writer.acquire().await?;
            sqlx::query("PRAGMA busy_timeout = 100").execute(&mut *db).await?;
            let blocked = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *db).await;
            sqlx::query("PRAGMA busy_timeout = 5000").execute(&mut *db).await?;
            self.wal_holds_erased.store(blocked?, Ordering::Relaxed);
        }
        Ok(())
    }
}

pub(super) async fn drop_if_unused(db: impl SqliteExecutor<'_>, player: PlayerKey) -> Result<()> {
    let query = sqlx::query(
        "DELETE FROM people WHERE player = ?1 AND NOT throw_button AND pings AND challenges
         AND NOT EXISTS (SELECT 1 FROM seats WHERE player = ?1)
         AND NOT EXISTS (SELECT 1 FROM medals WHERE player = ?1)
         AND NOT EXISTS (SELECT 1 FROM hidden_members WHERE player = ?1)
         AND NOT EXISTS (SELECT 1 FROM challenges WHERE challenger = ?1 OR opponent = ?1)",
    );
    query.bind(player).execute(db).await?;
    Ok(())
}
