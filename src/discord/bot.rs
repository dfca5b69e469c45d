//! What the gateway, the requests and the jobs all share.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio_util::task::TaskTracker;

use super::channels::Channels;
use super::wire::Wire;
use crate::app::{App, Transport};
use crate::base::{Courier, Priority};

/// The running bot.
#[derive(Debug)]
pub(crate) struct Bot {
    pub app: App,
    pub wire: Wire,
    /// Every task that the bot waits for before it exits.
    pub(super) work: TaskTracker,
    pub(super) connected: AtomicBool,
}

impl Bot {
    pub(crate) fn new(app: App, wire: Wire) -> Arc<Self> {
        Arc::new(Self { app, wire, work: TaskTracker::new(), connected: false.into() })
    }

    /// What keeps people from playing, if anything does.
    pub(crate) fn health_problem(&self) -> Option<&'static str> {
        self.app.health_problem(self.is_connected())
    }
}

impl Transport for Bot {
    fn app(&self) -> &App {
        &self.app
    }

    fn is_connected(&self) -> bool {
        self.connected.load(Ordering::Relaxed)
    }

    fn courier(&self, priority: Priority) -> impl Courier {
        Channels::new(&self.wire, priority)
    }

    fn tasks(&self) -> &TaskTracker {
        &self.work
    }
}
