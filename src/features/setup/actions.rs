//! Saying hello, and the three steps of Set up.

use super::policy::Invite;
use super::{messages, sql};
use crate::base::{
    Call, ChannelId, CommonZone, Context, Language, Nonce, Result, ServerId, Venue, markdown, names,
};
use crate::features::announcements::{self, Announcement, AnnouncementPost};
use crate::features::{servers, tournaments};

/// Queues the welcome, once for each invitation.
pub async fn welcome(cx: &Context, invite: &Invite) -> Result {
    let mut db = cx.write().await?;
    if sql::insert(&mut db, invite).await? {
        tracing::info!("server {} has added the bot", invite.server);
        announcements::announce(&mut db, invite.server, Announcement::Welcome, None).await?;
    }
    db.commit().await?;
    cx.leases.wake_runner();
    Ok(())
}

/// A server that invites the bot back, and still has its panel, needs no welcome.
pub async fn welcome_post(cx: &Context, server: ServerId) -> Result<AnnouncementPost> {
    let mut db = cx.read().await?;
    let (invite, config) =
        (sql::invite(&mut db, server).await?, servers::config(&mut db, Some(server)).await?);
    Ok(invite.filter(|_| config.panel.is_none()).map(|invite| {
        let venue = Venue::in_server(server, invite.channel, invite.locale);
        let lang = Language::public(config.language.as_deref(), &venue);
        (venue, messages::welcome(lang, config.rules.unwrap_or_default()))
    }))
}

pub async fn ask_for_channel(call: &Call<'_>) -> Result {
    call.request.managed_server()?;
    let here = call.request.thread_of.is_none().then_some(call.venue().channel);
    call.update_or_whisper(messages::channel_question(call.lang, here)).await
}

pub async fn ask_for_zone(call: &Call<'_>, channel: Option<ChannelId>) -> Result {
    call.request.managed_server()?;
    let Some(channel) = channel else { return ask_for_channel(call).await };
    call.update_or_whisper(messages::zone_question(call.lang, channel, call.cx.now())).await
}

/// Posts the panel, makes its channel the server's home, and opens a monthly league there.
pub async fn set_up(call: &Call<'_>, channel: ChannelId, zone: Option<CommonZone>) -> Result {
    let (cx, server) = (call.cx, call.request.managed_server()?);
    let Some(zone) = zone else { return ask_for_zone(call, Some(channel)).await };
    let config = servers::config_in(cx, call.venue()).await?;
    if !config.allows_games_in(channel) {
        return Err(refusal!("wrong-channel", channels = names::channels(&config.channels)).into());
    }
    let home = Venue::in_server(server, channel, call.venue().locale.clone());
    let lang = Language::public(config.language.as_deref(), &home);
    // The panel goes first, because posting is the only way to learn that the bot may post there.
    if !config.is_open_to_all(channel) {
        let nonce = Nonce(call.pressed().map_or(0, |pressed| pressed.message.get()) ^ channel.get());
        match call.post(&home, &servers::panel(lang, config.rules.unwrap_or_default())?, nonce).await {
            Ok(_) => {}
            Err(why) if why.is_worth_retrying() => return Err(refusal!("set-up.try-again").into()),
            Err(_) => return Err(refusal!("set-up.closed", channel = markdown::channel(channel)).into()),
        }
    }
    let mut db = cx.write().await?;
    servers::make_home(&mut db, call, &home, Some(zone.zone())).await?;
    let has_new_league = tournaments::open_monthly_league(cx, &mut db, home, lang).await?;
    db.commit().await?;
    cx.leases.wake_runner();
    call.update_or_whisper(messages::done(call.lang, channel, has_new_league)).await
}
