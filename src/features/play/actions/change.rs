//! The one way to change a game, whoever causes it: [`Change::begin`], and then [`Change::commit`].

use futures_util::FutureExt;
use strum::VariantArray;

use super::load;
use crate::app::{self, Event, Job};
use crate::base::{
    Call, Context, Db, JobId, Key, Lease, LockGuard, PlayerKey, Result, Sending, Transaction, confirm, jobs,
};
use crate::features::announcements::{self, Announcement};
use crate::features::people;
use crate::features::play::policy::{GivingUp, SavedGame, Task};
use crate::features::play::sql;
use crate::game::{Time, Verdict};
use crate::rules::Side;

/// A game that is loaded and locked. Dropping this without a commit discards the change.
///
/// Correctness comes from the version in the game's row, which every write checks. The lock only keeps
/// concurrent changes from failing that check.
pub struct Change<'a> {
    pub(super) cx: &'a Context,
    _lock: LockGuard,
    stored: SavedGame,
    pub saved: SavedGame,
    pub now: Time,
    /// The player who is ending the game by a walkout.
    pub(super) walkout: Option<PlayerKey>,
    /// Makes the commit rewrite all of the game's jobs. It is set when a job turns out to be out of date.
    pub(super) reschedule: bool,
}

/// Locks a game, or the challenge that is to become that game.
pub async fn lock(cx: &Context, key: Key) -> LockGuard {
    cx.locks.lock("game", key.get()).await
}

impl<'a> Change<'a> {
    pub async fn begin(cx: &'a Context, key: Key) -> Result<Self> {
        let (lock, stored) = (lock(cx, key).await, load::load(cx, key).await?);
        let (mut saved, now) = (stored.clone(), cx.now());
        saved.catch_up(cx.downtime_in(&saved.place.venue), now);
        Ok(Self { cx, _lock: lock, stored, saved, now, walkout: None, reschedule: false })
    }

    /// Begins a change for one of the game's players, and notes what their request shows about the channel
    /// and the clock. `pressed` is the revision of the board whose button they pressed.
    pub(super) async fn begin_for_player(
        call: &Call<'a>,
        key: Key,
        pressed: Option<u32>,
    ) -> Result<(Self, Side)> {
        let mut change = Self::begin(call.cx, key).await?;
        let side = change.saved.own_side(call.user())?;
        if pressed == Some(change.saved.revision) && change.saved.is_in(call.venue()) {
            call.cx.leases.note_press(Job::Board(key), change.saved.revision);
        }
        change.saved.note_request(side, call.request, pressed, change.now);
        Ok((change, side))
    }

    /// Leases the job of showing the board, for a caller that will send the board itself.
    pub(super) fn lease_board(&self) -> Lease {
        let new_revision = Some(self.saved.revision).filter(|&revision| revision != self.stored.revision);
        self.cx.leases.take_to_send(
            Job::Board(self.saved.key),
            Sending { edition: self.saved.place.edition, new_revision },
        )
    }

    /// Writes the new state and the jobs that follow from it, in one transaction.
    pub async fn commit(mut self) -> Result<SavedGame> {
        if self.has_just_ended() || self.has_left_someone_behind() {
            let db = self.cx.write().await?;
            return Box::pin(self.commit_in(db)).await;
        }
        if self.saved == self.stored && !self.reschedule {
            return Ok(self.saved);
        }
        let (jobs, log_has_changed) = (self.changed_jobs(), self.saved.game != self.stored.game);
        let mut saved = self.saved;
        let writing = self.cx.database.group_commit.write(move |db| {
            async move { Ok((write(db, &mut saved, log_has_changed, &jobs).await?, saved, jobs)) }.boxed()
        });
        let (is_written, saved, jobs) = writing.await?;
        require_written(is_written, &saved)?;
        note_commit(self.cx, &self.stored, &saved, &jobs);
        Ok(saved)
    }

