//! Lets writes that arrive at the same moment share one commit, and so one sync of the disk.

use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use sqlx::{Result, SqlitePool};
use tokio::sync::{mpsc, oneshot};

use super::connection::{Db, begin_writing};

const MOST_IN_A_COMMIT: usize = 64;

type Write = Box<dyn FnOnce(&mut Db) -> BoxFuture<'_, Result<()>> + Send>;
/// The error is shared, because one failed commit fails all of its writes.
type Committed = oneshot::Sender<Result<(), Arc<sqlx::Error>>>;

#[derive(Debug)]
pub struct GroupCommit(mpsc::UnboundedSender<(Write, Committed)>);

impl GroupCommit {
    pub(super) fn start(writer: SqlitePool) -> Self {
        let (sender, mut queue) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, MOST_IN_A_COMMIT).await > 0 {
                let (changes, waiting): (_, Vec<Committed>) = batch.drain(..).unzip();
                let outcome = commit(&writer, changes).await.map_err(Arc::new);
                for committed in waiting {
                    // The caller may have stopped waiting.
                    committed.send(outcome.clone()).ok();
                }
            }
        });
        Self(sender)
    }

    /// Runs `write` in a shared transaction, and gives its result once that is committed.
    pub async fn write<T: Send + 'static>(
        &self,
        write: impl FnOnce(&mut Db) -> BoxFuture<'_, Result<T>> + Send + 'static,
    ) -> anyhow::Result<T> {
        let ((give, result), (committed, commit)) = (oneshot::channel(), oneshot::channel());
        let write: Write =
            Box::new(|db| write(db).map(|done| done.map(|value| drop(give.send(value)))).boxed());
        self.0.send((write, committed)).map_err(|_| sqlx::Error::PoolClosed)?;
        commit.await??;
        Ok(result.await?)
    }
}

async fn commit(writer: &SqlitePool, changes: Vec<Write>) -> Result<()> {
    let mut db = begin_writing(writer).await?;
    for write in changes {
        write(&mut db).await?;
    }
    db.commit().await
}
