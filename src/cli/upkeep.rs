//! What the running bot does for its database: daily backups, and looking for damage.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::time::sleep;

use crate::base::ClockReadings;
use crate::discord::{Bot, Wire};
use crate::game::{HOUR, MINUTE, Time};

/// So that nothing here slows the start.
const FIRST_AFTER: Duration = Duration::from_secs(5);
const LOOK_AT_THE_CLOCK_EVERY: Duration = Duration::from_secs(1);
/// Reading the whole database takes one part in so many of the time, within the bounds below.
const SHARE_OF_THE_TIME: u32 = 500;
const SHORTEST_PAUSE: Duration = Duration::from_secs(10);
const LONGEST_PAUSE: Duration = Duration::from_hours(1);

pub(super) async fn keep_backups(bot: Arc<Bot>, database: PathBuf) {
    sleep(FIRST_AFTER).await;
    let (started, mut last): (_, Option<(Time, i64)>) = (Instant::now(), None);
    loop {
        let reading = bot.app.cx.clock.read();
        // Unlike the time of day, this cannot be set.
        let (now, uptime) = (reading.now, started.elapsed().as_secs() as i64 + reading.skipped);
        let lived = last.map_or(0, |(_, then)| (uptime - then).max(0));
        if last.is_none_or(|(then, _)| then.day() != now.day() || lived >= HOUR) {
            last = Some((now, uptime));
            let moment = ClockReadings { by_the_host: now, by_discord: bot.wire.discords_time(), lived };
            if let Some(complaint) = wrong_clock(&bot.wire) {
                tracing::warn!("{complaint}");
            }
            if let Err(error) = crate::base::back_up_daily(&database, moment).await {
                metrics::counter!("senet_failed_backups_total").increment(1);
                tracing::error!("the daily backup failed, so no older one is deleted: {error}");
            }
        }
        sleep(LOOK_AT_THE_CLOCK_EVERY).await;
    }
}

pub(super) fn wrong_clock(wire: &Wire) -> Option<String> {
    let ahead = Time::now() - wire.discords_time()?;
    let (minutes, way) = (ahead.abs() / MINUTE, if ahead > 0 { "ahead of" } else { "behind" });
    (minutes >= 2).then(|| {
        format!("this machine's clock is {minutes} minutes {way} Discord's, so boards show wrong deadlines; please set it")
    })
}

pub(super) async fn watch_for_damage(bot: Arc<Bot>, database: PathBuf) {
    loop {
        let began = Instant::now();
        bot.app.cx.database.look_for_damage(&database).await;
        sleep((began.elapsed() * SHARE_OF_THE_TIME).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)).await;
    }
}
