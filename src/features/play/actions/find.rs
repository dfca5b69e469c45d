//! Finds the game that a request refers to.

use super::change::Change;
use super::load;
use crate::base::{Call, Context, Cost, GameNumber, Key, PlayerKey, Refusal, Result, UserId};
use crate::features::people;
use crate::features::play::messages::lists;
use crate::features::play::policy::{OnGame, SavedGame};
use crate::features::play::sql;

/// Loads the current state of the game that a button names.
pub async fn game_of(call: &Call<'_>, game: OnGame) -> Result<SavedGame> {
    look(call, game.key, None).await
}

/// Like [`game_of`], for a button that appears only on boards. Pressing one proves that the user has seen
/// that board.
pub async fn game_on_board(call: &Call<'_>, game: OnGame) -> Result<SavedGame> {
    let saved = look(call, game.key, Some(game.revision)).await?;
    charge_onlooker(call, &saved)?;
    Ok(saved)
}

/// Looking at a game is free for its players only.
pub(super) fn charge_onlooker(call: &Call<'_>, saved: &SavedGame) -> Result<(), Refusal> {
    if saved.side_of(call.user()).is_some() { Ok(()) } else { call.charge(Cost::Light).map(drop) }
}

/// Loads a game for reading, which anyone may do. It takes the game's lock only if a player's request reveals
/// a change in the channel's permissions, starts their clock or cancels their ping.
pub async fn look(call: &Call<'_>, key: Key, pressed: Option<u32>) -> Result<SavedGame> {
    let (mut saved, now) = (load::load(call.cx, key).await?, call.cx.now());
    saved.catch_up(call.cx.downtime_in(&saved.place.venue), now);
    let Some(side) = saved.side_of(call.user()) else { return Ok(saved) };
    let before = (saved.place.clone(), saved.turn);
    saved.note_request(side, call.request, pressed, now);
    if (&saved.place, saved.turn) == (&before.0, before.1) {
        return Ok(saved);
    }
    Change::begin_for_player(call, key, pressed).await?.0.commit().await
}

/// Finds a game by its number. The user must play in it, or be in its server.
pub async fn numbered_game(call: &Call<'_>, number: i64) -> Result<SavedGame> {
    let unknown = || refusal!("no-such-game", game = number.to_string());
    let loaded =
        sql::game_numbered(&mut *call.cx.read().await?, GameNumber::new(number.cast_unsigned())).await?;
    let saved = load::usable(call.cx, loaded.ok_or_else(unknown)?).await?;
    let is_visible =
        saved.side_of(call.user()).is_some() || saved.place.venue.shares_server_with(call.venue());
    Ok(is_visible.then_some(saved).ok_or_else(unknown)?)
}

/// Returns the user's running games, with those in which it is their turn first.
pub async fn running_games(cx: &Context, user: UserId) -> Result<Vec<SavedGame>> {
    let Some(person) = people::find(cx, user).await? else { return Ok(Vec::new()) };
    let loaded = sql::running_games_of(&mut *cx.read().await?, person.key).await?;
    let (mut games, _) = load::partition(cx, loaded).await?;
    games.sort_by_key(|saved| !saved.is_waiting_for(user));
    Ok(games)
}

/// Finds the game with this `number`. If it is `None`, finds the user's only running game, or the only one
/// that waits for them in this channel.
pub async fn running_game(call: &Call<'_>, number: Option<i64>) -> Result<SavedGame> {
    if let Some(number) = number {
        return numbered_game(call, number).await;
    }
    let (user, mut games) = (call.user(), running_games(call.cx, call.user()).await?);
    let waits_here = |saved: &SavedGame| saved.is_in(call.venue()) && saved.is_waiting_for(user);
    if games.iter().filter(|saved| waits_here(saved)).count() == 1 {
        games.retain(waits_here);
    }
    if games.len() > 1 {
        return Err(Refusal::new(move |lang| lists::running(lang, "which-game", &games, user)).into());
    }
    Ok(games.pop().ok_or_else(|| refusal!("no-game"))?)
}

/// Finds the game with this `number` or, if it is `None`, the last game that the user finished.
pub async fn finished_game(call: &Call<'_>, number: Option<i64>) -> Result<SavedGame> {
    if let Some(number) = number {
        return numbered_game(call, number).await;
    }
    let none = || refusal!("no-finished-game");
    let person = people::find(call.cx, call.user()).await?.ok_or_else(none)?;
    let last = sql::finished_games_of(&mut *call.cx.read().await?, person.key, None, 0, 1).await?.pop();
    load::usable(call.cx, last.ok_or_else(none)?).await
}

/// Up to `most` of the player's finished games, latest first, without any that cannot be read.
pub async fn finished_games(cx: &Context, player: PlayerKey, skip: u32, most: u32) -> Result<Vec<SavedGame>> {
    let loaded = sql::finished_games_of(&mut *cx.read().await?, player, None, skip, most).await?;
    Ok(load::partition(cx, loaded).await?.0)
}
