//! Which jobs are being done just now.
//!
//! A lease makes nobody wait: it only tells the job runner to leave a job alone. Leases are kept in
//! memory, since one process has the database to itself, and so a crash frees them all at once.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::job::JobId;

#[derive(Clone, Debug, Default)]
pub struct Leases {
    table: Arc<Mutex<LeaseTable>>,
    work_to_do: Arc<Notify>,
}

#[derive(Debug, Default)]
struct LeaseTable {
    last_id: u64,
    holders: HashMap<JobId, Vec<Holder>>,
}

#[derive(Debug)]
struct Holder {
    id: u64,
    /// The edition that the holder is sending. It becomes `None` once the message is known to have arrived.
    sending: Option<Sending>,
    /// An older edition of the message was on its way when this lease was taken.
    overlapped: bool,
}

/// One edition of a message that is edited in place, as a board is.
#[derive(Clone, Copy, Debug)]
pub struct Sending {
    pub edition: u32,
    /// The revision that its buttons carry, if no earlier edition had buttons of that revision.
    pub new_revision: Option<u32>,
}

/// Dropping a lease gives it back, and wakes the job runner.
#[derive(Debug)]
pub struct Lease {
    leases: Leases,
    job: JobId,
    id: u64,
    is_done: bool,
}

impl Leases {
    pub fn take(&self, job: impl Into<JobId>) -> Lease {
        self.add(&mut self.table.lock(), job.into(), None)
    }

    pub fn take_if_free(&self, job: JobId) -> Option<Lease> {
        let mut table = self.table.lock();
        (!table.holders.contains_key(&job)).then(|| self.add(&mut table, job, None))
    }

    /// Leases a job in order to send an edition. Editions must be leased in order, so hold the lock on the
    /// game while calling this.
    pub fn take_to_send(&self, job: impl Into<JobId>, sending: Sending) -> Lease {
        self.add(&mut self.table.lock(), job.into(), Some(sending))
    }

    /// A press on a button of `revision` proves that the first edition to have it has arrived, even if
    /// Discord has yet to say so.
    pub fn note_press(&self, job: impl Into<JobId>, revision: u32) {
        for holder in self.table.lock().holders.get_mut(&job.into()).into_iter().flatten() {
            holder.sending.take_if(|sending| sending.new_revision == Some(revision));
        }
    }

    pub fn is_held(&self, job: impl Into<JobId>) -> bool {
        self.table.lock().holders.contains_key(&job.into())
    }

    pub fn held(&self) -> HashSet<JobId> {
        self.table.lock().holders.keys().copied().collect()
    }

    pub fn wake_runner(&self) {
        self.work_to_do.notify_one();
    }

    /// Returns when a job may have fallen due for a reason other than the passing of time.
    pub async fn runner_woken(&self) {
        self.work_to_do.notified().await;
    }

    fn add(&self, table: &mut LeaseTable, job: JobId, sending: Option<Sending>) -> Lease {
        table.last_id += 1;
        let (id, holders) = (table.last_id, table.holders.entry(job).or_default());
        let is_older =
            |holder: &Holder| holder.sending.zip(sending).is_some_and(|(old, new)| old.edition < new.edition);
        let overlapped = holders.iter().any(is_older);
        holders.push(Holder { id, sending, overlapped });
        Lease { leases: self.clone(), job, id, is_done: false }
    }
}

impl Lease {
    /// Notes that the holder's message has arrived. Returns whether an older edition was on its way at the
    /// same time.
    pub fn note_arrival(&self) -> bool {
        let mut table = self.leases.table.lock();
        let own = table.holders.get_mut(&self.job).into_iter().flatten().find(|holder| holder.id == self.id);
        own.is_none_or(|own| {
            own.sending = None;
            own.overlapped
        })
    }

    /// Gives the lease back without waking the runner, which has nothing left to do.
    pub fn done(mut self) {
        self.is_done = true;
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut table = self.leases.table.lock();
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
