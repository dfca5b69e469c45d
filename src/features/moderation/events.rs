//! This feature's answers to what concerns every feature.

use serde_json::{Value, json};

use super::policy::{Deed, LOG_KEPT_FOR, LogEntry, Target};
use super::sql;
use crate::app::{Event, Held};
use crate::base::{Context, Db, PlayerKey, Result};
use crate::features::people::{self, Person};

pub async fn on(cx: &Context, db: &mut Db, event: Event<'_>) -> Result {
    match event {
        // Hiding is logged because it decides who can be the champion of a month.
        Event::Hidden { server, player, hidden, manager } => {
            let deed = if hidden { Deed::Hide } else { Deed::Unhide };
            Ok(sql::insert(db, server, manager, deed, Target::Member(player), cx.now()).await.map(drop)?)
        }
        Event::Sweep => {
            let named = sql::delete_until(db, cx.now() + -LOG_KEPT_FOR).await?;
            people::forget_any_unused(db, named).await
        }
        Event::ServerGone(server) => {
            let named = sql::delete_log_of(db, server).await?;
            people::forget_any_unused(db, named).await
        }
        Event::GameEnded(_)
        | Event::GameVoided(_)
        | Event::Reviewed { .. }
        | Event::Barred { .. }
        | Event::HomeChanged(_)
        | Event::Leaving(_)
        | Event::Erased { .. }
        | Event::Purge(_)
        | Event::BackFromDowntime
        | Event::Restored => Ok(()),
    }
}

pub async fn holds(db: &mut Db, player: PlayerKey, held: Held) -> sqlx::Result<bool> {
    Ok(held == Held::Data && !sql::entries_about(db, player).await?.is_empty())
}

/// The export does not say which other manager did something: that is for the server's managers to see.
pub async fn export(cx: &Context, person: &Person, data: &mut Value) -> Result {
    let entry = |entry: LogEntry| {
        let by_you = entry.manager.player() == Some(person.key);
        json!({ "server": entry.server.to_string(), "date": entry.at.date(), "deed": entry.deed.to_string(), "by_you": by_you })
    };
    data["club"]["moderation"] =
        sql::entries_about(&mut *cx.read().await?, person.key).await?.into_iter().map(entry).collect();
    Ok(())
}
