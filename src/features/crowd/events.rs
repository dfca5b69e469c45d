//! This feature's answers to what concerns every feature.

use serde_json::{Value, json};

use super::sql;
use crate::app::{Event, Held, Job};
use crate::base::{Context, Db, PlayerKey, Result, ServerId, jobs};
use crate::features::people::{self, Person};
use crate::game::Time;

pub async fn on(cx: &Context, db: &mut Db, event: Event<'_>) -> Result {
    match event {
        Event::Barred { server, player, barred: true, .. } => {
            let Some(crowd) = sql::latest_in(db, server).await? else { return Ok(()) };
            sql::delete_uncounted_votes(db, crowd.game, player).await?;
            Ok(jobs::schedule(db, Job::Crowd(crowd.game), cx.now()).await?)
        }
        Event::Erased { player, .. } => Ok(sql::delete_votes_of(db, player).await?),
        Event::ServerGone(server) => {
            let named = sql::delete_crowds_in(db, server).await?;
            people::forget_any_unused(db, named).await
        }
        // A restore gives the game another revision, so no earlier vote is counted.
        Event::Restored
        | Event::GameEnded(_)
        | Event::GameVoided(_)
        | Event::Reviewed { .. }
        | Event::Barred { barred: false, .. }
        | Event::Hidden { .. }
        | Event::HomeChanged(_)
        | Event::Leaving(_)
        | Event::Purge(_)
        | Event::Sweep
        | Event::BackFromDowntime => Ok(()),
    }
}

pub async fn holds(db: &mut Db, player: PlayerKey, held: Held) -> sqlx::Result<bool> {
    Ok(held == Held::Data && sql::has_voted(db, player).await?)
}

pub async fn export(cx: &Context, person: &Person, data: &mut Value) -> Result {
    let entry = |(server, at, house, was_best): (ServerId, Time, u8, Option<bool>)| json!({ "server": server.to_string(), "date": at.date(), "house": house, "was_best": was_best });
    data["club"]["votes"] =
        sql::votes_of(&mut *cx.read().await?, person.key).await?.into_iter().map(entry).collect();
    Ok(())
}
