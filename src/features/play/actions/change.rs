//! The one way to change a game, whoever causes it: [`Service::change`], and then [`Change::commit`].

use super::error::Result;
use super::leases::Lease;
use super::locks::Guard;
use super::settle::{self, Settlement};
use super::state::Service;
use crate::domain::{Job, Key, Refusal, SavedGame, Task};
use crate::game::Time;
use crate::store::{self, Schedule, Unreadable};

/// A game that is loaded and locked. Dropping it changes nothing.
pub(super) struct Change<'a> {
    service: &'a Service,
    _lock: Guard,
    stored: SavedGame,
    pub saved: SavedGame,
    pub now: Time,
    /// What the commit is to do to the players' accounts, beyond what any ending does.
    pub settlement: Settlement,
    /// Writes all the jobs afresh, for when one of them was found to be out of date.
    pub reschedule: bool,
    is_shown: bool,
}

impl Service {
    pub(super) async fn change(&self, key: Key) -> Result<Change<'_>> {
        let lock = self.locks.lock(key).await;
        self.just_shown.take(key);
        Ok(self.begin(lock, self.load(key).await?))
    }

    /// Like [`Self::change`], for noting what became of a board. The game may come from memory.
    pub(super) async fn change_just_shown(&self, key: Key) -> Result<Change<'_>> {
        let lock = self.locks.lock(key).await;
        let stored = match self.just_shown.take(key) {
            Some(stored) => stored,
            None => self.load(key).await?,
        };
        Ok(self.begin(lock, stored))
    }

    fn begin(&self, lock: Guard, stored: SavedGame) -> Change<'_> {
        let (mut saved, now) = (stored.clone(), self.now());
        saved.catch_up(self.presence().downtime, now);
        Change {
            service: self,
            _lock: lock,
            stored,
            saved,
            now,
            settlement: Settlement::Usual,
            reschedule: false,
            is_shown: false,
        }
    }

    pub(super) async fn load(&self, key: Key) -> Result<SavedGame> {
        let loaded = self.store.read().await?.game(key).await;
        self.sound(loaded).await?.ok_or_else(|| Refusal::GameGone.into())
    }

    /// Turns a game that cannot be read into a refusal. A damaged one is reported, and void from then on.
    pub(super) async fn sound<T>(&self, loaded: Result<T, store::Error>) -> Result<T> {
        match loaded {
            Err(store::Error::Damaged(game)) => {
                self.void_unreadable(&game).await?;
                Err(Refusal::GameDamaged(game.number).into())
            }
            Err(store::Error::NewerRules(game)) => {
                tracing::error!("{game}");
                Err(Refusal::NewerRules(game.number).into())
            }
            other => Ok(other?),
        }
    }

    pub(super) async fn void_unreadable(&self, game: &Unreadable) -> Result<()> {
        metrics::counter!("senet_damaged_games_total").increment(1);
        if !game.is_running {
            tracing::warn!("{game}");
            return Ok(());
        }
        tracing::error!("{game}; it is now void");
        let (mut db, now) = (self.store.write().await?, self.now());
        db.void_game(game.number, now).await?;
        db.end_seats(game.number, now).await?;
        db.delete_meeting(game.number).await?;
        db.schedule(&Task::ALL.map(|task| (Job::Game(game.key, task), None))).await?;
        Ok(db.commit().await?)
    }

    /// Call it once `jobs` have been committed.
    pub(super) fn wake_runner_for(&self, jobs: &[(Job, Option<Time>)], now: Time) {
        if jobs.iter().any(|&(job, due)| due.is_some_and(|due| due <= now) && !self.leases.is_held(job)) {
            self.leases.wake_runner();
        }
    }
}

impl Change<'_> {
    /// For a caller who will send the board itself, which is the fast way to do that job.
    pub(super) fn lease_board(&mut self) -> Lease {
        self.is_shown = true;
        self.service.leases.take_board(&self.saved, self.saved.revision != self.stored.revision)
    }

    /// Writes the new state and the jobs that it owes, in one transaction. If the game has ended, that
    /// also settles its ratings, standings and medals.
    pub(super) async fn commit(mut self) -> Result<SavedGame> {
        let (service, now) = (self.service, self.now);
        let has_ended = self.saved.ended.is_some() && self.stored.ended.is_none();
        let (has_moved, log_has_changed) =
            (self.saved.revision != self.stored.revision, self.saved.game != self.stored.game);
        let jobs;
        if has_ended || self.settlement != Settlement::Usual {
            let mut db = service.store.write().await?;
            Box::pin(settle::settle(&mut db, &mut self.saved, self.settlement, now)).await?;
            jobs = self.jobs();
            db.update_game(&mut self.saved, log_has_changed).await?;
            db.schedule(&jobs).await?;
            db.commit().await?;
        } else if self.saved != self.stored || self.reschedule {
            jobs = self.jobs();
            self.saved = service.store.save(self.saved, log_has_changed, jobs.clone()).await?;
        } else {
            return Ok(self.saved);
        }
        if self.is_shown {
            service.just_shown.keep(self.saved.clone());
        }
        service.wake_runner_for(&jobs, now);
        metrics::counter!("senet_moves_total").increment(has_moved.into());
        metrics::counter!("senet_games_finished_total").increment(has_ended.into());
        Ok(self.saved)
    }

    /// The jobs that differ from the stored ones. The rest keep their pauses, if they have been failing.
    fn jobs(&mut self) -> Schedule {
        let (stored, saved) = (&self.stored, &self.saved);
        let is_new_board = |task| task == Task::Board && saved.place.edition != stored.place.edition;
        let is_changed =
            |&task: &Task| saved.due(task) != stored.due(task) || is_new_board(task) || self.reschedule;
        let mut jobs: Schedule = Task::ALL
            .into_iter()
            .filter(is_changed)
            .map(|task| (Job::Game(saved.key, task), saved.due(task)))
            .collect();
        let strays = self.saved.place.strays.drain(..);
        jobs.extend(strays.map(|(channel, message)| (Job::DeleteBoard(channel, message), Some(self.now))));
        jobs
    }
}
