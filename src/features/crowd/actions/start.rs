//! `/senet-admin crowd`, and the buttons that do the same.

use std::time::Duration;

use crate::base::{
    Allowance, Call, ChannelId, Db, Key, Language, Nonce, Refusal, Result, ServerId, Threads, Undelivered,
    Venue,
};
use crate::engine::Level;
use crate::features::challenges::USUAL_LEVEL;
use crate::features::crowd::policy::VoteLength;
use crate::features::crowd::{messages, sql};
use crate::features::people::{self, Seat};
use crate::features::play::{self, GameSpec, SavedGame};
use crate::features::servers::{self, GameOptions};
use crate::game::{Dice, Pace};
use crate::rules::RuleSet;

/// Of members who press at once, only one gets as far as posting a seal.
const STARTS: Allowance = Allowance { name: "crowds", at_once: 1, every: Duration::from_secs(5) };

pub async fn begin(
    call: &Call<'_>,
    level: Option<Level>,
    rules: Option<RuleSet>,
    length: Option<VoteLength>,
) -> Result {
    call.request.managed_server()?;
    servers::config_in(call.cx, call.venue()).await?.require_games_allowed(call.request)?;
    if !call.venue().can_post {
        return Err(refusal!("cannot-post-here").into());
    }
    start(call, call.venue().clone(), level.unwrap_or(USUAL_LEVEL), rules, length.unwrap_or_default()).await
}

/// Begins a game with every default, in the channel that Set up has chosen.
pub async fn begin_in(call: &Call<'_>, channel: ChannelId) -> Result {
    let venue = Venue::in_server(call.request.managed_server()?, channel, call.venue().locale.clone());
    start(call, venue, USUAL_LEVEL, None, VoteLength::default()).await
}

/// Any member may begin another game like the last, unless a manager has stopped that one by voiding it.
pub async fn again(call: &Call<'_>, pressed: Key) -> Result {
    let (server, mut db) = (call.request.server()?, call.cx.read().await?);
    let crowd = sql::crowd(&mut db, pressed)
        .await?
        .filter(|crowd| crowd.server == server)
        .ok_or_else(|| refusal!("game-gone"))?;
    let is_stopped = latest_game(&mut db, server).await?.is_some_and(|latest| latest.voided.is_some());
    if let Some(person) = people::person(&mut db, call.user()).await? {
        servers::require_not_barred(&mut db, &person, Some(server)).await?;
    }
    servers::config(&mut db, Some(server)).await?.require_games_allowed(call.request)?;
    drop(db);
    if is_stopped && !call.request.manager {
        return Err(refusal!("crowd.stopped").into());
    }
    let last = play::load(call.cx, pressed).await?;
    start(
        call,
        call.venue().clone(),
        last.level().unwrap_or(USUAL_LEVEL),
        Some(last.game.terms().rules()),
        crowd.vote_length,
    )
    .await
}

/// The server's running game, if the user is known to see its channel.
pub async fn running_game(call: &Call<'_>) -> Result<Option<SavedGame>> {
    let Some(server) = call.venue().joined_server() else { return Ok(None) };
    let (config, latest) = (
        servers::config_in(call.cx, call.venue()).await?,
        latest_game(&mut *call.cx.read().await?, server).await?,
    );
    let is_visible = |channel| call.request.can_see(channel) || config.is_open_to_all(channel);
    Ok(latest.filter(|saved| saved.ended.is_none() && is_visible(saved.place.venue.channel)))
}

pub async fn latest_game(db: &mut Db, server: ServerId) -> Result<Option<SavedGame>> {
    let Some(crowd) = sql::latest_in(db, server).await? else { return Ok(None) };
    Ok(play::game(db, crowd.game).await?.and_then(Result::ok))
}

async fn require_none_running(db: &mut Db, server: ServerId) -> Result {
    match latest_game(db, server).await?.filter(|saved| saved.ended.is_none()) {
        Some(saved) => Err(Refusal::new(move |lang| messages::pointer(lang, "crowd.running", &saved)).into()),
        None => Ok(()),
    }
}

async fn start(
    call: &Call<'_>,
    venue: Venue,
    level: Level,
    rules: Option<RuleSet>,
    length: VoteLength,
) -> Result {
    let (cx, server) = (call.cx, call.request.server()?);
    require_none_running(&mut *cx.read().await?, server).await?;
    cx.allowances
        .spend(STARTS, server.get(), 1, cx.now())
        .map_err(|later| refusal!("too-fast", seconds = later - cx.now()))?;
    let config = servers::config_in(cx, &venue).await?;
    let (terms, clock) =
        config.game_for(GameOptions { rules, pace: Some(Pace::Brisk), ..GameOptions::quick() })?;
    let (key, seed) = (cx.new_key(), cx.chance.seed()?);
    let message =
        messages::seal(Language::public(config.language.as_deref(), &venue), level, terms, length, seed);
    let seal = match call
        .post(&venue, &message, Nonce(key.get()))
        .await
        .and_then(|id| id.ok_or(Undelivered::Failed))
    {
        Ok(seal) => seal,
        Err(why) if why.is_worth_retrying() => return Err(refusal!("busy").into()),
        Err(_) => return Err(refusal!("cannot-post-here").into()),
    };
    let (game, seats) =
        play::deal(cx, terms, Dice { seed, salt: seal.get() }, [Seat::Crowd, Seat::Computer(level)]).await?;

    let mut db = cx.write().await?;
    require_none_running(&mut db, server).await?;
    sql::insert(&mut db, key, server, length).await?;
    let (sealed_in, threads) = (venue.channel, Threads::Needless);
    let spec = GameSpec {
        key,
        game,
        seats,
        venue,
        clock,
        rated: false,
        rematch_of: None,
        sealed_in,
        threads,
        round: None,
        match_score: None,
    };
    let saved = play::start(cx, db, spec, &[]).await?.leave_to_the_runner();
    call.whisper(messages::pointer(call.lang, "crowd.begun", &saved)).await
}
