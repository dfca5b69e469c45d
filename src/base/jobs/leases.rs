//! Which jobs somebody is doing just now.
//!
//! A lease makes nobody wait: it only tells the job runner to leave a job alone. Leases are kept in
//! memory, since one process has the database to itself, and so a crash frees them all at once.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::domain::{Job, Key, SavedGame, Task};

#[derive(Clone, Debug, Default)]
pub(super) struct Leases(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    table: Mutex<Table>,
    work_to_do: Notify,
}

#[derive(Debug, Default)]
struct Table {
    last_id: u64,
    holders: HashMap<Job, Vec<Holder>>,
}

#[derive(Debug)]
struct Holder {
    id: u64,
    /// The board that it is sending, until that is known to have arrived.
    on_its_way: Option<Board>,
    overlapped: bool,
}

#[derive(Clone, Copy, Debug)]
struct Board {
    revision: u32,
    edition: u32,
    /// No board has had the buttons of this revision before.
    is_first: bool,
}

/// Given back when it is dropped, which wakes the job runner.
#[derive(Debug)]
pub(super) struct Lease {
    leases: Leases,
    job: Job,
    id: u64,
    is_done: bool,
}

impl Leases {
    pub(super) fn take(&self, job: Job) -> Lease {
        self.add(&mut self.table(), job, None)
    }

    pub(super) fn take_if_free(&self, job: Job) -> Option<Lease> {
        let mut table = self.table();
        (!table.holders.contains_key(&job)).then(|| self.add(&mut table, job, None))
    }

    /// For sending the game's board as it is now. Take it under the game's lock, so that editions
    /// are leased in their order.
    pub(super) fn take_board(&self, saved: &SavedGame, is_new_revision: bool) -> Lease {
        let board =
            Board { revision: saved.revision, edition: saved.place.edition, is_first: is_new_revision };
        self.add(&mut self.table(), Job::Game(saved.key, Task::Board), Some(board))
    }

    /// A press on a board of `revision` proves that the first to have it has arrived, though Discord has yet to say so.
    pub(super) fn board_was_pressed(&self, key: Key, revision: u32) {
        let mut table = self.table();
        let holders = table.holders.get_mut(&Job::Game(key, Task::Board)).into_iter().flatten();
        for holder in holders {
            holder.on_its_way.take_if(|board| board.revision == revision && board.is_first);
        }
    }

    pub(super) fn is_held(&self, job: Job) -> bool {
        self.table().holders.contains_key(&job)
    }

    pub(super) fn held(&self) -> HashSet<Job> {
        self.table().holders.keys().copied().collect()
    }

    pub(super) fn wake_runner(&self) {
        self.0.work_to_do.notify_one();
    }

    pub(super) async fn runner_woken(&self) {
        self.0.work_to_do.notified().await;
    }

    fn add(&self, table: &mut Table, job: Job, board: Option<Board>) -> Lease {
        table.last_id += 1;
        let (id, holders) = (table.last_id, table.holders.entry(job).or_default());
        let is_older = |holder: &Holder| {
            holder.on_its_way.zip(board).is_some_and(|(old, new)| old.edition < new.edition)
        };
        let overlapped = holders.iter().any(is_older);
        holders.push(Holder { id, on_its_way: board, overlapped });
        Lease { leases: self.clone(), job, id, is_done: false }
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.0.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Lease {
    /// Notes that its board has arrived; returns whether an older one was on its way meanwhile.
    pub(super) fn board_arrived(&self) -> bool {
        let mut table = self.leases.table();
        let own = table.holders.get_mut(&self.job).into_iter().flatten().find(|holder| holder.id == self.id);
        own.is_none_or(|own| {
            own.on_its_way = None;
            own.overlapped
        })
    }

    /// Gives the lease back with nothing left for the runner to do.
    pub(super) fn done(mut self) {
        self.is_done = true;
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut table = self.leases.table();
        if let Some(holders) = table.holders.get_mut(&self.job) {
            holders.retain(|holder| holder.id != self.id);
            if holders.is_empty() {
                table.holders.remove(&self.job);
            }
        }
        if !self.is_done {
            self.leases.wake_runner();
        }
    }
}
