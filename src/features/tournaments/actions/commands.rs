//! What members and managers can do with a tournament.

use super::rounds;
use crate::app::Press;
use crate::base::{Call, Db, Key, Message, Result, Transaction, confirm, is_visible, markdown};
use crate::features::moderation::{self, Deed, Target};
use crate::features::tournaments::messages::tournament::{self, TournamentPage};
use crate::features::tournaments::policy::{
    FEWEST_ENTRANTS, MOST_TOURNAMENTS, PlanOptions, Presence, Stage, Tournament,
};
use crate::features::tournaments::sql;
use crate::features::{people, play, servers};

/// `/senet-admin tournament`.
pub async fn create(call: &Call<'_>, mut options: PlanOptions) -> Result {
    options.name = options.name.split_whitespace().collect::<Vec<_>>().join(" ");
    if !is_visible(&options.name) {
        options.name = say!(servers::public_language(call.cx, call.venue()).await?, "tournament-name");
    }
    let (server, mut db) = (call.request.managed_server()?, call.cx.write().await?);
    let config = servers::config(&mut db, Some(server)).await?;
    let (plan, starts) = options.settle(&config, call.cx.now())?;
    if !call.venue().can_post {
        return Err(refusal!("cannot-post-here").into());
    }
    config.require_games_allowed(call.request)?;
    if sql::current(&mut db, server).await?.iter().filter(|it| !it.stage.is_over()).count()
        >= MOST_TOURNAMENTS
    {
        return Err(refusal!("too-many-tournaments", most = MOST_TOURNAMENTS).into());
    }
    let new = Tournament::new(call.cx.new_key(), plan, call.venue().clone(), call.request.threads, starts);
    sql::insert(&mut db, &new).await?;
    commit_and_say(call, db, new, "tournament-made").await
}

/// Shows the tournament `key`. If that is `None`, shows one that the user is in, or else the first that they
/// can see.
pub async fn show(call: &Call<'_>, key: Option<Key>, page: i64) -> Result {
    let (server, user) = (call.request.server()?, call.user());
    people::refresh_names(call).await?;
    let mut db = call.cx.snapshot().await?;
    let (config, mut current) =
        (servers::config(&mut db, Some(server)).await?, sql::current(&mut db, server).await?);
    current.retain(|it| {
        call.request.can_see(it.venue.channel)
            || config.is_open_to_all(it.venue.channel)
            || it.entrant_who_is(user).is_some()
    });
    let shown = if let Some(key) = key {
        in_this_server(&mut db, call, key).await?
    } else {
        let is_theirs = |it: &&Tournament| !it.stage.is_over() && it.entrant_who_is(user).is_some();
        current
            .iter()
            .find(is_theirs)
            .or(current.first())
            .cloned()
            .ok_or_else(|| refusal!("no-tournament"))?
    };
    let player = shown.entrant_who_is(user).map(|entrant| entrant.player);
    let pairing =
        shown.pairings_of(shown.round()).find(|it| player.is_some_and(|player| it.has(player))).copied();
    let own_game = match pairing {
        Some(pairing) => play::game(&mut db, pairing.key).await?.and_then(Result::ok),
        None => None,
    };
    drop(db);
    let others = current.into_iter().filter(|it| it.key != shown.key).collect();
    call.update_or_whisper(tournament::page(
        call.lang,
        &TournamentPage { tournament: shown, own_game, others },
        call.request,
        page,
    ))
    .await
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
    found.join(person)?;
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
        let lines = [tournament::text(call.lang, "leave-question", &found)];
        return call
            .update_or_whisper(confirm::question(call.lang, lines, "button.leave", Press::Leave(key, true)))
            .await;
    }
    found.withdraw(player, Presence::Left);
    commit_and_say(call, db, found, "left").await
}

pub async fn start_now(call: &Call<'_>, key: Key) -> Result {
    let (mut db, mut found) = manage(call, key, Deed::StartTournament).await?;
    if found.stage != Stage::Open {
        return Err(refusal!("tournament-begun").into());
    }
    if found.entrants.len() < FEWEST_ENTRANTS {
        return Err(refusal!("too-few-entrants", fewest = FEWEST_ENTRANTS).into());
    }
    rounds::begin(call.cx, &mut db, &mut found).await?;
    commit_and_say(call, db, found, "tournament-started").await
}

/// `None` asks for confirmation. `Some(was_open)` confirms, and asks again if the tournament has started
/// since.
pub async fn cancel(call: &Call<'_>, key: Key, was_open: Option<bool>) -> Result {
    call.request.managed_server()?;
    let question = async {
        let found = unfinished(&mut *call.cx.snapshot().await?, call, key).await?;
        let (lines, yes) =
            ([tournament::text(call.lang, "cancel-question", &found)], Some(found.stage == Stage::Open));
        Ok(confirm::question(call.lang, lines, "button.cancel-tournament", Press::CancelTournament(key, yes)))
    };
    let Some(was_open) = was_open else { return call.update_or_whisper(question.await?).await };
    let cancelling = async {
        let (mut db, mut found) = manage(call, key, Deed::CancelTournament).await?;
        confirm::require_unchanged(was_open, found.stage == Stage::Open)?;
        found.stage = Stage::Cancelled;
        rounds::announce_the_end(call.cx, &mut db, &found).await?;
        commit_and_say(call, db, found, "tournament-cancelled").await
    };
    confirm::or_ask_again(call, cancelling.await, "ask-again", question).await.map(drop)
}

/// Begins a manager's change to a tournament. The `deed` is logged, unless the transaction is dropped.
async fn manage(call: &Call<'_>, key: Key, deed: Deed) -> Result<(Transaction, Tournament)> {
    call.request.managed_server()?;
    let mut db = call.cx.write().await?;
    let found = unfinished(&mut db, call, key).await?;
    moderation::log(&mut db, call, deed, Target::Tournament(found.plan.name.clone())).await?;
    Ok((db, found))
}

async fn in_this_server(db: &mut Db, call: &Call<'_>, key: Key) -> Result<Tournament> {
    let server = call.request.server()?;
    Ok(sql::tournament(db, key)
        .await?
        .filter(|it| it.venue.server == Some(server))
        .ok_or_else(|| refusal!("no-tournament"))?)
}

async fn unfinished(db: &mut Db, call: &Call<'_>, key: Key) -> Result<Tournament> {
    let found = in_this_server(db, call, key).await?;
    if found.stage.is_over() { Err(refusal!("tournament-over").into()) } else { Ok(found) }
}

/// Saves the tournament, and answers with the text `done`.
async fn commit_and_say(call: &Call<'_>, mut db: Transaction, mut changed: Tournament, done: &str) -> Result {
    rounds::save(call.cx, &mut db, &mut changed).await?;
    db.commit().await?;
    call.cx.leases.wake_runner();
    call.update_or_whisper(Message::text(tournament::text(call.lang, done, &changed))).await
}
