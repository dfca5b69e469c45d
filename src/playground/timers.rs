//! Runs autoplay and the due jobs as time passes, or is skipped.

use std::time::Duration;

use tokio::sync::Mutex;

use super::autoplay;
use super::server::Server;
use crate::game::{HOUR, MINUTE};

const TICK: Duration = Duration::from_secs(1);
/// Time is skipped in steps. A loss on time needs a warning well before it, so one leap would postpone every
/// deadline.
const SKIP_STEP: i64 = 15 * MINUTE;

pub(super) async fn run(server: &Mutex<Server>) -> anyhow::Result<()> {
    loop {
        tokio::time::sleep(TICK).await;
        let server = server.lock().await;
        // No clock should run until the page is opened, since the saved boards are not restored before then.
        if server.current_member.is_some() {
            catch_up(&server).await?;
        }
    }
}

/// Does all that is due now.
pub(super) async fn catch_up(server: &Server) -> anyhow::Result<()> {
    autoplay::play_a_round(server).await?;
    server.app.run_due_jobs(&server.room).await
}

pub(super) async fn skip(server: &Server, hours: u8) -> anyhow::Result<()> {
    for _ in 0..i64::from(hours) * HOUR / SKIP_STEP {
        server.app.cx.clock.skip(SKIP_STEP);
        catch_up(server).await?;
    }
    Ok(())
}
