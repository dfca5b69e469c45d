//! This feature's answers to what concerns every feature.

use serde_json::{Value, json};

use super::actions::{blocks, closing};
use super::policy::{Challenge, CloseReason};
use super::sql;
use crate::app::{Event, Held, Job, PURGED_AT_ONCE};
use crate::base::{Context, Db, PlayerKey, Result, ServerId, jobs};
use crate::features::people::{self, Person};

pub async fn on(cx: &Context, db: &mut Db, event: Event<'_>) -> Result {
    match event {
        Event::Barred { server, player, barred: true, .. } => cancel_all(cx, db, player, Some(server)).await,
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
        Event::Restored => {
            for key in sql::open_keys(db).await? {
                closing::close(cx, db, key, CloseReason::Restored).await?;
            }
            Ok(())
        }
        // Its challenges have expired long ago.
        Event::ServerGone(server) => {
            let named = sql::delete_alerts_in(db, server).await?;
            people::forget_any_unused(db, named).await
        }
        Event::GameEnded(_)
        | Event::GameVoided(_)
        | Event::Reviewed { .. }
        | Event::Barred { barred: false, .. }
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
    let entry = |it: &Challenge| json!({ "channel": it.venue.channel.to_string(), "commitment": it.seed.commitment() });
    let (open, closed): (Vec<_>, Vec<_>) =
        sql::challenges_of(&mut db, person.key).await?.into_iter().partition(|it| it.open);
    data["open_challenges"] = open.iter().map(entry).collect();
    data["closed_challenges"] = closed.iter().map(entry).collect();
    let alerts = sql::alerts_of(&mut db, person.key).await?;
    data["club"]["alerts_in"] = alerts.iter().map(|(server, _)| server.to_string()).collect();
    data["club"]["alert_channels"] = alerts.iter().map(|(_, channel)| channel.to_string()).collect();
    let blocks = sql::blocks_of(&mut db, person.key).await?;
    data["club"]["blocked"] =
        blocks.iter().map(|(_, seat)| seat.user().map(|user| user.to_string())).collect();
    Ok(())
}
