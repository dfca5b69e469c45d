//! The heartbeat, by which the bot measures its own downtime and its time out of each server.

use super::bot::App;
use super::feature_list::Event;
use crate::app;
use crate::base::{Result, jobs, memberships};
use crate::game::MINUTE;

const BEAT_EVERY: i64 = 10;

impl App {
    /// Records that players can reach the bot. Call it before each search for due jobs; it writes only every
    /// few seconds.
    pub async fn heartbeat(&self) -> Result {
        let [last, next] = self.cx.heartbeats(self.cx.clock.read());
        if (next.at - last.at).abs() < BEAT_EVERY && self.servers.is_stored() {
            return Ok(());
        }
        self.beat().await
    }

    pub(super) async fn beat(&self) -> Result {
        let (cx, mut db) = (&self.cx, self.cx.write().await?);
        let reading = cx.clock.read();
        let [last, next] = cx.heartbeats(reading);
        let down_for = next.downtime.total - last.downtime.total;
        if down_for > 0 {
            tracing::info!("back after {down_for} s; every clock has been given that time");
            app::raise(cx, &mut db, Event::BackFromDowntime).await?;
        }
        // Version 0.1 went by the host's clock, and so may have left jobs far in the future.
        if last.at - next.at > MINUTE {
            jobs::wake_all(&mut db, next.at).await?;
        }
        next.write(&mut db).await?;
        memberships::lengthen_absences(&mut db, (next.at - last.at - down_for).max(0), next.at).await?;
        let servers = self.servers.store(&mut db).await?;
        let absences = memberships::absences(&mut db).await?;
        db.commit().await?;
        cx.note_heartbeat(next, reading, absences);
        self.servers.note_stored(servers);
        if cx.database.checkpoint().await? {
            cx.database.mark.set(next.count)?;
        }
        Ok(cx.database.finish_emptying_wal().await?)
    }
}
