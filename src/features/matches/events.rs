//! This feature's answers to what concerns every feature. Its table names no person and no server.

use super::actions::{game, key_after};
use super::sql;
pub use crate::app::keeps_nothing::{export, holds};
use crate::app::{Event, Job};
use crate::base::{Context, Db, Result, jobs};
use crate::features::play::SavedGame;

pub async fn on(cx: &Context, db: &mut Db, event: Event<'_>) -> Result {
    match event {
        Event::GameEnded(saved) if saved.match_goes_on() => {
            sql::insert(db, key_after(saved.key), cx.chance.seed()?).await?;
            Ok(jobs::schedule(db, Job::NextGame(key_after(saved.key)), cx.now()).await?)
        }
        Event::GameVoided(saved) if saved.match_score.is_some() => stop_the_match(cx, db, saved).await,
        // These dice may have been used since the backup.
        Event::Restored => Ok(sql::delete_all(db).await?),
        Event::GameEnded(_)
        | Event::GameVoided(_)
        | Event::Reviewed { .. }
        | Event::Barred { .. }
        | Event::Hidden { .. }
        | Event::HomeChanged(_)
        | Event::Leaving(_)
        | Event::Erased { .. }
        | Event::Purge(_)
        | Event::ServerGone(_)
        | Event::Sweep
        | Event::BackFromDowntime => Ok(()),
    }
}

/// A match's score rests on all of its games, so it cannot go on, or keep its result, without a `voided` one.
async fn stop_the_match(cx: &Context, db: &mut Db, voided: &SavedGame) -> Result {
    let mut last = voided.key;
    while game(db, key_after(last)).await?.is_some_and(|next| next.continues_a_match()) {
        last = key_after(last);
    }
    if !sql::delete(db, key_after(last)).await? && last != voided.key {
        jobs::schedule(db, Job::VoidMatch(last), cx.now()).await?;
    }
    Ok(())
}
