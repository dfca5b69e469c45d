//! What the transport has heard about which servers the bot is in. The next heartbeat stores it.
//!
//! Heartbeats are written only while every shard is connected, so the list is whole by then. They also come
//! before any job, so no clock runs out in a server that removed the bot while it was down.

use std::collections::BTreeSet;

use parking_lot::Mutex;

use crate::base::{Db, ServerId, memberships};

#[derive(Debug, Default)]
pub struct ServerList(Mutex<State>);

#[derive(Debug, Default)]
struct State {
    /// This stays `None` with a transport that has no such list, as the playground.
    listed: Option<BTreeSet<ServerId>>,
    /// Servers removed since the last heartbeat. One that also joined since then has not been stored yet.
    removed: Vec<ServerId>,
    /// Counts the changes, so that one made during a heartbeat is stored by the next.
    version: u64,
    /// The version that the database has.
    stored: Option<u64>,
}

impl ServerList {
    /// Replaces the part of the list that one login covers.
    pub fn replace(&self, is_covered: impl Fn(ServerId) -> bool, servers: &[ServerId]) {
        let mut state = self.0.lock();
        let listed = state.listed.get_or_insert_default();
        listed.retain(|&server| !is_covered(server));
        listed.extend(servers);
        state.version += 1;
    }

    pub fn add(&self, server: ServerId) {
        let mut state = self.0.lock();
        state.version += u64::from(state.listed.get_or_insert_default().insert(server));
    }

    pub fn remove(&self, server: ServerId) {
        let mut state = self.0.lock();
        state.listed.get_or_insert_default().remove(&server);
        state.removed.push(server);
        state.version += 1;
    }

    pub(super) fn is_stored(&self) -> bool {
        let state = self.0.lock();
        state.stored == Some(state.version)
    }

    pub(super) fn note_stored(&self, version: u64) {
        self.0.lock().stored = Some(version);
    }

    /// Returns the version that it has written.
    pub(super) async fn store(&self, db: &mut Db) -> sqlx::Result<u64> {
        let (listed, removed, version) = {
            let mut state = self.0.lock();
            let is_new = state.stored != Some(state.version);
            (
                state.listed.as_ref().filter(|_| is_new).cloned(),
                std::mem::take(&mut state.removed),
                state.version,
            )
        };
        for server in removed {
            memberships::insert(db, server).await?;
        }
        if let Some(listed) = listed {
            for server in memberships::set_listed(db, &listed).await? {
                tracing::info!(
                    "server {server} has removed the bot; its data goes in 30 days unless it is invited back"
                );
            }
        }
        Ok(version)
    }
}
