//! When the bot was last connected, and how long it has been away.

use sqlx::Row;

use super::connection::{Connection, Rows, Writer};
use super::error::Result;
use crate::domain::Downtime;
use crate::game::Time;

impl<C: Connection> Rows<C> {
    /// Nothing, before the first.
    pub(crate) async fn last_heartbeat(&mut self) -> Result<Option<(Time, Downtime)>> {
        let Some(row) = sqlx::query("SELECT * FROM heartbeat").fetch_optional(self.db()).await? else {
            return Ok(None);
        };
        let downtime = Downtime { total: row.try_get("downtime")?, last_ended: row.try_get("back_at")? };
        Ok(Some((row.try_get("at")?, downtime)))
    }
}

impl Writer {
    pub(crate) async fn write_heartbeat(&mut self, now: Time, downtime: Downtime) -> Result<()> {
        let query =
            sqlx::query("REPLACE INTO heartbeat (only_row, at, downtime, back_at) VALUES (1, ?, ?, ?)");
        query.bind(now).bind(downtime.total).bind(downtime.last_ended).execute(self.db()).await?;
        Ok(())
    }
}
