//! `/senet config`, and reading the settings for other features.

use crate::app::{self, Event};
use crate::base::{
    Call, ChannelId, Context, Db, Identity, Language, OptionValue, Result, ServerId, Suggestion, Venue, Zone,
    markdown,
};
use crate::features::people::{self, Person};
use crate::features::servers::policy::{ConfigChange, ServerConfig};
use crate::features::servers::{messages, sql};
use crate::rules::RuleSet;

/// The settings that apply in `venue`.
pub async fn config_in(cx: &Context, venue: &Venue) -> Result<ServerConfig> {
    Ok(sql::config(&mut *cx.read().await?, venue.joined_server()).await?)
}

/// The language of what everyone in `venue` sees.
pub async fn public_language(cx: &Context, venue: &Venue) -> Result<Language> {
    Ok(Language::public(config_in(cx, venue).await?.language.as_deref(), venue))
}

/// The rules that the user has `named`, or else the server's.
pub async fn rules_or_usual(call: &Call<'_>, named: Option<RuleSet>) -> Result<RuleSet> {
    Ok(named.or(config_in(call.cx, call.venue()).await?.rules).unwrap_or_default())
}

pub async fn require_not_barred(db: &mut Db, person: &Person, server: Option<ServerId>) -> Result {
    if sql::is_barred(db, person.key, server).await? {
        return Err(refusal!("barred", player = markdown::mention(person.id)).into());
    }
    Ok(())
}

/// Makes the changes in one transaction, and shows the resulting settings.
pub async fn configure(
    call: &Call<'_>,
    change: ConfigChange,
    hide: Option<Identity>,
    unhide: Option<Identity>,
) -> Result {
    let (server, mut db) = (call.request.managed_server()?, call.cx.write().await?);
    let config = apply(&mut db, call, change, call.venue()).await?;
    for (member, hidden) in [(hide, true), (unhide, false)] {
        let Some(member) = member else { continue };
        let player = people::enrol(&mut db, &member, Some(server)).await?.key;
        if sql::set_hidden(&mut db, server, player, hidden).await? {
            let manager = people::enrol_caller(&mut db, call).await?.key;
            app::raise(call.cx, &mut db, Event::Hidden { server, player, hidden, manager }).await?;
        }
        people::forget_if_unused(&mut db, player).await?;
    }
    let hidden = sql::hidden_members(&mut db, server).await?;
    db.commit().await?;
    call.update_or_whisper(messages::summary(
        call.lang,
        &config,
        &hidden,
        call.request.threads,
        call.cx.now(),
    ))
    .await
}

/// Suggestions for the option `timezone`, each with the time that it is there.
pub fn suggest_zones(call: &Call<'_>, typed: &str) -> Vec<Suggestion> {
    let suggestion =
        |zone: Zone| Suggestion::new(&zone.with_time(call.cx.now()), OptionValue::Text(zone.to_string()));
    Zone::suggested_for(typed, Suggestion::MOST).into_iter().map(suggestion).collect()
}

/// Takes a channel off the list of those where games may start.
pub async fn unlist(call: &Call<'_>, channel: ChannelId) -> Result {
    configure(call, ConfigChange { remove_channel: Some(channel), ..ConfigChange::default() }, None, None)
        .await
}

/// `here` is the channel that is to get the announcements, if the change asks for them.
pub(super) async fn apply(
    db: &mut Db,
    call: &Call<'_>,
    change: ConfigChange,
    here: &Venue,
) -> Result<ServerConfig> {
    let server = call.request.managed_server()?;
    let before = sql::config(db, Some(server)).await?;
    let config = before.clone().changed(change, here)?;
    if config != before {
        sql::write_config(db, server, &config).await?;
    }
    if (config.announcements, &config.timezone) != (before.announcements, &before.timezone) {
        app::raise(call.cx, db, Event::HomeChanged(server)).await?;
    }
    Ok(config)
}
