//! Which servers the bot is in, and how long it has been out of the others.
//!
//! The time for which the bot is out of a server counts as downtime there, so that server's timers give it
//! back just as they give back an outage.

use std::collections::{BTreeSet, HashMap};

use sqlx::Result;
use sqlx::types::Json;
use sqlx_macros::FromRow;

use crate::base::{Db, Downtime, ServerId};
use crate::game::{DAY, Time};

/// A server's data is kept for this long after it has removed the bot. The bot's own downtime does not
/// count.
const KEPT_FOR: i64 = 30 * DAY;

/// The bot's time out of one server.
#[derive(Clone, Copy, Debug, FromRow)]
pub struct Absence {
    server: ServerId,
    pub is_away: bool,
    #[sqlx(flatten)]
    pub downtime: Downtime,
}

/// The servers that have ever removed the bot, and whose data is still kept.
pub type Absences = HashMap<ServerId, Absence>;

pub async fn absences(db: &mut Db) -> Result<Absences> {
    let read = "SELECT *, away_for IS NOT NULL AS is_away FROM memberships WHERE is_away OR downtime > 0";
    let rows: Vec<Absence> = sql_as!(read).fetch_all(db).await?;
    Ok(rows.into_iter().map(|absence| (absence.server, absence)).collect())
}

/// Adds `seconds` to every absence that is still going on.
pub async fn lengthen_absences(db: &mut Db, seconds: i64, now: Time) -> Result<()> {
    let write = "UPDATE memberships SET away_for = away_for + ?1, downtime = downtime + ?1, back_at = ?2
         WHERE away_for IS NOT NULL";
    sql!(write, seconds, now).execute(db).await.map(drop)
}

/// Takes `listed` as all of the bot's servers. An absence begins for each that has left the list, and ends
/// for each that is back on it. Returns the servers that have left.
pub async fn set_listed(db: &mut Db, listed: &BTreeSet<ServerId>) -> Result<Vec<ServerId>> {
    let write = "INSERT INTO memberships (server) SELECT value FROM json_each(?1) WHERE true
         ON CONFLICT DO UPDATE SET away_for = NULL WHERE away_for IS NOT NULL;
         UPDATE memberships SET away_for = 0
         WHERE away_for IS NULL AND server NOT IN (SELECT value FROM json_each(?1)) RETURNING server";
    let listed: Vec<_> = listed.iter().map(|server| server.get().cast_signed()).collect();
    sql_scalar!(write, Json(listed)).fetch_all(db).await
}

/// The servers whose data has been kept for long enough.
pub async fn gone(db: &mut Db) -> Result<Vec<ServerId>> {
    sql_scalar!("SELECT server FROM memberships WHERE away_for >= ?", KEPT_FOR).fetch_all(db).await
}

pub async fn insert(db: &mut Db, server: ServerId) -> Result<()> {
    sql!("INSERT OR IGNORE INTO memberships (server) VALUES (?)", server).execute(db).await.map(drop)
}

pub async fn delete(db: &mut Db, server: ServerId) -> Result<()> {
    sql!("DELETE FROM memberships WHERE server = ?", server).execute(db).await.map(drop)
}
