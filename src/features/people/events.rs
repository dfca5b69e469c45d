//! This feature's answers to what concerns every feature.

use serde_json::{Value, json};

use super::policy::{Person, Preferences};
use super::sql;
use crate::app::Event;
use crate::base::{Context, Db, Result};

pub async fn on(_: &Context, db: &mut Db, event: Event<'_>) -> Result {
    match event {
        Event::ServerGone(server) => {
            for mut person in sql::nicknamed_in(db, server).await? {
                person.nicknames.remove(&server.get());
                sql::write_names(db, &person).await?;
            }
            Ok(())
        }
        Event::GameEnded(_)
        | Event::GameVoided(_)
        | Event::Reviewed { .. }
        | Event::Barred { .. }
        | Event::Hidden { .. }
        | Event::HomeChanged(_)
        | Event::Leaving(_)
        | Event::Erased { .. }
        | Event::Purge(_)
        | Event::Sweep
        | Event::BackFromDowntime
        | Event::Restored => Ok(()),
    }
}

pub use crate::app::keeps_nothing::holds;

#[expect(clippy::unused_async, reason = "every feature's `export` has this signature")]
pub async fn export(_: &Context, person: &Person, data: &mut Value) -> Result {
    let Preferences { throw_button, pings, challenges, words } = person.preferences;
    data["id"] = json!(person.id.to_string());
    data["name"] = json!(person.name);
    data["username"] = json!(person.username);
    data["nicknames"] = json!(person.nicknames);
    data["settings"] = json!({
        "throw_button": throw_button, "pings": pings, "challenges": challenges, "words": words, "language": person.language,
    });
    Ok(())
}
