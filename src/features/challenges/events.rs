//! This feature's answers to what concerns every feature.

use serde_json::{Value, json};

use super::actions::{blocks, closing};
use super::policy::{CHALLENGE_LIFETIME, Challenge, CloseReason};
use super::sql;
use crate::app::{Event, Held, Job, PURGED_AT_ONCE};
use crate::base::{Context, Db, PlayerKey, Result, ServerId, jobs};
use crate::features::people::{self, Person};

pub async fn on(cx: &Context, db: &mut Db, event: Event<'_>) -> Result {
    match event {
        Event::Barred { server, player } => cancel_all(cx, db, player, Some(server)).await,
        Event::Leaving(player) => cancel_all(cx, db, player, None).await,
        Event::Erased { player, heir } => {
            sql::delete_alerts_of(db, player).await?;
            for (other, _) in sql::blocks_of(db, player).await? {
                blocks::remove(db, player, other).await?;
            }
            Ok(sql::pass_on_blocks(db, player, heir).await?)
        }
        Event::Purge(player) => {
            let deleted = sql::purge_challenges(db, player, PURGED_AT_ONCE).await?;
            for &invited in deleted.iter().flatten() {
                people::forget_if_unused(db, invited).await?;
            }
            if deleted.len() == PURGED_AT_ONCE as usize {
                jobs::schedule(db, Job::Purge(player), cx.now()).await?;
            }
            Ok(())
        }
        Event::ClockSetBack => Ok(sql::expire_all_by(db, cx.now() + CHALLENGE_LIFETIME).await?),
        // Its challenges have expired long ago.
        Event::ServerGone(server) => {
            let named = sql::delete_alerts_in(db, server).await?;
            people::forget_any_unused(db, named).await
        }
        Event::GameEnded(_)
        | Event::GameVoided(_)
        | Event::Reviewed { .. }
        | Event::Hidden { .. }
        | Event::HomeChanged(_)
        | Event::Sweep
        | Event::BackFromDowntime => Ok(()),
    }
}

/// Cancels the open challenges that the player has made or been named in, in one server or in all.
async fn cancel_all(cx: &Context, db: &mut Db, player: PlayerKey, only_in: Option<ServerId>) -> Result {
    for open in sql::open_challenges(db, player).await? {
        if only_in.is_none() || open.venue.server == only_in {
            closing::close(cx, db, open.key, CloseReason::Cancelled).await?;
        }
    }
    Ok(())
}

pub async fn holds(db: &mut Db, player: PlayerKey, held: Held) -> sqlx::Result<bool> {
    match held {
        Held::Data => Ok(sql::has_challenges(db, player).await?
            || !sql::alerts_of(db, player).await?.is_empty()
            || !sql::blocks_of(db, player).await?.is_empty()),
        Held::Restriction => sql::is_blocked_by_anyone(db, player).await,
    }
}

pub async fn export(cx: &Context, person: &Person, data: &mut Value) -> Result {
    let mut db = cx.read().await?;
    let entry = |open: &Challenge| json!({ "channel": open.venue.channel.to_string(), "commitment": open.seed.commitment() });
    data["open_challenges"] = sql::open_challenges(&mut db, person.key).await?.iter().map(entry).collect();
    data["club"]["alerts_in"] =
        sql::alerts_of(&mut db, person.key).await?.iter().map(ToString::to_string).collect();
    let blocks = sql::blocks_of(&mut db, person.key).await?;
    data["club"]["blocked"] =
        blocks.iter().map(|(_, seat)| seat.user().map(|user| user.to_string())).collect();
    Ok(())
}
