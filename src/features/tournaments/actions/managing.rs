//! What managers can do with a tournament: put it up, start it, end it and cancel it.

use super::commands::{commit_and_say, unfinished};
use super::rounds;
use crate::app::Press;
use crate::base::{
    Call, Context, Db, Key, Language, OptionValue, Refusal, Result, Suggestion, Threads, Transaction, Venue,
    confirm, is_visible, markdown,
};
use crate::features::moderation::{self, Deed, Target};
use crate::features::servers;
use crate::features::tournaments::messages::{answers, parts};
use crate::features::tournaments::policy::{MOST_TOURNAMENTS, PlanOptions, Repeat, Stage, Start, Tournament};
use crate::features::tournaments::sql;

/// What the option `starts` suggests before anything has been typed.
const EXAMPLE_STARTS: [&str; 4] = ["now", "tomorrow 19:00", "friday 19:00", "saturday 15:00"];

/// `/senet-admin tournament`.
pub async fn create(call: &Call<'_>, mut options: PlanOptions) -> Result {
    let (server, mut db) = (call.request.managed_server()?, call.cx.write().await?);
    let config = servers::config(&mut db, Some(server)).await?;
    options.name = options.name.split_whitespace().collect::<Vec<_>>().join(" ");
    if !is_visible(&options.name) {
        options.name =
            parts::usual_name(Language::public(config.language.as_deref(), call.venue()), options.format());
    }
    let (plan, starts) = options.settle(&config, call.lang, call.cx.now())?;
    if !call.venue().can_post {
        return Err(refusal!("cannot-post-here").into());
    }
    config.require_games_allowed(call.request)?;
    if sql::count_unfinished(&mut db, Some(server)).await? >= MOST_TOURNAMENTS {
        return Err(refusal!("too-many-tournaments", most = MOST_TOURNAMENTS).into());
    }
    let mut new =
        Tournament::new(call.cx.new_key(), plan, call.venue().clone(), call.request.threads, starts);
    new.thread_of = call.request.thread_of;
    rounds::put_up(call.cx, &mut db, &mut new).await?;
    db.commit().await?;
    call.cx.leases.wake_runner();
    call.whisper(answers::made(call.lang, &new)).await
}

/// Puts up a monthly league with every default. Returns false, and does nothing, if the server has a series
/// already or no room for one.
pub async fn open_monthly_league(cx: &Context, db: &mut Db, venue: Venue, lang: Language) -> Result<bool> {
    if sql::has_a_series(db, venue.server).await?
        || sql::count_unfinished(db, venue.server).await? >= MOST_TOURNAMENTS
    {
        return Ok(false);
    }
    let mut options = PlanOptions { repeat: Repeat::Monthly, ..PlanOptions::default() };
    options.name = parts::usual_name(lang, options.format());
    let (plan, starts) = options.settle(&servers::config(db, venue.server).await?, lang, cx.now())?;
    rounds::put_up(cx, db, &mut Tournament::new(cx.new_key(), plan, venue, Threads::Possible, starts))
        .await?;
    Ok(true)
}

/// Shows how what has been `typed` is read, or why it cannot be.
pub async fn suggest_starts(call: &Call<'_>, typed: &str) -> Result<Vec<Suggestion>> {
    let (lang, zone) = (call.lang, servers::config_in(call.cx, call.venue()).await?.zone());
    let suggestion = |text: &str| {
        let label = match Start::read(text, lang, &zone, call.cx.now()) {
            Ok(start) => start.in_words(lang, &zone),
            Err(why) => markdown::unadorned(&Refusal::from(why).message(lang).text).replace('`', ""),
        };
        Suggestion::new(&label, OptionValue::Text(text.into()))
    };
    let texts = if typed.trim().is_empty() { &EXAMPLE_STARTS[..] } else { &[typed.trim()] };
    Ok(texts.iter().copied().map(suggestion).collect())
}

pub async fn start_now(call: &Call<'_>, key: Key) -> Result {
    let (mut db, mut found) = manage(call, key, Deed::StartTournament).await?;
    if found.stage != Stage::Open {
        return Err(refusal!("tournament-begun").into());
    }
    let fewest = found.plan.format.fewest_entrants();
    if found.entrants.len() < fewest {
        return Err(refusal!("too-few-entrants", fewest = fewest).into());
    }
    rounds::begin(call.cx, &mut db, &mut found).await?;
    commit_and_say(call, db, found, "tournament-started").await
}

/// `None` asks for confirmation. `Some(leaders)` confirms, and asks again if others have taken the lead.
pub async fn end_now(call: &Call<'_>, key: Key, leaders: Option<u64>) -> Result {
    call.request.managed_server()?;
    let question = async {
        let mut found = unfinished(&mut *call.cx.snapshot().await?, call, key).await?;
        found.cut_short();
        let yes = Press::EndNow(key, Some(checksum_of_leaders(&found)));
        Ok(confirm::question(call.lang, answers::end_question(call.lang, &found), "button.end-now", yes))
    };
    let Some(leaders) = leaders else { return call.update_or_whisper(question.await?).await };
    let ending = async {
        let (mut db, mut found) = manage(call, key, Deed::EndTournament).await?;
        found.cut_short();
        confirm::require_unchanged(leaders, checksum_of_leaders(&found))?;
        rounds::crown(call.cx, &mut db, &mut found).await?;
        rounds::announce_the_end(&mut db, &found).await?;
        commit_and_say(call, db, found, "tournament-ended").await
    };
    confirm::or_ask_again(call, ending.await, "ask-again", question).await.map(drop)
}

/// Identifies the would-be champions in a button's id.
fn checksum_of_leaders(tournament: &Tournament) -> u64 {
    let leaders = tournament.title().map(|(leaders, _)| leaders).unwrap_or_default();
    leaders.iter().fold(0, |sum, leader| sum.wrapping_mul(1_000_003).wrapping_add(leader.get()))
}

/// `None` asks for confirmation. `Some(was_open)` confirms, and asks again if the tournament has started
/// since.
pub async fn cancel(call: &Call<'_>, key: Key, was_open: Option<bool>) -> Result {
    call.request.managed_server()?;
    let question = async {
        let found = unfinished(&mut *call.cx.snapshot().await?, call, key).await?;
        let (lines, yes) =
            ([answers::text(call.lang, "cancel-question", &found)], Some(found.stage == Stage::Open));
        Ok(confirm::question(call.lang, lines, "button.cancel-tournament", Press::CancelTournament(key, yes)))
    };
    let Some(was_open) = was_open else { return call.update_or_whisper(question.await?).await };
    let cancelling = async {
        let (mut db, mut found) = manage(call, key, Deed::CancelTournament).await?;
        confirm::require_unchanged(was_open, found.stage == Stage::Open)?;
        found.stage = Stage::Cancelled;
        rounds::announce_the_end(&mut db, &found).await?;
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
