//! What the bot does once at each start, before it takes a request or runs a job.

use super::bot::App;
use super::feature_list::Event;
use crate::app;
use crate::app::listed::{honours, play, privacy};
use crate::base::Result;

impl App {
    /// Call this once the time is known. If the bot is killed meanwhile, the next start does it all again.
    pub async fn start(&self) -> anyhow::Result<()> {
        let cx = &self.cx;
        let [stored, _] = cx.heartbeats(cx.clock.read());
        if cx.database.mark.is_ahead_of(stored.count) {
            self.go_on_from_a_backup().await?;
            cx.database.mark.set(stored.count)?;
        }
        Ok(privacy::repeat_erasures(cx).await?)
    }

    async fn go_on_from_a_backup(&self) -> Result {
        let cx = &self.cx;
        tracing::warn!(
            "the database is a backup, so the games that it has running go on but no longer count"
        );
        let mut db = cx.write().await?;
        app::raise(cx, &mut db, Event::Restored).await?;
        db.commit().await?;
        // The restored games may give a month to someone other than was announced.
        honours::end_months(cx, true).await?;
        play::expose_running_games(cx).await
    }
}
