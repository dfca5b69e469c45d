//! The table of what is owed.

use serde_json::{Value, json};
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::connection::{Connection, Rows, Writer};
use super::error::Result;
use crate::domain::{ChannelId, Job, Key, MessageId, PlayerKey, Priority, Task, Warning};
use crate::game::Time;

/// When each job is due from now on; with no time, it is no longer owed.
pub(crate) type Schedule = Vec<(Job, Option<Time>)>;

#[derive(Clone, Copy, Debug)]
pub(crate) struct DueJob {
    pub job: Job,
    pub due: Time,
    pub failures: u32,
}

const fn task_kind(task: Task) -> &'static str {
    match task {
        Task::Clock => "clock",
        Task::Board => "board",
        Task::Ping => "ping",
        Task::Analysis => "analysis",
    }
}

/// The columns `kind`, `subject` and `channel`.
const fn columns(job: Job) -> (&'static str, i64, Option<i64>) {
    let (kind, subject, channel) = match job {
        Job::Game(key, task) => (task_kind(task), key.get(), None),
        Job::Challenge(key) => ("challenge", key.get(), None),
        Job::DeleteBoard(channel, message) => ("delete", message.get(), Some(channel.get().cast_signed())),
        Job::Purge(player) => ("purge", player.get(), None),
        Job::Sweep => ("sweep", 0, None),
        Job::Tournament(key) => ("tournament", key.get(), None),
        Job::TournamentNotice(key) => ("notice", key.get(), None),
        Job::Pairing(key) => ("pairing", key.get(), None),
        Job::Announcement(key) => ("announcement", key.get(), None),
        Job::Month => ("month", 0, None),
    };
    (kind, subject.cast_signed(), channel)
}

/// The reverse of [`columns`].
fn read_job(row: &SqliteRow) -> Option<DueJob> {
    let subject = row.try_get::<i64, _>("subject").ok()?.cast_unsigned();
    let job = match row.try_get("kind").ok()? {
        "challenge" => Job::Challenge(Key::new(subject)),
        "delete" => Job::DeleteBoard(row.try_get::<ChannelId, _>("channel").ok()?, MessageId::new(subject)),
        "purge" => Job::Purge(PlayerKey::new(subject)),
        "sweep" => Job::Sweep,
        "tournament" => Job::Tournament(Key::new(subject)),
        "notice" => Job::TournamentNotice(Key::new(subject)),
        "pairing" => Job::Pairing(Key::new(subject)),
        "announcement" => Job::Announcement(Key::new(subject)),
        "month" => Job::Month,
        kind => Job::Game(Key::new(subject), Task::ALL.into_iter().find(|&task| task_kind(task) == kind)?),
    };
    Some(DueJob { job, due: row.try_get("due_at").ok()?, failures: row.try_get("failures").ok()? })
}

impl<C: Connection> Rows<C> {
    /// For each priority, up to its number of due jobs, the longest overdue first.
    pub(crate) async fn due_jobs(
        &mut self,
        now: Time,
        most: impl Fn(Priority) -> usize,
    ) -> Result<Vec<DueJob>> {
        // With a bare variable as its limit, SQLite would plan the query afresh each time.
        let mut query = sqlx::query(
            "SELECT * FROM (SELECT * FROM jobs WHERE priority = 0 AND due_at <= ?1 ORDER BY due_at LIMIT ?2 + 0) UNION ALL
             SELECT * FROM (SELECT * FROM jobs WHERE priority = 1 AND due_at <= ?1 ORDER BY due_at LIMIT ?3 + 0) UNION ALL
             SELECT * FROM (SELECT * FROM jobs WHERE priority = 2 AND due_at <= ?1 ORDER BY due_at LIMIT ?4 + 0) UNION ALL
             SELECT * FROM (SELECT * FROM jobs WHERE priority = 3 AND due_at <= ?1 ORDER BY due_at LIMIT ?5 + 0)",
        )
        .bind(now);
        for priority in Priority::ALL {
            query = query.bind(most(priority) as i64);
        }
        Ok(query.fetch_all(self.db()).await?.iter().filter_map(read_job).collect())
    }
}

impl Writer {
    /// Writes the jobs afresh, which forgets their failures.
    pub(crate) async fn schedule(&mut self, jobs: &[(Job, Option<Time>)]) -> Result<()> {
        if jobs.is_empty() {
            return Ok(());
        }
        // As JSON, so that any number of them take one trip to SQLite's thread.
        let rows = jobs.iter().map(|&(job, due)| {
            let (kind, subject, channel) = columns(job);
            json!([kind, subject, channel, job.priority() as u8, due.map(|time| time.0)])
        });
        let query = sqlx::query(
            "DELETE FROM jobs WHERE (kind, subject) IN (
                 SELECT value ->> 0, value ->> 1 FROM json_each(?1) WHERE value ->> 4 IS NULL);
             REPLACE INTO jobs (kind, subject, channel, priority, due_at)
             SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4 FROM json_each(?1)
             WHERE value ->> 4 IS NOT NULL",
        );
        query.bind(rows.collect::<Value>().to_string()).execute(self.db()).await?;
        Ok(())
    }

    /// Counts a failure, unless the job has been written afresh since it was taken.
    pub(crate) async fn postpone(&mut self, taken: DueJob, until: Time) -> Result<()> {
        let (kind, subject, _) = columns(taken.job);
        let query = sqlx::query(
            "UPDATE jobs SET due_at = ?, failures = failures + 1 WHERE kind = ? AND subject = ? AND due_at = ?",
        );
        query.bind(until).bind(kind).bind(subject).bind(taken.due).execute(self.db()).await?;
        Ok(())
    }

    /// Makes every job due by `now`. Each works out its real time again when it is run.
    pub(crate) async fn wake_all_jobs(&mut self, now: Time) -> Result<()> {
        sqlx::query("UPDATE jobs SET due_at = ?1 WHERE due_at > ?1").bind(now).execute(self.db()).await?;
        Ok(())
    }

    /// Makes the clock of every game whose player has been warned due now.
    pub(crate) async fn wake_warned_games(&mut self, now: Time) -> Result<()> {
        let query = sqlx::query(
            "UPDATE jobs SET due_at = ? WHERE kind = ? AND EXISTS (SELECT 1 FROM games WHERE key = subject AND warning = ?)",
        );
        query
            .bind(now)
            .bind(task_kind(Task::Clock))
            .bind(Warning::Delivered as u8)
            .execute(self.db())
            .await?;
        Ok(())
    }
}
