//! Loading a game, and dealing with one whose row cannot be read.

use strum::VariantArray;

use crate::base::{Context, Error, GameNumber, Key, Result, jobs};
use crate::features::play::policy::{SavedGame, Task};
use crate::features::play::sql::{self, Loaded, Unreadable};

pub async fn load(cx: &Context, key: Key) -> Result<SavedGame> {
    let loaded = sql::game(&mut *cx.read().await?, key).await?;
    usable(cx, loaded.ok_or_else(|| Error::Gone(refusal!("game-gone")))?).await
}

/// Turns a game that cannot be read into a refusal. A damaged game is logged, and is voided if it was
/// running.
pub(super) async fn usable(cx: &Context, loaded: Loaded) -> Result<SavedGame> {
    match loaded {
        Ok(saved) => Ok(saved),
        Err(game) if game.has_newer_rules => {
            tracing::error!("{game}");
            Err(refusal!("newer-rules", game = game.number.to_string()).into())
        }
        Err(game) => {
            void_unreadable(cx, &game).await?;
            Err(Error::Gone(refusal!("game-damaged", game = game.number.to_string())))
        }
    }
}

/// Splits a list into the games that can be read, and the numbers of the rest.
pub(super) async fn partition(cx: &Context, list: Vec<Loaded>) -> Result<(Vec<SavedGame>, Vec<GameNumber>)> {
    let (mut games, mut unreadable) = (Vec::new(), Vec::new());
    for loaded in list {
        unreadable.extend(loaded.as_ref().err().map(|game| game.number));
        match usable(cx, loaded).await {
            Ok(saved) => games.push(saved),
            Err(Error::Refused(_) | Error::Gone(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok((games, unreadable))
}

pub(super) async fn void_unreadable(cx: &Context, game: &Unreadable) -> Result {
    metrics::counter!("senet_damaged_games_total").increment(1);
    if !game.is_running {
        tracing::warn!("{game}");
        return Ok(());
    }
    tracing::error!("{game}; it is now void");
    let (mut db, now) = (cx.write().await?, cx.now());
    sql::mark_void(&mut db, game.number, now).await?;
    sql::end_seats(&mut db, game.number, now).await?;
    sql::delete_meeting(&mut db, game.number).await?;
    for task in Task::VARIANTS {
        jobs::remove(&mut db, task.job(game.key)).await?;
    }
    Ok(db.commit().await?)
}
