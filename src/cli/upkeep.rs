//! What the running bot does for its database: daily backups, and looking for damage.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::time::sleep;

use crate::app::Transport;
use crate::discord::Bot;
use crate::game::{HOUR, Time};

/// So that nothing here slows the start.
const FIRST_AFTER: Duration = Duration::from_secs(5);
const LOOK_AT_THE_CLOCK_EVERY: Duration = Duration::from_secs(1);
/// Reading the whole database takes one part in so many of the time, within the bounds below.
const SHARE_OF_THE_TIME: u32 = 500;
const SHORTEST_PAUSE: Duration = Duration::from_secs(10);
const LONGEST_PAUSE: Duration = Duration::from_hours(1);

pub(super) async fn keep_backups(bot: Arc<Bot>, database: PathBuf) {
    sleep(FIRST_AFTER).await;
    let mut last: Option<Time> = None;
    loop {
        // Until the bot has connected, the time is the host's, which may be wrong.
        let (is_connected, now) = (bot.is_connected(), bot.app.cx.now());
        if is_connected && last.is_none_or(|then| then.day() != now.day() || now - then >= HOUR) {
            last = Some(now);
            if let Err(error) = crate::base::back_up_daily(&database, now).await {
                metrics::counter!("senet_failed_backups_total").increment(1);
                tracing::error!("the daily backup failed, so no older one is deleted: {error}");
            }
        }
        sleep(LOOK_AT_THE_CLOCK_EVERY).await;
    }
}

pub(super) async fn watch_for_damage(bot: Arc<Bot>, database: PathBuf) {
    loop {
        let began = Instant::now();
        bot.app.cx.database.look_for_damage(&database).await;
        sleep((began.elapsed() * SHARE_OF_THE_TIME).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)).await;
    }
}
