//! Where a game goes when its channel is closed, and telling a player who may not see it there.

use super::change::Change;
use crate::base::{Call, ChannelId, Context, Key, Message, Result, Venue, markdown};
use crate::features::announcements::AnnouncementPost;
use crate::features::play::messages::labels;
use crate::features::play::policy::{Fallback, SavedGame, Unreached};
use crate::features::play::sql;
use crate::features::servers;
use crate::rules::Side;

/// Notes where the player asked for the game. If its own channel is closed, the game moves there. It goes to
/// the panel's channel instead, if the opponent has been seen only elsewhere.
pub(super) async fn follow_player(call: &Call<'_>, change: &mut Change<'_>, asked_by: Side) -> Result {
    let (saved, here) = (&mut change.saved, call.venue());
    let is_elsewhere = !saved.is_in(here) && here.shares_server_with(&saved.place.venue);
    let Some(server) = here.server.filter(|_| saved.ended.is_none() && is_elsewhere && here.can_post) else {
        return Ok(());
    };
    let config = servers::config_in(call.cx, here).await?;
    if config.allows_games_for(call.request) {
        let is_shared = call.request.channels().into_iter().any(|channel| config.is_open_to_all(channel))
            || has_been_seen(call, saved, asked_by.other()).await?;
        // A game that has moved before may have come from the panel's channel, because that is closed too.
        let panel = config
            .common_ground(server)
            .filter(|panel| !is_shared && !saved.is_in(panel) && !saved.place.has_moved);
        let (channel, is_shared) = panel.map_or((here.channel, is_shared), |panel| (panel.channel, true));
        saved.asked_for_elsewhere(Fallback { channel, asked_by, is_shared }, change.now);
    }
    Ok(())
}

/// Whether `side` is known to see the channel of the request.
async fn has_been_seen(call: &Call<'_>, saved: &SavedGame, side: Side) -> Result<bool> {
    let Some(player) = saved.seats[side].player().filter(|_| !saved.is_solo()) else { return Ok(true) };
    // A game leaves a player behind only in a channel where both have been.
    let was_here = |channel: ChannelId| call.request.can_see(channel);
    Ok(saved.place.unreached.is_some_and(|it| was_here(it.last_seen_in))
        || saved.place.parent().is_some_and(was_here)
        || sql::has_played_in_channels(
            &mut *call.cx.read().await?,
            player,
            call.venue().server,
            call.request.channels(),
        )
        .await?)
}

/// Tells a player, where they were last seen, that the game has gone to a channel that they may not see.
pub async fn moved_post(cx: &Context, key: Key) -> Result<AnnouncementPost> {
    let Some(Ok(saved)) = sql::game(&mut *cx.read().await?, key).await? else { return Ok(None) };
    let Some(Unreached { side, last_seen_in }) = saved.place.unreached else { return Ok(None) };
    let Some(user) = saved.seats[side].user().filter(|_| saved.ended.is_none()) else { return Ok(None) };
    let (lang, channel) = (saved.public_language(), markdown::channel(saved.place.venue.channel));
    let text = say!(
        lang,
        "game-moved",
        player = markdown::mention(user),
        game = saved.number.to_string(),
        channel = channel
    );
    let waits = saved.place.clock_waits_for(side).then(|| say!(lang, "game-moved.clock"));
    let message = Message::lines([text].into_iter().chain(waits))
        .pinging([user])
        .row([labels::game_button(lang, &saved)]);
    Ok(Some((Venue { channel: last_seen_in, ..saved.place.venue }, message)))
}
