//! The table of servers that get a message each morning.

use sqlx::Result;

use crate::base::{Db, ServerId};

/// Returns the last morning that has been dealt with, and the last that is to get a message.
pub async fn mornings(db: &mut Db, server: ServerId) -> Result<Option<(i64, i64)>> {
    sql_as!("SELECT last_day, awake_until FROM mornings WHERE server = ?", server).fetch_optional(db).await
}

/// Notes that the morning of `day` has been dealt with, and that `more` mornings after it get a message.
/// Returns the last morning dealt with, which is later than `day` after a change to a zone further west.
pub async fn extend_mornings(db: &mut Db, server: ServerId, day: i64, more: i64) -> Result<i64> {
    // No zone is two days ahead, so a later day than that came from a wrong clock.
    let write = "INSERT INTO mornings VALUES (?1, ?2, ?2 + ?3) ON CONFLICT DO UPDATE
         SET last_day = iif(last_day = ?2 + 1, last_day, ?2), awake_until = max(awake_until, ?2 + ?3) RETURNING last_day";
    sql_scalar!(write, server, day, more).fetch_one(db).await
}

pub async fn delete_mornings(db: &mut Db, server: ServerId) -> Result<()> {
    sql!("DELETE FROM mornings WHERE server = ?", server).execute(db).await.map(drop)
}
