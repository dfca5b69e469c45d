//! What members can do with a tournament: look at it, join it and leave it.

use super::{rounds, series};
use crate::app::Press;
use crate::base::{Call, Db, Key, Language, Result, ServerId, Transaction, confirm, markdown};
use crate::features::tournaments::messages::notice::{self, TournamentPage};
use crate::features::tournaments::messages::{answers, parts};
use crate::features::tournaments::policy::{Pairing, Presence, Tournament};
use crate::features::tournaments::sql;
use crate::features::{people, play, servers};

/// Shows the tournament `key`. If that is `None`, shows one that the user is in, or else the first that they
/// can see.
pub async fn show(call: &Call<'_>, key: Option<Key>, page: i64) -> Result {
    let (server, user) = (call.request.server()?, call.user());
    people::refresh_names(call).await?;
    let mut db = call.cx.snapshot().await?;
    let current = visible(&mut db, call, server).await?;
    let shown = match key {
        Some(key) => in_this_server(&mut db, call, key).await?,
        None => current.first().cloned().ok_or_else(|| refusal!("no-tournament"))?,
    };
    let player = shown.entrant_who_is(user).map(|entrant| entrant.player);
    let mut own_games = Vec::new();
    // An arena's finished games are too many to list.
    let is_listed = |it: &&Pairing| {
        player.is_some_and(|player| it.has(player)) && !(shown.is_a_running_arena() && it.is_settled())
    };
    for pairing in shown.pairings_of(shown.round()).filter(is_listed) {
        own_games.extend(play::game(&mut db, pairing.key).await?.and_then(Result::ok));
    }
    drop(db);
    let others = current.into_iter().filter(|it| it.key != shown.key).collect();
    call.update_or_whisper(notice::page(
        call.lang,
        &TournamentPage { tournament: shown, own_games, others },
        call.request,
        page,
    ))
    .await
}

/// The name and stage of the tournament that most concerns the user. It is empty if none is open or running.
pub async fn headline(call: &Call<'_>, lang: Language) -> Result<Vec<String>> {
    let Some(server) = call.venue().joined_server() else { return Ok(Vec::new()) };
    let current = visible(&mut *call.cx.snapshot().await?, call, server).await?;
    Ok(current.iter().find(|it| !it.stage.is_over()).map(|it| parts::head(lang, it)).unwrap_or_default())
}

/// The server's current tournaments that the user may see, with those that they are in first.
async fn visible(db: &mut Db, call: &Call<'_>, server: ServerId) -> Result<Vec<Tournament>> {
    let (config, mut current) = (servers::config(db, Some(server)).await?, sql::current(db, server).await?);
    let has_entered = |it: &Tournament| it.entrant_who_is(call.user()).is_some();
    // Managers see them all, so that they can cancel one whose channel is gone.
    current.retain(|it| {
        call.request.manager
            || call.request.can_see(it.venue.channel)
            || config.is_open_to_all(it.venue.channel)
            || has_entered(it)
    });
    current.sort_by_key(|it| it.stage.is_over() || !has_entered(it));
    Ok(current)
}

pub async fn join(call: &Call<'_>, key: Key) -> Result {
    let mut db = call.cx.write().await?;
    let mut found = unfinished(&mut db, call, key).await?;
    // The tournament's games and warnings appear in its channel, so an entrant must be able to see that
    // channel.
    if !call.request.can_see(found.venue.channel) {
        return Err(refusal!("join-elsewhere", channel = markdown::channel(found.venue.channel)).into());
    }
    let person = people::enrol_caller(&mut db, call).await?;
    servers::require_not_barred(&mut db, &person, call.venue().server).await?;
    // Otherwise erasing and joining as a newcomer would shed a loss.
    if sql::left_by_erasing(&mut db, person.key).await?.contains(&key) {
        return Err(refusal!("entry-closed").into());
    }
    found.join(person.clone())?;
    series::enter_the_next(call.cx, &mut db, &found, person).await?;
    commit_and_say(call, db, found, "joined").await
}

/// Withdraws the user. If they could not join again, this first asks them, unless they have `confirmed`.
pub async fn leave(call: &Call<'_>, key: Key, confirmed: bool) -> Result {
    let mut db = call.cx.write().await?;
    let mut found = unfinished(&mut db, call, key).await?;
    let entrant = found.entrant_who_is(call.user()).filter(|entrant| entrant.presence == Presence::In);
    let player = entrant.ok_or_else(|| refusal!("not-entered"))?.player;
    if !confirmed && !found.has_rounds_to_join() {
        drop(db);
        let lines = [answers::text(call.lang, "leave-question", &found)];
        return call
            .update_or_whisper(confirm::question(call.lang, lines, "button.leave", Press::Leave(key, true)))
            .await;
    }
    found.withdraw(player, Presence::Left);
    series::end_entries(call.cx, &mut db, &found, &[player]).await?;
    commit_and_say(call, db, found, "left").await
}

async fn in_this_server(db: &mut Db, call: &Call<'_>, key: Key) -> Result<Tournament> {
    let server = call.request.server()?;
    Ok(sql::tournament(db, key)
        .await?
        .filter(|it| it.venue.server == Some(server))
        .ok_or_else(|| refusal!("no-tournament"))?)
}

pub(super) async fn unfinished(db: &mut Db, call: &Call<'_>, key: Key) -> Result<Tournament> {
    let found = in_this_server(db, call, key).await?;
    if found.stage.is_over() { Err(refusal!("tournament-over").into()) } else { Ok(found) }
}

/// Saves the tournament, and answers with the text `done`.
pub(super) async fn commit_and_say(
    call: &Call<'_>,
    mut db: Transaction,
    mut changed: Tournament,
    done: &str,
) -> Result {
    rounds::save(call.cx, &mut db, &mut changed).await?;
    db.commit().await?;
    call.cx.leases.wake_runner();
    call.update_or_whisper(answers::done(call.lang, done, &changed)).await
}
