//! What becomes of the games that a restored backup has running.

use futures_util::future::try_join_all;
use rand::RngExt;

use super::change::Change;
use crate::base::{Context, Error, Key, Result};
use crate::features::play::sql;

/// Games that change at the same moment share a commit.
const CHANGED_AT_ONCE: usize = 64;

/// Stops them counting, and tells their players. A tournament's game is called off, since its pair is dealt
/// a new one.
pub async fn expose_running_games(cx: &Context) -> Result {
    let running = sql::all_running(&mut *cx.read().await?).await?;
    for some in running.chunks(CHANGED_AT_ONCE) {
        try_join_all(some.iter().map(|&(key, is_a_tournaments)| expose(cx, key, is_a_tournaments))).await?;
    }
    Ok(())
}

async fn expose(cx: &Context, key: Key, is_a_tournaments: bool) -> Result {
    let mut change = match Change::begin(cx, key).await {
        // A game that cannot be read must not keep the bot from starting.
        Err(Error::Gone(_) | Error::Refused(_)) => return Ok(()),
        begun => begun?,
    };
    // The leap is random, because the same backup may be restored twice.
    change.saved.expose(cx.chance.rng().random_range(100_000..10_000_000), change.now);
    if is_a_tournaments {
        change.saved.abandon(change.now);
    }
    change.commit().await.map(drop)
}
