//! Telling time when players could reach the bot from time when they could not.

use std::sync::PoisonError;

use super::state::{Presence, Service};
use crate::domain::{CHALLENGE_LIFETIME, Downtime};
use crate::store;

const BEAT_EVERY: i64 = 10;
/// A longer gap between heartbeats means that nobody could have moved.
const LONGEST_GAP: i64 = 30;

impl Service {
    /// Notes that players can reach the bot. Call it before each look for due jobs; it writes only
    /// every few seconds.
    pub(crate) async fn heartbeat(&self) -> Result<(), store::Error> {
        let (reading, last_beat) = (self.clock.read(), self.presence().last_beat);
        if last_beat.is_some_and(|last| (reading.now - last.now).abs() < BEAT_EVERY) {
            return Ok(());
        }
        let mut db = self.store.write().await?;
        let (last, mut downtime) = db.last_heartbeat().await?.unwrap_or((reading.now, Downtime::default()));
        // Time that is skipped while this process runs has passed with the bot connected.
        let gap = reading.now - last - last_beat.map_or(0, |last| reading.skipped - last.skipped);
        if last - reading.now > LONGEST_GAP {
            tracing::warn!(
                "the clock has been set back by {} s; turns begun since then begin again",
                last - reading.now
            );
            downtime.last_ended = downtime.last_ended.min(reading.now);
            db.expire_challenges_by(reading.now + CHALLENGE_LIFETIME).await?;
            db.wake_all_jobs(reading.now).await?;
        } else if gap > LONGEST_GAP {
            tracing::info!("back after {gap} s; every clock has been given that time");
            downtime = Downtime { total: downtime.total + gap, last_ended: reading.now };
            db.wake_warned_games(reading.now).await?;
        }
        db.write_heartbeat(reading.now, downtime).await?;
        db.commit().await?;
        *self.presence.lock().unwrap_or_else(PoisonError::into_inner) =
            Presence { downtime, last_beat: Some(reading) };
        self.store.finish_emptying_wal().await
    }
}
