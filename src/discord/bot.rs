//! What the gateway, the requests and the jobs all share.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio_util::task::TaskTracker;

use super::wire::Wire;
use crate::chat::Chat;

/// The running bot.
#[derive(Debug)]
pub(crate) struct Bot {
    pub chat: Chat,
    pub wire: Wire,
    /// Every task that the bot waits for before it exits.
    pub(super) work: TaskTracker,
    pub(super) connected: AtomicBool,
    /// Whether the job runner could write to the database when it last tried.
    pub(super) writable: AtomicBool,
}

impl Bot {
    pub(crate) fn new(chat: Chat, wire: Wire) -> Arc<Self> {
        Arc::new(Self {
            chat,
            wire,
            work: TaskTracker::new(),
            connected: false.into(),
            writable: true.into(),
        })
    }

    /// What keeps people from playing, if anything does.
    pub(crate) fn ailment(&self) -> Option<&'static str> {
        if self.chat.service().store().is_damaged() {
            return Some("the database is damaged");
        }
        match (self.connected.load(Ordering::Relaxed), self.writable.load(Ordering::Relaxed)) {
            (false, _) => Some("not connected to Discord"),
            (_, false) => Some("cannot write to the database"),
            _ => None,
        }
    }
}
