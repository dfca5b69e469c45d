//! Finished games: a player's list of them, a game's record, and the announcement of a result.

use super::load;
use crate::base::{
    Attachment, Call, Context, Key, Message, PAGE_SIZE, Page, Result, UserId, Venue, markdown,
};
use crate::features::announcements::AnnouncementPost;
use crate::features::play::messages::ending;
use crate::features::play::messages::lists::{self, Rivalry};
use crate::features::play::policy::SavedGame;
use crate::features::play::sql;
use crate::features::{people, servers};

/// People see their own games from everywhere, and someone else's from this server only. A `rival` narrows
/// the list to the games against them.
pub async fn history(call: &Call<'_>, of: UserId, wanted: i64, rival: Option<UserId>) -> Result {
    let only_in = if of == call.user() {
        None
    } else {
        Some(call.venue().server.ok_or_else(|| refusal!("history-elsewhere"))?)
    };
    let none = || {
        let player = markdown::mention(of);
        let Some(rival) = rival else { return refusal!("no-history", player = player) };
        refusal!("no-history.rival", player = player, rival = markdown::mention(rival))
    };
    let mut db = call.cx.read().await?;
    let player = people::person(&mut db, of).await?.ok_or_else(none)?.key;
    let (page, loaded, rivalry) = if let Some(rival) = rival {
        let pair = [player, people::person(&mut db, rival).await?.ok_or_else(none)?.key];
        let (count, wins, losses) = sql::count_games_between(&mut db, pair, only_in).await?;
        let page = Page::nearest(wanted, count, PAGE_SIZE);
        (
            page,
            sql::games_between(&mut db, pair, only_in, page.skipped(), PAGE_SIZE).await?,
            Some(Rivalry { rival, wins, losses }),
        )
    } else {
        let page =
            Page::nearest(wanted, sql::count_finished_games(&mut db, player, only_in).await?, PAGE_SIZE);
        (page, sql::finished_games_of(&mut db, player, only_in, page.skipped(), PAGE_SIZE).await?, None)
    };
    drop(db);
    if loaded.is_empty() {
        return Err(none().into());
    }
    let (games, unreadable) = load::partition(call.cx, loaded).await?;
    call.update_or_whisper(lists::history(call.lang, of, rivalry, page, &games, &unreadable)).await
}

pub async fn record(call: &Call<'_>, saved: &SavedGame) -> Result {
    let (lang, game) = (call.lang, saved.number.to_string());
    let record = saved.record().ok_or_else(|| refusal!("still-running", game = game.clone()))?;
    let (name, alt) = (format!("senet-game-{game}.json"), say!(lang, "record-alt", game = &game));
    let text = Message::lines([say!(lang, "record", game = &game, file = &name), ending::proof(lang, saved)]);
    call.whisper(text.with(Attachment::file(lang, name, alt, record.to_json()))).await
}

/// The result of a game that was played in a thread, for the channel that the thread is in.
pub async fn result_post(cx: &Context, key: Key) -> Result<AnnouncementPost> {
    let Some(Ok(saved)) = sql::game(&mut *cx.read().await?, key).await? else { return Ok(None) };
    let Some(channel) = saved.place.parent() else { return Ok(None) };
    let venue = Venue { channel, ..saved.place.venue.clone() };
    let message = ending::announcement(servers::public_language(cx, &venue).await?, &saved);
    Ok(Some((venue, message)))
}
