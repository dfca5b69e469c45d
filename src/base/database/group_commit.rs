//! Saving games that are changed at the same moment in one commit, so that they share one sync of the disk.

use sqlx::SqlitePool;
use tokio::sync::{mpsc, oneshot};

use super::connection::{Save, Store, Writer};
use super::error::{Error, Result};
use super::jobs::Schedule;
use crate::domain::SavedGame;

const MOST_IN_A_COMMIT: usize = 64;

impl Store {
    /// Like [`Writer::update_game`] and [`Writer::schedule`] in a transaction of their own.
    pub(crate) async fn save(
        &self,
        saved: SavedGame,
        log_has_changed: bool,
        jobs: Schedule,
    ) -> Result<SavedGame> {
        let (done, outcome) = oneshot::channel();
        let closed = || Error::from(sqlx::Error::PoolClosed);
        self.saves.send(Save { saved, log_has_changed, jobs, done }).map_err(|_| closed())?;
        outcome.await.map_err(|_| closed())?
    }
}

/// Runs until the store is dropped. The queue is as short as the number of games being changed.
pub(super) async fn run(writer: SqlitePool, mut queue: mpsc::UnboundedReceiver<Save>) {
    let mut saves = Vec::new();
    while queue.recv_many(&mut saves, MOST_IN_A_COMMIT).await > 0 {
        let outcomes = commit(&writer, &mut saves).await;
        for (index, Save { saved, done, .. }) in saves.drain(..).enumerate() {
            let outcome = outcomes.as_ref().map_err(Clone::clone).and_then(|each| each[index].clone());
            // Whoever asked may have stopped waiting.
            done.send(outcome.map(|()| saved)).ok();
        }
    }
}

/// A conflict fails its own game only.
async fn commit(writer: &SqlitePool, saves: &mut [Save]) -> Result<Vec<Result<()>>> {
    let mut db = Writer::begin(writer).await?;
    let (mut outcomes, mut jobs) = (Vec::new(), Vec::new());
    for save in saves {
        let outcome = db.update_game(&mut save.saved, save.log_has_changed).await;
        match outcome {
            Ok(()) => jobs.append(&mut save.jobs),
            Err(Error::Conflict(_)) => {}
            Err(error) => return Err(error),
        }
        outcomes.push(outcome);
    }
    db.schedule(&jobs).await?;
    db.commit().await?;
    Ok(outcomes)
}