    /// Like [`Self::commit`], together with whatever the caller has written in `db`. If the game has just
    /// ended, every feature is told in the same transaction.
    pub async fn commit_in(mut self, mut db: Transaction) -> Result<SavedGame> {
        if self.has_just_ended() {
            finish(self.cx, &mut db, &self.saved, self.walkout).await?;
        }
        if let Some(server) = self.saved.place.venue.server.filter(|_| self.has_left_someone_behind()) {
            announcements::announce(&mut db, server, Announcement::GameMoved(self.saved.key), None).await?;
        }
        let (jobs, log_has_changed) = (self.changed_jobs(), self.saved.game != self.stored.game);
        require_written(write(&mut db, &mut self.saved, log_has_changed, &jobs).await?, &self.saved)?;
        db.commit().await?;
        note_commit(self.cx, &self.stored, &self.saved, &jobs);
        Ok(self.saved)
    }

    const fn has_just_ended(&self) -> bool {
        self.saved.ended.is_some() && self.stored.ended.is_none()
    }

    fn has_left_someone_behind(&self) -> bool {
        self.saved.place.unreached.is_some() && self.saved.place.unreached != self.stored.place.unreached
    }

    /// Returns the jobs that differ from the stored ones. The rest are not rewritten, so a failing job keeps
    /// its back-off.
    fn changed_jobs(&mut self) -> Vec<(JobId, Option<Time>)> {
        let (stored, saved) = (&self.stored, &self.saved);
        let is_new_board = |task| task == Task::Board && saved.place.edition != stored.place.edition;
        let is_changed =
            |&task: &Task| saved.due(task) != stored.due(task) || is_new_board(task) || self.reschedule;
        let tasks = Task::VARIANTS.iter().copied().filter(is_changed);
        let mut jobs: Vec<_> = tasks.map(|task| (task.job(saved.key), saved.due(task))).collect();
        let strays = self.saved.place.strays.drain(..);
        jobs.extend(
            strays.map(|(channel, message)| (Job::DeleteBoard(message, channel).into(), Some(self.now))),
        );
        jobs
    }
}

async fn write(
    db: &mut Db,
    saved: &mut SavedGame,
    log_has_changed: bool,
    jobs: &[(JobId, Option<Time>)],
) -> sqlx::Result<bool> {
    let is_written = sql::update(db, saved, log_has_changed).await?;
    if is_written {
        jobs::set_all(db, jobs).await?;
    }
    Ok(is_written)
}

fn require_written(is_written: bool, saved: &SavedGame) -> anyhow::Result<()> {
    anyhow::ensure!(is_written, "game {} changed between loading and saving", saved.number);
    Ok(())
}

fn note_commit(cx: &Context, before: &SavedGame, after: &SavedGame, jobs: &[(JobId, Option<Time>)]) {
    let now = cx.now();
    if jobs.iter().any(|&(job, due)| due.is_some_and(|due| due <= now) && !cx.leases.is_held(job)) {
        cx.leases.wake_runner();
    }
    metrics::counter!("senet_moves_total").increment((after.revision != before.revision).into());
    metrics::counter!("senet_games_finished_total")
        .increment((after.ended.is_some() && before.ended.is_none()).into());
}

/// Does all that follows from a game's end, inside the transaction that ends it.
pub(super) async fn finish(
    cx: &Context,
    db: &mut Db,
    saved: &SavedGame,
    walkout: Option<PlayerKey>,
) -> Result {
    let (now, has_winner) = (cx.now(), saved.game.verdict() != Some(Verdict::Void));
    if let Some(player) = walkout {
        // Another of the player's games may have used their last free walkout since this one was allowed.
        confirm::require_unchanged(
            GivingUp::Walkout,
            saved.giving_up(sql::count_walkouts(db, walkout, now).await?),
        )?;
        sql::add_walkout(db, player, now).await?;
    }
    sql::end_seats(db, saved.number, now).await?;
    for (side, person) in saved.people().filter(|_| !saved.is_together()) {
        people::add_experience(db, person.key, saved.twists_told(side), has_winner).await?;
    }
    app::raise(cx, db, Event::GameEnded(saved)).await
}
