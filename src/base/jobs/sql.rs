//! The queries on the `jobs` table.

use sqlx::Result;
use sqlx::types::Json;
use sqlx_macros::FromRow;
use strum::VariantArray;

use super::job::{JobId, Priority};
use crate::base::{ChannelId, Context, Db, Key, readable};
use crate::game::Time;

#[derive(Clone, Debug, FromRow)]
pub struct DueJob {
    pub kind: String,
    pub subject: Key,
    pub channel: Option<ChannelId>,
    pub due_at: Time,
    pub failures: u32,
}

/// Returns up to `most(priority)` due jobs of each priority, the longest overdue first.
pub async fn due(db: &mut Db, now: Time, most: impl Fn(Priority) -> usize) -> Result<Vec<DueJob>> {
    // The limits have `+ 0` because SQLite plans a query afresh each time if its limit is a bare variable.
    let query = sql!(
        "SELECT * FROM (SELECT * FROM jobs WHERE priority = 0 AND due_at <= ?1 ORDER BY due_at LIMIT ?2 + 0) UNION ALL
         SELECT * FROM (SELECT * FROM jobs WHERE priority = 1 AND due_at <= ?1 ORDER BY due_at LIMIT ?3 + 0) UNION ALL
         SELECT * FROM (SELECT * FROM jobs WHERE priority = 2 AND due_at <= ?1 ORDER BY due_at LIMIT ?4 + 0) UNION ALL
         SELECT * FROM (SELECT * FROM jobs WHERE priority = 3 AND due_at <= ?1 ORDER BY due_at LIMIT ?5 + 0)",
        now
    );
    let query = Priority::VARIANTS.iter().fold(query, |query, &priority| query.bind(most(priority) as i64));
    let rows = query.fetch_all(db).await?;
    // A damaged row must not hold up the other jobs.
    Ok(readable(&rows))
}

pub async fn schedule(db: &mut Db, job: impl Into<JobId>, due: Time) -> Result<()> {
    set_all(db, &[(job.into(), Some(due))]).await
}

pub async fn remove(db: &mut Db, job: impl Into<JobId>) -> Result<()> {
    set_all(db, &[(job.into(), None)]).await
}

/// Schedules each job that has a time, and resets its count of failures. Removes each job whose time is
/// `None`.
pub async fn set_all(db: &mut Db, jobs: &[(JobId, Option<Time>)]) -> Result<()> {
    if jobs.is_empty() {
        return Ok(());
    }
    // The jobs are sent as JSON, so that any number of them take one trip to SQLite's thread.
    let row = |&(JobId { kind, subject, channel, priority }, due): &(JobId, Option<Time>)| {
        (kind, subject.cast_signed(), channel.map(u64::cast_signed), priority as u8, due.map(|time| time.0))
    };
    let write = "DELETE FROM jobs WHERE (kind, subject) IN (
             SELECT value ->> 0, value ->> 1 FROM json_each(?1) WHERE value ->> 4 IS NULL);
         REPLACE INTO jobs (kind, subject, channel, priority, due_at)
         SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4 FROM json_each(?1)
         WHERE value ->> 4 IS NOT NULL";
    let rows: Vec<_> = jobs.iter().map(row).collect();
    sql!(write, Json(rows)).execute(db).await.map(drop)
}

/// Postpones the job, unless it has been rescheduled since it was taken.
pub async fn postpone(db: &mut Db, taken: &DueJob, until: Time, has_failed: bool) -> Result<()> {
    let write =
        "UPDATE jobs SET due_at = ?, failures = failures + ? WHERE kind = ? AND subject = ? AND due_at = ?";
    sql!(write, until, has_failed, &taken.kind, taken.subject, taken.due_at).execute(db).await.map(drop)
}

/// Makes every job due by `now`. Each works out its real time again when it runs.
pub async fn wake_all(db: &mut Db, now: Time) -> Result<()> {
    sql!("UPDATE jobs SET due_at = ?1 WHERE due_at > ?1", now).execute(db).await.map(drop)
}

/// Schedules or removes one job, in a transaction of its own.
pub async fn schedule_alone(cx: &Context, job: impl Into<JobId>, due: Option<Time>) -> Result<()> {
    let mut db = cx.write().await?;
    set_all(&mut db, &[(job.into(), due)]).await?;
    db.commit().await
}
