//! Separating games from a server that is gone. Their players keep them.

use super::change::Change;
use crate::app::PURGED_AT_ONCE;
use crate::base::{Context, Db, Result, ServerId};
use crate::features::play::sql;

/// Ends the server's running games between two people, with no winner. Without a channel, neither player
/// would learn of the other's moves.
pub async fn call_off_games_in(cx: &Context, server: ServerId) -> Result {
    let keys = sql::running_between_people_in(&mut *cx.read().await?, server).await?;
    for key in keys {
        let mut change = Change::begin(cx, key).await?;
        if change.saved.ended.is_none() {
            change.saved.abandon(change.now);
            change.commit().await?;
        }
    }
    Ok(())
}

/// Detaches the next few of the server's games. Returns whether any are left.
pub async fn detach_games_from(cx: &Context, db: &mut Db, server: ServerId) -> Result<bool> {
    sql::detach_games(db, server, cx.downtime().total, PURGED_AT_ONCE).await?;
    Ok(sql::has_games_in(db, server).await?)
}
