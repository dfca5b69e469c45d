//! The heartbeat, by which the bot measures its own downtime and its time out of each server, and detects a
//! clock that has been set back.

use super::bot::App;
use super::feature_list::Event;
use crate::app;
use crate::base::{Downtime, Heartbeat, Reading, Result, jobs, memberships};

const BEAT_EVERY: i64 = 10;
/// A longer gap between heartbeats counts as downtime.
const LONGEST_GAP: i64 = 30;

#[derive(Clone, Copy, Debug)]
pub(super) struct Beat {
    clock: Reading,
    /// The version of the list of servers that has been stored.
    servers: u64,
}

impl App {
    /// Records that players can reach the bot. Call it before each search for due jobs; it writes only every
    /// few seconds.
    pub async fn heartbeat(&self) -> Result {
        let (cx, last_beat) = (&self.cx, *self.last_beat.lock());
        let reading @ Reading { now, .. } = cx.clock.read();
        let with_same_servers = last_beat.filter(|last| last.servers == self.servers.version());
        if with_same_servers.is_some_and(|last| (now - last.clock.now).abs() < BEAT_EVERY) {
            return Ok(());
        }
        let mut db = cx.write().await?;
        let Heartbeat { at, mut downtime } =
            Heartbeat::last(&mut db).await?.unwrap_or(Heartbeat { at: now, ..Heartbeat::default() });
        // Time that a test or the playground skips while this process runs is not downtime.
        let gap = now - at - last_beat.map_or(0, |last| reading.skipped - last.clock.skipped);
        let mut connected_for = (now - at).max(0);
        if at - now > LONGEST_GAP {
            tracing::warn!(
                "the clock has been set back by {} s; turns begun since then begin again",
                at - now
            );
            downtime.last_ended = downtime.last_ended.min(now);
            app::raise(cx, &mut db, Event::ClockSetBack).await?;
            jobs::wake_all(&mut db, now).await?;
        } else if gap > LONGEST_GAP {
            tracing::info!("back after {gap} s; every clock has been given that time");
            downtime = Downtime { total: downtime.total + gap, last_ended: now };
            connected_for -= gap;
            app::raise(cx, &mut db, Event::BackFromDowntime).await?;
        }
        Heartbeat { at: now, downtime }.write(&mut db).await?;
        memberships::lengthen_absences(&mut db, connected_for, now).await?;
        let servers = match with_same_servers {
            Some(last) => last.servers,
            None => self.servers.store(&mut db).await?,
        };
        let absences = memberships::absences(&mut db).await?;
        db.commit().await?;
        cx.set_downtime(downtime, absences);
        *self.last_beat.lock() = Some(Beat { clock: reading, servers });
        Ok(cx.database.finish_emptying_wal().await?)
    }
}
