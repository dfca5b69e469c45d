//! The time during which players could not reach the bot, which every timer gives back to them.

use sqlx::{Result, Row};
use sqlx_macros::FromRow;

use crate::base::Db;
use crate::game::Time;

/// A longer gap between heartbeats counts as downtime.
const LONGEST_GAP: i64 = 30;

/// The bot's total downtime. Each timer remembers the total that it last saw, so it is extended by each
/// outage exactly once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRow)]
pub struct Downtime {
    #[sqlx(rename = "downtime")]
    pub total: i64,
    #[sqlx(rename = "back_at")]
    pub last_ended: Time,
}

/// The row that the bot writes every few seconds while it is connected.
#[derive(Clone, Copy, Debug, Default, FromRow)]
pub struct Heartbeat {
    pub at: Time,
    /// Rises with every heartbeat, so that an older copy of the database can be told. It keeps up with the time,
    /// so that the file which a restore has replaced soon counts as an older one too.
    pub count: i64,
    #[sqlx(flatten)]
    pub downtime: Downtime,
}

impl Downtime {
    pub fn plus(self, other: Self) -> Self {
        Self { total: self.total + other.total, last_ended: self.last_ended.max(other.last_ended) }
    }

    /// Returns the seconds to add to a timer that was started at `since`, and last saw a total of `seen`.
    pub fn owed_to(self, seen: i64, since: Time) -> i64 {
        (self.total - seen).min(self.last_ended - since).max(0)
    }
}

impl Heartbeat {
    /// The heartbeat that follows this one at `now`. `skipped` is the time since that is known to be no downtime.
    pub fn next(self, now: Time, skipped: i64) -> Self {
        let (gap, mut downtime) = (now - self.at - skipped, self.downtime);
        if gap > LONGEST_GAP {
            downtime = Downtime { total: downtime.total + gap, last_ended: now };
        }
        Self { at: now, count: now.0.max(self.count + 1), downtime }
    }

    pub async fn last(db: &mut Db) -> Result<Option<Self>> {
        sql_as!("SELECT * FROM heartbeat").fetch_optional(db).await
    }

    /// Reads a database of any schema. One from before schema 8 has no count, which is taken as 0.
    pub async fn stored_count(db: &mut Db) -> Result<i64> {
        let row = sql!("SELECT * FROM heartbeat").fetch_optional(db).await?;
        Ok(row.and_then(|row| row.try_get("count").ok()).unwrap_or(0))
    }

    pub async fn write(self, db: &mut Db) -> Result<()> {
        let write = "REPLACE INTO heartbeat (only_row, at, count, downtime, back_at) VALUES (1, ?, ?, ?, ?)";
        sql!(write, self.at, self.count, self.downtime.total, self.downtime.last_ended)
            .execute(db)
            .await
            .map(drop)
    }
}
