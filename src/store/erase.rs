//! Erasing a person from the bytes of the database.

use sqlx::SqliteConnection;

use super::{Person, PlayerKey, Preferences, Result, Store};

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
        for &statement in ERASE {
            sqlx::query(statement).bind(player).execute(&mut *tx).await?;
        }
        sqlx::raw_sql(REWRITE_PEOPLE).execute(&mut *tx).await?;
        tx.commit().await?;
        self.empty_wal().await?;
        Ok(true)
    }

    /// Older versions of the pages live on in the WAL until it is cut to nothing.
    async fn empty_wal(&self) -> Result<()> {
        let blocked: bool =
            sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&self.writer).await?;
        if blocked {
            // A backup is reading them. Every later restart of the WAL cuts it (`journal_size_limit`).
            tracing::warn!("a long read kept erased data in the WAL; it goes at the next checkpoint");
        }
        Ok(())
    }
}

/// Someone who was only ever named in challenges never asked to be remembered.
pub(super) async fn drop_if_only_invited(db: &mut SqliteConnection, person: &Person) -> Result<()> {
    if person.preferences == Preferences::default() {
        sqlx::query(
            "DELETE FROM people WHERE player = ?1
             AND NOT EXISTS (SELECT 1 FROM seats WHERE player = ?1)
             AND NOT EXISTS (SELECT 1 FROM medals WHERE player = ?1)
             AND NOT EXISTS (SELECT 1 FROM hidden_members WHERE player = ?1)
             AND NOT EXISTS (SELECT 1 FROM challenges WHERE challenger = ?1 OR opponent = ?1)",
        )
        .bind(person.key)
        .execute(db)
        .await?;
    }
    Ok(())
}
