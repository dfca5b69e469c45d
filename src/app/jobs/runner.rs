//! Runs the jobs that fall due, side by side, for as long as players can reach the bot.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

use crate::app::App;
use crate::base::{Courier, Priority};

const LOOK_EVERY: Duration = Duration::from_millis(200);
/// This pause lets jobs that end at about the same moment share one search for more.
const LEAST_PAUSE: Duration = Duration::from_millis(10);
/// How many jobs of each priority may run at once. The limits are separate, so a warning never waits for a
/// ping.
const PLACES: usize = 32;

/// What the runner needs from the connection that carries the jobs' messages.
pub trait Transport: Send + Sync + 'static {
    fn app(&self) -> &App;
    fn is_connected(&self) -> bool;
    fn courier(&self, priority: Priority) -> impl Courier;
    /// Every task that the bot waits for before it exits.
    fn tasks(&self) -> &TaskTracker;
}

/// A semaphore for each priority, indexed by the priority's number.
type Places = [Arc<Semaphore>; 4];

pub async fn run_jobs(transport: &Arc<impl Transport>) -> Infallible {
    let places = std::array::from_fn(|_| Arc::new(Semaphore::new(PLACES)));
    loop {
        sleep(LEAST_PAUSE).await;
        if transport.is_connected() && can_write(transport.app()).await {
            start_due_jobs(transport, &places).await;
        }
        timeout(LOOK_EVERY, transport.app().cx.leases.runner_woken()).await.ok();
    }
}

/// Waits at shutdown for the work in flight, and for the boards and chores that follow from it. Clocks and
/// pings wait for the next start, since players can no longer reach the bot.
pub async fn finish_jobs(transport: &Arc<impl Transport>) {
    let places: Places = std::array::from_fn(|_| Arc::new(Semaphore::new(0)));
    for priority in [Priority::Board, Priority::Chore] {
        places[priority as usize].add_permits(PLACES);
    }
    transport.tasks().close();
    loop {
        transport.tasks().wait().await;
        if transport.app().health_problem(transport.is_connected()).is_some()
            || start_due_jobs(transport, &places).await == 0
        {
            break;
        }
    }
    // A last heartbeat sets the database apart from any copy that was made while the bot ran.
    if transport.is_connected() {
        transport.app().beat().await.ok();
    }
}

async fn can_write(app: &App) -> bool {
    let beat = app.heartbeat().await.map_err(anyhow::Error::from);
    if let (Err(error), true) = (&beat, app.is_writable.swap(beat.is_ok(), Ordering::Relaxed)) {
        tracing::error!("cannot write to the database, so clocks stand still: {error:#}");
    }
    beat.is_ok()
}

/// Returns how many jobs it started.
async fn start_due_jobs(transport: &Arc<impl Transport>, places: &Places) -> usize {
    let claims = transport.app().claim_jobs(|priority| places[priority as usize].available_permits()).await;
    let claims =
        claims.inspect_err(|error| tracing::error!("cannot read the jobs: {error:#}")).unwrap_or_default();
    let started = claims.len();
    for claim in claims {
        let (running, priority) = (Arc::clone(transport), claim.priority());
        let place = Arc::clone(&places[priority as usize]).try_acquire_owned();
        transport.tasks().spawn(async move {
            running.app().run_job(claim, &running.courier(priority)).await;
            drop(place);
        });
    }
    started
}
