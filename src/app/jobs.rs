//! Taking due jobs, and doing all of each that needs no message.

use std::fmt;
use std::time::Duration;

use super::challenges::Notice;
use super::error::{Error, Result};
use super::leases::Lease;
use super::news::Bulletin;
use super::rounds::Seal;
use super::showing::Showing;
use super::state::Service;
use crate::domain::tournament::Tournament;
use crate::domain::{Alarm, ChannelId, Job, Key, MessageId, Priority, Refusal, Setback, Task, Warning};
use crate::game::{DAY, Ending, MINUTE, Time};
use crate::rules::Side;
use crate::store::{self, DueJob};

const SWEEP_EVERY: i64 = 10 * MINUTE;
/// Long enough for a digest that the bot was away for.
const DAILY_ENTRIES_KEPT_DAYS: i64 = 3;
const LOG_KEPT: i64 = 365 * DAY;
const UNWRITTEN_PAUSE: Duration = Duration::from_secs(2);

/// A due job, leased for as long as this lives.
#[derive(Debug)]
pub(crate) struct Claim {
    taken: DueJob,
    _lease: Lease,
}

/// The part of a job that is a delivery.
#[derive(Debug)]
pub(crate) enum Owed {
    /// An edit, or a new board if there is someone to ping or nothing to edit.
    Board(Box<Showing>),
    Warning(Box<Showing>),
    Notice(Notice),
    Deletion(ChannelId, MessageId),
    TournamentNotice(Box<Tournament>),
    Seal(Box<Seal>),
    Bulletin(Box<Bulletin>),
}

impl Claim {
    pub(crate) const fn priority(&self) -> Priority {
        self.taken.job.priority()
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the job {:?}", self.taken.job)
    }
}

impl Service {
    /// Leases the due jobs that nobody is doing, the most urgent first, as far as there is `room`.
    pub(crate) async fn claim_jobs(
        &self,
        room: impl Fn(Priority) -> usize,
    ) -> Result<Vec<Claim>, store::Error> {
        // One that is given back during the query may have been done or postponed.
        let held = self.leases.held();
        let most = |priority| match room(priority) {
            0 => 0,
            room => room + held.iter().filter(|job| job.priority() == priority).count(),
        };
        let due = self.store.read().await?.due_jobs(self.now(), most).await?;
        let mut claims = Vec::new();
        for priority in Priority::ALL {
            let free = due.iter().filter(|due| due.job.priority() == priority && !held.contains(&due.job));
            let leased =
                free.filter_map(|&taken| Some(Claim { taken, _lease: self.leases.take_if_free(taken.job)? }));
            claims.extend(leased.take(room(priority)));
        }
        Ok(claims)
    }

    /// Returns when a job may have fallen due by some way other than the passing of time.
    pub(crate) async fn new_work(&self) {
        self.leases.runner_woken().await;
    }

    pub(crate) async fn run_job(&self, claim: &Claim) -> Result<Option<Owed>> {
        let job = claim.taken.job;
        let outcome = match job {
            Job::Game(key, task) => self.tend_game(key, task).await,
            Job::Challenge(key) => self.tend_challenge(key).await.map(|notice| notice.map(Owed::Notice)),
            Job::DeleteBoard(channel, message) => Ok(Some(Owed::Deletion(channel, message))),
            Job::Purge(player) => self.purge(player).await.map(|()| None),
            Job::Sweep => self.sweep().await.map(|()| None),
            Job::Tournament(key) => Box::pin(self.tend_tournament(key)).await.map(|()| None),
            Job::TournamentNotice(key) => match self.store.snapshot().await?.tournament(key).await? {
                Some(tournament) => Ok(Some(Owed::TournamentNotice(Box::new(tournament)))),
                None => Err(Refusal::GameGone.into()),
            },
            Job::Pairing(key) => self.tend_pairing(key).await.map(|seal| seal.map(Box::new).map(Owed::Seal)),
            Job::Announcement(key) => {
                self.tend_announcement(key).await.map(|bulletin| bulletin.map(Box::new).map(Owed::Bulletin))
            }
            Job::Month => self.end_months().await.map(|()| None),
        };
        match outcome {
            Err(Error::Refused(Refusal::GameGone | Refusal::GameDamaged(_))) => {
                self.job_done(claim).await.map(|()| None)
            }
            // It is still due, and will find things as they now are.
            Err(Error::Refused(Refusal::AskAgain)) => Ok(None),
            other => other,
        }
    }

