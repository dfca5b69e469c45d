//! Which games need attention, and how long the bot has been away.

use super::{CHALLENGE_LIFETIME, Key, Result, Store};
use crate::game::Time;

/// A longer gap between heartbeats means that nobody could have moved.
const LONGEST_BEAT: i64 = 30;

impl Store {
    /// Up to `most` games whose timer may have run out, the longest overdue first.
    pub async fn due_games(&self, now: Time, most: u32) -> Result<Vec<Key>> {
        let query = sqlx::query_scalar("SELECT key FROM games WHERE wake_at <= ? ORDER BY wake_at LIMIT ?");
        Ok(query.bind(now.0).bind(most).fetch_all(&self.readers).await?)
    }

    /// Has the game wake at another time, or never again.
    pub async fn set_wake(&self, key: Key, at: Option<Time>) -> Result<()> {
        let query =
            sqlx::query("UPDATE games SET wake_at = ? WHERE key = ?").bind(at.map(|time| time.0)).bind(key);
        query.execute(&self.writer).await?;
        Ok(())
    }

    /// Notes that the bot is connected. After an outage it gives every clock and challenge the lost
    /// time back, and returns how many seconds that was.
    pub async fn heartbeat(&self, now: Time) -> Result<Option<i64>> {
        let mut tx = self.begin().await?;
        let last: Option<i64> =
            sqlx::query_scalar("SELECT at FROM heartbeat").fetch_optional(&mut *tx).await?;
        let away = last.map(|last| now - Time(last)).filter(|&gap| gap > LONGEST_BEAT);
        if let Some(away) = away {
            // `wake_at` is left early: a game that wakes too soon just works out its timer again.
            let clocks = sqlx::query(
                "UPDATE games SET waiting_since = min(waiting_since + ?, ?) WHERE wake_at IS NOT NULL",
            );
            clocks.bind(away).bind(now.0).execute(&mut *tx).await?;
            let challenges = sqlx::query("UPDATE challenges SET expires_at = min(expires_at + ?, ?)");
            challenges.bind(away).bind((now + CHALLENGE_LIFETIME).0).execute(&mut *tx).await?;
        }
        sqlx::query("REPLACE INTO heartbeat VALUES (1, ?)").bind(now.0).execute(&mut *tx).await?;
        tx.commit().await?;
        self.empty_wal().await?;
        Ok(away)
    }
}
