//! This feature's answers to what concerns every feature.

use serde_json::Value;

use super::sql;
use crate::app::{Event, Held};
use crate::base::{Context, Db, PlayerKey, Result};
use crate::features::people::{self, Person};

pub async fn on(_: &Context, db: &mut Db, event: Event<'_>) -> Result {
    match event {
        Event::Erased { player, heir } => Ok(sql::pass_on_restrictions(db, player, heir).await?),
        Event::ServerGone(server) => {
            let named = sql::delete_server(db, server).await?;
            people::forget_any_unused(db, named).await
        }
        Event::GameEnded(_)
        | Event::GameVoided(_)
        | Event::Reviewed { .. }
        | Event::Barred { .. }
        | Event::Hidden { .. }
        | Event::HomeChanged(_)
        | Event::Leaving(_)
        | Event::Purge(_)
        | Event::Sweep
        | Event::BackFromDowntime
        | Event::Restored => Ok(()),
    }
}

pub async fn holds(db: &mut Db, player: PlayerKey, held: Held) -> sqlx::Result<bool> {
    match held {
        Held::Data => Ok(false),
        Held::Restriction => sql::is_barred_or_hidden_anywhere(db, player).await,
    }
}

pub async fn export(cx: &Context, person: &Person, data: &mut Value) -> Result {
    let mut db = cx.read().await?;
    data["club"]["barred_in"] =
        sql::barred_in(&mut db, person.key).await?.iter().map(ToString::to_string).collect();
    data["club"]["hidden_in"] =
        sql::hidden_in(&mut db, person.key).await?.iter().map(ToString::to_string).collect();
    Ok(())
}