    /// For a job that follows from no state. The others end when that state changes.
    pub(crate) async fn job_done(&self, claim: &Claim) -> Result<()> {
        let mut db = self.store.write().await?;
        db.schedule(&[(claim.taken.job, None)]).await?;
        Ok(db.commit().await?)
    }

    /// Has the job tried again after a pause.
    pub(crate) async fn postpone(&self, claim: Claim, setback: Setback) {
        metrics::counter!("senet_jobs_postponed_total").increment(1);
        let written = async {
            let mut db = self.store.write().await?;
            db.postpone(claim.taken, self.now() + setback.pause(claim.taken.failures)).await?;
            db.commit().await
        };
        if let Err(error) = written.await {
            tracing::error!("cannot postpone {claim}: {error}");
            // Holding on to the lease is then the only pause that it can be given.
            tokio::time::sleep(UNWRITTEN_PAUSE).await;
        }
    }

    /// Whichever of a game's jobs comes first sounds its alarm, so that a ping never goes out for a turn
    /// that is due a warning, or is over.
    async fn tend_game(&self, key: Key, task: Task) -> Result<Option<Owed>> {
        let mut change = self.change(key).await?;
        let now = change.now;
        match (change.saved.alarm_at(now), change.saved.game.mover()) {
            (Some(Alarm::Warn), _) => change.saved.owe_warning(now),
            (Some(Alarm::TimeOut), Some(mover)) => {
                self.give_up(&mut change, mover, Ending::Timeout).await?;
            }
            (Some(Alarm::ThrowOn), _) => {
                self.throw_on(&mut change.saved, now).await?;
                change.saved.next_revision(None, now);
            }
            (Some(alarm @ (Alarm::Abandon | Alarm::RoundOver)), _) => {
                let round = change.saved.round.as_ref().filter(|_| alarm == Alarm::RoundOver);
                match round.and_then(|round| round.slower(change.saved.turn.since)) {
                    Some(slower) => change.saved.game.forfeit(slower, Ending::Deadline),
                    None => change.saved.game.call_off(),
                }
                change.saved.call_off_by = None;
                change.saved.next_revision(None, now);
            }
            _ => {}
        }
        change.saved.offer_to_speed_up_if_due(now);
        change.saved.remind_of_the_round_if_due(now);
        for side in Side::BOTH {
            if !change.saved.wants_ping(side) {
                change.saved.place.pings_due[side].take_if(|at| *at <= now);
            }
        }
        let is_due = |at: Time| at <= now;
        match task {
            _ if !change.saved.due(task).is_some_and(is_due) => {
                change.reschedule = true;
                change.commit().await.map(|_| None)
            }
            Task::Clock => {
                debug_assert_eq!(change.saved.turn.warning, Warning::Owed);
                Ok(Some(Owed::Warning(Box::new(change.commit_and_show().await?))))
            }
            Task::Board | Task::Ping => Ok(Some(Owed::Board(Box::new(change.commit_and_show().await?)))),
            Task::Analysis => {
                change.commit().await?;
                self.analyse(key).await.map(|()| None)
            }
        }
    }

    async fn sweep(&self) -> Result<()> {
        let (mut db, now) = (self.store.write().await?, self.now());
        db.redate_the_future(now).await?;
        db.sweep(now + -DAY).await?;
        db.delete_daily_entries(now.day() - DAILY_ENTRIES_KEPT_DAYS).await?;
        db.delete_deeds(now + -LOG_KEPT).await?;
        db.schedule(&[(Job::Sweep, Some(now + SWEEP_EVERY))]).await?;
        db.commit().await?;
        // That also takes with it the challenges and jobs that have outlived an erasure.
        Ok(self.store.empty_wal().await?)
    }
}
