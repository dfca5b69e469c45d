//! `/senet-admin void`, `bar`, `unbar`, `reset_ratings` and `log`.

use super::policy::{Deed, LogEntry, Target, require_voidable};
use super::{messages, sql};
use crate::app::{self, Event, Job, Press};
use crate::base::{
    Call, Context, Db, Identity, Key, Message, PAGE_SIZE, Page, PlayerKey, Result, confirm, jobs, markdown,
};
use crate::features::people::Seat;
use crate::features::play::{self, Change, SavedGame};
use crate::features::{honours, people, servers};

/// Logs a deed of the manager who has made the request, as part of the transaction `db`. Returns the entry's id.
pub async fn log(db: &mut Db, call: &Call<'_>, deed: Deed, target: Target<PlayerKey>) -> Result<Key> {
    let (server, manager) = (call.request.managed_server()?, people::enrol_caller(db, call).await?.key);
    Ok(sql::insert(db, server, manager, deed, target, call.cx.now()).await?)
}

pub async fn show_log(call: &Call<'_>, wanted: i64) -> Result {
    let (server, mut db) = (call.request.managed_server()?, call.cx.snapshot().await?);
    let page = Page::nearest(wanted, sql::count(&mut db, server).await?, PAGE_SIZE);
    let entries = sql::entries(&mut db, server, page.skipped(), PAGE_SIZE).await?;
    drop(db);
    call.update_or_whisper(messages::log_page(call.lang, page, &entries)).await
}

pub async fn ask_to_void(call: &Call<'_>, number: i64) -> Result {
    call.request.managed_server()?;
    call.update_or_whisper(void_question(call, &play::numbered_game(call, number).await?)?).await
}

fn void_question(call: &Call<'_>, saved: &SavedGame) -> Result<Message> {
    require_voidable(saved, call.request)?;
    Ok(messages::void_question(call.lang, saved, call.user(), call.cx.now()))
}

/// Voids the game. `was_over` is whether it had ended when the manager was asked to confirm.
pub async fn void(call: &Call<'_>, key: Key, was_over: bool) -> Result {
    let voiding = async {
        let mut change = Change::begin(call.cx, key).await?;
        require_voidable(&change.saved, call.request)?;
        confirm::require_unchanged(was_over, change.saved.ended.is_some())?;
        let mut db = call.cx.write().await?;
        let is_own = change.saved.void(people::enrol_caller(&mut db, call).await?.key, change.now).is_own;
        log(
            &mut db,
            call,
            if is_own { Deed::VoidOwn } else { Deed::Void },
            Target::Game(change.saved.number),
        )
        .await?;
        // Voiding a running game ends it, and the commit tells every feature of that.
        if was_over {
            app::raise(call.cx, &mut db, Event::GameVoided(&change.saved)).await?;
        }
        change.commit_in(db).await
    };
    let question = Box::pin(async { void_question(call, &play::look(call, key, None).await?) });
    let Some(voided) = confirm::or_ask_again(call, voiding.await, "ask-again", question).await? else {
        return Ok(());
    };
    call.update_or_whisper(Message::text(say!(call.lang, "void-done", game = voided.number.to_string())))
        .await
}

pub async fn set_barred(call: &Call<'_>, member: &Identity, barred: bool) -> Result {
    let (cx, server) = (call.cx, call.request.managed_server()?);
    let mut db = cx.write().await?;
    let (player, mut voided) = (people::enrol(&mut db, member, Some(server)).await?.key, Vec::new());
    if servers::set_barred(&mut db, server, player, barred).await? {
        let deed =
            log(&mut db, call, if barred { Deed::Bar } else { Deed::Unbar }, Target::Member(player)).await?;
        let manager = people::enrol_caller(&mut db, call).await?.key;
        app::raise(cx, &mut db, Event::Barred { server, player, barred, manager }).await?;
        // The job does the voiding only if the bot dies before this request has.
        let _lease = cx.leases.take(Job::Bar(deed));
        jobs::set_all(&mut db, &[(Job::Bar(deed).into(), barred.then(|| cx.now()))]).await?;
        db.commit().await?;
        if barred {
            voided = void_games(cx, deed).await?;
        }
    } else {
        // Nothing has changed, so there is no reason to keep the member's name.
        db.rollback().await?;
    }
    let done = say!(
        call.lang,
        if barred { "bar-done" } else { "unbar-done" },
        player = markdown::mention(member.id)
    );
    let games = (!voided.is_empty()).then(|| say!(call.lang, "bar-done.games", games = voided.join(", ")));
    call.whisper(Message::lines([done].into_iter().chain(games))).await
}

pub async fn void_games_of_the_barred(cx: &Context, deed: Key) -> Result {
    void_games(cx, deed).await.map(drop)
}

/// Voids the running games, in that server, of the member whom the log's entry `deed` barred. Returns their numbers.
async fn void_games(cx: &Context, deed: Key) -> Result<Vec<String>> {
    let (entry, mut voided) = (sql::entry(&mut *cx.read().await?, deed).await?, Vec::new());
    if let Some(LogEntry {
        server,
        manager: Seat::Person(manager),
        target: Target::Member(Seat::Person(member)),
        ..
    }) = entry
    {
        let running = play::running_games(cx, member.id).await?;
        for saved in running.iter().filter(|saved| saved.place.venue.joined_server() == Some(server)) {
            let mut change = Change::begin(cx, saved.key).await?;
            if change.saved.ended.is_none() {
                change.saved.void(manager.key, change.now);
                voided.push(change.commit().await?.number.to_string());
            }
        }
    }
    jobs::schedule_alone(cx, Job::Bar(deed), None).await?;
    Ok(voided)
}

pub async fn ask_to_reset(call: &Call<'_>) -> Result {
    call.update_or_whisper(reset_question(call).await?).await
}

async fn reset_question(call: &Call<'_>) -> Result<Message> {
    let rated = honours::count_rated(&mut *call.cx.read().await?, call.request.managed_server()?).await?;
    if rated == 0 {
        return Err(refusal!("no-ratings").into());
    }
    let lines = [say!(call.lang, "reset-question", players = rated)];
    Ok(confirm::question(call.lang, lines, "button.reset-ratings", Press::ResetRatings(rated)))
}

/// Resets the server's ratings. `rated` is how many players had one when the manager was asked to confirm.
pub async fn reset_ratings(call: &Call<'_>, rated: u32) -> Result {
    let resetting = async {
        let (server, mut db) = (call.request.managed_server()?, call.cx.write().await?);
        confirm::require_unchanged(rated, honours::count_rated(&mut db, server).await?)?;
        honours::reset_ratings(&mut db, server).await?;
        log(&mut db, call, Deed::ResetRatings, Target::Server).await?;
        Ok(db.commit().await?)
    };
    let Some(()) = confirm::or_ask_again(call, resetting.await, "ask-again", reset_question(call)).await?
    else {
        return Ok(());
    };
    call.update_or_whisper(Message::text(say!(call.lang, "reset-done"))).await
}
