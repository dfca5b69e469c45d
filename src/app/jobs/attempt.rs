//! Taking a job that is due, running it, and having it tried again if it fails.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;

use super::table::Job;
use crate::app::App;
use crate::base::{Courier, DueJob, Error, JobId, Lease, Priority, Undelivered, jobs};
use crate::game::{HOUR, MINUTE};

/// The seconds after which a job tries again for a turn in a busy channel. The pacer lets a request wait for
/// longer than this, so no turn goes unused.
const HELD_BACK_PAUSE: i64 = 2;
/// How long a job waits when its postponement cannot be written to the database.
const UNWRITTEN_PAUSE: Duration = Duration::from_secs(2);

/// A due job, which is leased for as long as this lives.
#[derive(Debug)]
pub struct Claim {
    job: Job,
    row: DueJob,
    _lease: Lease,
}

impl Claim {
    pub fn priority(&self) -> Priority {
        JobId::from(self.job).priority
    }
}

impl App {
    /// Leases the due jobs that nobody is doing, the most urgent first, up to `room(priority)` of each
    /// priority.
    pub async fn claim_jobs(&self, room: impl Fn(Priority) -> usize) -> sqlx::Result<Vec<Claim>> {
        // A job that is leased now is skipped even if its lease ends during the query, because it may have
        // been done by then.
        let (cx, held) = (&self.cx, self.cx.leases.held());
        let most = |priority| match room(priority) {
            0 => 0,
            room => room + held.iter().filter(|job| job.priority == priority).count(),
        };
        let mut claims: Vec<Claim> = Vec::new();
        let due = jobs::due(&mut *cx.read().await?, cx.now(), most).await?;
        for row in due {
            let Some((job, id)) = Job::read(&row).map(|job| (job, JobId::from(job))) else {
                // A damaged row that stayed due would keep a place at the head of the queue for ever.
                let mut db = cx.write().await?;
                jobs::postpone(&mut db, &row, cx.now() + HOUR, true).await?;
                db.commit().await?;
                continue;
            };
            let taken = claims.iter().filter(|claim| claim.priority() == id.priority).count();
            if !held.contains(&id) && taken < room(id.priority) {
                claims.extend(cx.leases.take_if_free(id).map(|lease| Claim { job, row, _lease: lease }));
            }
        }
        Ok(claims)
    }

    /// Runs the job, and postpones it if it fails. A failure stops no other job, and a job is dropped only if
    /// its subject is gone.
    pub async fn run_job(&self, claim: Claim, courier: &dyn Courier) {
        let (cx, job, failures) = (&self.cx, claim.job, claim.row.failures);
        let outcome = AssertUnwindSafe(job.run(cx, courier)).catch_unwind().await;
        let outcome = outcome.unwrap_or_else(|_| Err(anyhow::anyhow!("it panicked").into()));
        // Waiting for a turn in a busy channel is no failure, and must not lengthen the next wait.
        let has_failed = !matches!(outcome, Err(Error::Undelivered(Undelivered::HeldBack)));
        let pause = match outcome {
            // After `Changed` the job is still due, so it runs again on the new state.
            Ok(()) | Err(Error::Changed) => return,
            Err(Error::Gone(_)) => None,
            Err(Error::Undelivered(Undelivered::HeldBack)) => Some(HELD_BACK_PAUSE),
            Err(Error::Undelivered(Undelivered::Failed)) => Some(back_off(failures)),
            // The job will keep failing until the host fixes something, such as by upgrading the bot.
            Err(Error::Undelivered(Undelivered::Rejected) | Error::Refused(_)) => Some(HOUR),
            // The channel is closed until a manager opens it.
            Err(Error::Undelivered(_)) => Some(3 * MINUTE),
            Err(Error::Fault(error)) => {
                cx.database.note_fault(&error);
                tracing::error!("the job {job:?} failed: {error:#}");
                Some(back_off(failures))
            }
        };
        metrics::counter!("senet_jobs_postponed_total").increment(pause.is_some().into());
        let written = async {
            let mut db = cx.write().await?;
            match pause {
                Some(pause) => jobs::postpone(&mut db, &claim.row, cx.now() + pause, has_failed).await?,
                None => jobs::remove(&mut db, job).await?,
            }
            db.commit().await
        };
        if let Err(error) = written.await {
            tracing::error!("cannot postpone the job {job:?}: {error}");
            // Holding the lease is now the only way to keep the job from running again at once.
            tokio::time::sleep(UNWRITTEN_PAUSE).await;
        }
    }

    /// Runs jobs one after another until none is due. This suits the playground and tests, which have no rate
    /// limits.
    pub async fn run_due_jobs(&self, courier: &dyn Courier) -> anyhow::Result<()> {
        self.heartbeat().await?;
        while let Some(claim) = self.claim_jobs(|_| 1).await?.into_iter().next() {
            self.run_job(claim, courier).await;
        }
        Ok(())
    }
}

/// Returns the seconds to wait before retrying after a temporary failure.
const fn back_off(failures: u32) -> i64 {
    match failures {
        ..6 => 1 << failures,
        6..120 => MINUTE,
        _ => 10 * MINUTE,
    }
}
