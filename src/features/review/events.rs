//! This feature's answers to what concerns every feature.

use serde_json::{Value, json};

use super::sql;
use crate::app::{Event, Held};
use crate::base::{Context, Db, GameNumber, PlayerKey, Result};
use crate::engine::{Tally, Theme};
use crate::features::people::Person;

pub async fn on(_: &Context, db: &mut Db, event: Event<'_>) -> Result {
    match event {
        Event::Erased { player, .. } => Ok(sql::delete_judgements(db, player).await?),
        Event::GameEnded(_)
        | Event::GameVoided(_)
        | Event::Reviewed { .. }
        | Event::Barred { .. }
        | Event::Hidden { .. }
        | Event::HomeChanged(_)
        | Event::Leaving(_)
        | Event::Purge(_)
        | Event::ServerGone(_)
        | Event::Sweep
        | Event::BackFromDowntime
        | Event::Restored => Ok(()),
    }
}

pub async fn holds(db: &mut Db, player: PlayerKey, held: Held) -> sqlx::Result<bool> {
    Ok(held == Held::Data && !sql::judgements(db, player).await?.is_empty())
}

pub async fn export(cx: &Context, person: &Person, data: &mut Value) -> Result {
    let entry = |(game, tally): (GameNumber, Tally)| {
        let themes: Value = Theme::ALL.map(Theme::id).into_iter().zip(tally.by_theme).collect();
        json!({ "game": game.get(), "mistakes": tally.mistakes, "at_stake": tally.at_stake, "themes": themes })
    };
    data["accuracy"] =
        sql::judgements(&mut *cx.read().await?, person.key).await?.into_iter().map(entry).collect();
    Ok(())
}
