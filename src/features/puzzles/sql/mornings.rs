//! The table of servers that get a message each morning.

use sqlx::Result;

use crate::base::{Db, ServerId};

/// Returns the last morning that has been dealt with, and the last that is to get a message.
pub async fn mornings(db: &mut Db, server: ServerId) -> Result<Option<(i64, i64)>> {
    sql_as!("SELECT last_day, awake_until FROM mornings WHERE server = ?", server).fetch_optional(db).await
}

pub async fn servers_with_mornings(db: &mut Db) -> Result<Vec<ServerId>> {
    sql_scalar!("SELECT server FROM mornings").fetch_all(db).await
}

/// Gives the server a message on each morning after that of `day`, up to `last`.
pub async fn extend_mornings(db: &mut Db, server: ServerId, day: i64, last: i64) -> Result<()> {
    let write = "INSERT INTO mornings VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET awake_until = max(awake_until, ?3)";
    sql!(write, server, day, last).execute(db).await.map(drop)
}

pub async fn set_last_morning(db: &mut Db, server: ServerId, day: i64) -> Result<()> {
    sql!("UPDATE mornings SET last_day = ? WHERE server = ?", day, server).execute(db).await.map(drop)
}

pub async fn delete_mornings(db: &mut Db, server: ServerId) -> Result<()> {
    sql!("DELETE FROM mornings WHERE server = ?", server).execute(db).await.map(drop)
}
