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
    /// Discord has said that it has no `/senet`.
    pub(super) is_unregistered: AtomicBool,
}

impl Bot {
    pub(crate) fn new(app: App, mut wire: Wire) -> Arc<Self> {
        wire.clock = Arc::clone(&app.cx.clock);
        Arc::new(Self {
            app,
            wire,
            work: TaskTracker::new(),
            connected: false.into(),
            is_unregistered: false.into(),
        })
    }

    /// What keeps people from playing, if anything does.
    pub(crate) fn health_problem(&self) -> Option<&'static str> {
        let problems = [
            (self.wire.health.is_banned(), "Discord has banned this address"),
            (self.is_unregistered.load(Ordering::Relaxed), "/senet is not registered"),
            (self.wire.health.are_answers_failing(), "Discord is not taking the bot's answers"),
        ];
        let with_discord = problems.into_iter().find_map(|(holds, words)| holds.then_some(words));
        self.app.health_problem(self.connected.load(Ordering::Relaxed)).or(with_discord)
    }
}

impl Transport for Bot {
    fn app(&self) -> &App {
        &self.app
    }

    fn is_connected(&self) -> bool {
        self.connected.load(Ordering::Relaxed) && !self.wire.health.is_banned()
    }

    fn courier(&self, priority: Priority) -> impl Courier {
        Channels::new(&self.wire, priority)
    }

    fn tasks(&self) -> &TaskTracker {
        &self.work
    }
}
