//! serenity to `chat` and back: registration, the gateway, delivery and retries.

mod body;
mod channels;
mod dispatch;
mod duties;
mod gateway;
mod interaction;
mod registration;
mod translate;
mod watchdog;
mod wire;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub use registration::{Application, commands_are_current};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
pub use wire::Wire;

use crate::chat::Chat;

/// How long what is in flight may take to finish, once the bot has been told to stop.
const GRACE: Duration = Duration::from_secs(3);

/// The running bot.
#[derive(Debug)]
pub struct Bot {
    chat: Chat,
    wire: Wire,
    /// Every request and timer in flight.
    work: TaskTracker,
    connected: AtomicBool,
    /// The latest heartbeat reached the database.
    writable: AtomicBool,
}

impl Bot {
    pub fn new(chat: Chat, wire: Wire) -> Arc<Self> {
        Arc::new(Self {
            chat,
            wire,
            work: TaskTracker::new(),
            connected: false.into(),
            writable: true.into(),
        })
    }

    /// What keeps people from playing, if anything does.
    pub fn ailment(&self) -> Option<&'static str> {
        match (self.connected.load(Ordering::Relaxed), self.writable.load(Ordering::Relaxed)) {
            (false, _) => Some("not connected to Discord"),
            (_, false) => Some("cannot write to the database"),
            _ => None,
        }
    }

    /// Serves Discord until `stop`, or until Discord refuses the bot for good.
    pub async fn run(
        self: &Arc<Self>,
        application: &Application,
        stop: &CancellationToken,
    ) -> anyhow::Result<()> {
        let serve = async {
            application.register_commands(&self.wire).await?;
            tracing::info!("invite {} to a server with {}", application.name, application.invite_link());
            tokio::select! {
                refused = gateway::stay_connected(self) => Err(refused),
                never = duties::perform(self) => match never {},
            }
        };
        let outcome = stop.run_until_cancelled(serve).await.unwrap_or(Ok(()));
        self.work.close();
        if tokio::time::timeout(GRACE, self.work.wait()).await.is_err() {
            tracing::warn!("stopping with {} replies unsent; their moves are saved", self.work.len());
        }
        outcome
    }
}
