//! `/senet-admin panel`: a message to pin, whose channel becomes the server's home.

use super::config;
use crate::base::{Call, Language, Message, Result};
use crate::features::servers::messages;
use crate::features::servers::policy::ConfigChange;

pub async fn post_panel(call: &Call<'_>) -> Result {
    let change = ConfigChange { announcements: Some(true), with_panel: true, ..ConfigChange::default() };
    let mut db = call.cx.write().await?;
    let config = config::apply(&mut db, call, change).await?;
    db.commit().await?;
    let lang = Language::public(config.language.as_deref(), call.venue());
    call.answer(&messages::panel(lang, config.rules.unwrap_or_default())?).await?;
    let closed = (!config.allows_games_for(call.request)).then(|| say!(call.lang, "panel-posted.no-games"));
    call.whisper(Message::lines([say!(call.lang, "panel-posted")].into_iter().chain(closed))).await
}
