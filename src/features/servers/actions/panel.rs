//! `/senet-admin panel`: a message to pin, whose channel becomes the server's home.

use super::config;
use crate::base::{Call, Db, Language, Message, Result, Venue, Zone};
use crate::features::servers::messages;
use crate::features::servers::policy::{ConfigChange, ServerConfig};

pub async fn post_panel(call: &Call<'_>) -> Result {
    let mut db = call.cx.write().await?;
    let config = make_home(&mut db, call, call.venue(), None).await?;
    db.commit().await?;
    let lang = Language::public(config.language.as_deref(), call.venue());
    call.answer(&messages::panel(lang, config.rules.unwrap_or_default())?).await?;
    let closed = (!config.allows_games_for(call.request)).then(|| say!(call.lang, "panel-posted.no-games"));
    call.whisper(Message::lines([say!(call.lang, "panel-posted")].into_iter().chain(closed))).await
}

/// Makes the panel's channel the server's home, with announcements.
pub async fn make_home(
    db: &mut Db,
    call: &Call<'_>,
    home: &Venue,
    timezone: Option<Zone>,
) -> Result<ServerConfig> {
    let change =
        ConfigChange { announcements: Some(true), with_panel: true, timezone, ..ConfigChange::default() };
    config::apply(db, call, change, home).await
}
