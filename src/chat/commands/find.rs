//! Which game a request means, and whether the user may see it or act in it.

use crate::chat::admission::Cost;
use crate::chat::call::Handled;
use crate::chat::locks::Guard;
use crate::chat::show::Notice;
use crate::chat::view::lists;
use crate::chat::{Call, Failure, markdown};
use crate::game::{Reminded, Wait};
use crate::rules::Side;
use crate::store::{GameNumber, Key, SavedGame};

/// Waits for the game's turn and loads it. An onlooker changes nothing, so holds nobody up, and pays
/// for what a player has free.
pub async fn lock(call: &Call<'_>, key: Key) -> Handled<(SavedGame, Option<Guard>)> {
    let turn = call.chat.locks.lock(key).await;
    let mut saved = call.store.game(key).await?.ok_or_else(|| refusal!(call, "game-gone"))?;
    if saved.side_of(call.user()).is_none() {
        call.admit(Cost::Light)?;
        return Ok((saved, None));
    }
    if call.is_at_home(&saved) {
        note_venue(call, &mut saved).await?;
    }
    Ok((saved, Some(turn)))
}

/// A request from the game's channel says what the bot may now do there.
async fn note_venue(call: &Call<'_>, saved: &mut SavedGame) -> Handled {
    let (before, seen) = ((saved.venue.clone(), saved.wait), call.venue());
    if seen.can_post && (!saved.venue.can_post || saved.wait.reminded == Reminded::Unseen) {
        // The clock starts now; the time without one does not count against anybody.
        saved.wait = Wait::new(call.now);
    }
    (saved.venue.can_post, saved.venue.can_attach) = (seen.can_post, seen.can_attach);
    // In a DM the locale is each user's own, and the board should not flip between them.
    if seen.server.is_some() {
        saved.venue.locale.clone_from(&seen.locale);
    }
    if saved.ended.is_none() && (&saved.venue, saved.wait) != (&before.0, before.1) {
        call.store.save_notes(saved).await?;
    }
    Ok(())
}

/// A game that the user plays in, or that is played in this server.
pub async fn numbered(call: &Call<'_>, number: GameNumber) -> Handled<SavedGame> {
    let here = call.venue().server;
    let visible = |saved: &SavedGame| {
        saved.side_of(call.user()).is_some() || (here.is_some() && saved.venue.server == here)
    };
    let saved = call.store.game_numbered(number).await?.filter(visible);
    saved.ok_or_else(|| refusal!(call, "no-such-game", game = number.to_string()))
}

/// The user's running games, those that wait for them first.
pub async fn own_running(call: &Call<'_>) -> Handled<Vec<SavedGame>> {
    let Some(person) = call.known_person().await? else { return Ok(Vec::new()) };
    let mut games = call.store.playable_games(person.key).await?;
    games.sort_by_key(|saved| !saved.is_waiting_for(call.user()));
    Ok(games)
}

/// The game named; or the user's only game; or the only one that waits for them in this channel.
pub async fn running(call: &Call<'_>, number: Option<GameNumber>) -> Handled<Key> {
    if let Some(number) = number {
        return Ok(numbered(call, number).await?.key);
    }
    let games = own_running(call).await?;
    let mut waiting =
        games.iter().filter(|saved| call.is_at_home(saved) && saved.is_waiting_for(call.user()));
    match (&games[..], waiting.next(), waiting.next()) {
        ([], ..) => Err(refusal!(call, "no-game")),
        ([only], ..) | (_, Some(only), None) => Ok(only.key),
        _ => Err(Failure::refused(lists::running(call.lang, "which-game", &games, call.user()))),
    }
}

/// The game named, or the last one that the user finished.
pub async fn finished(call: &Call<'_>, number: Option<GameNumber>) -> Handled<SavedGame> {
    if let Some(number) = number {
        return numbered(call, number).await;
    }
    let last = match call.known_person().await? {
        Some(person) => call.store.finished_games(person.key, None, 0, 1).await?.pop(),
        None => None,
    };
    last.ok_or_else(|| refusal!(call, "no-finished-game"))
}

/// `/senet board`.
pub async fn board(call: &Call<'_>, number: Option<GameNumber>) -> Handled {
    let key = match (number, &own_running(call).await?[..]) {
        (Some(number), _) => numbered(call, number).await?.key,
        (None, []) => return Err(refusal!(call, "no-game")),
        (None, [only]) => only.key,
        (None, games) => {
            call.whisper(lists::running(call.lang, "your-games", games, call.user())).await;
            return Ok(());
        }
    };
    let (mut saved, _turn) = lock(call, key).await?;
    show(call, &mut saved).await
}

/// A player of a running game gets a new board in its channel; anyone else gets a private copy.
pub async fn show(call: &Call<'_>, saved: &mut SavedGame) -> Handled {
    if call.is_at_home(saved) && saved.ended.is_none() && saved.side_of(call.user()).is_some() {
        call.publish(saved, Notice::default()).await?;
    } else {
        call.whisper(call.private_copy(saved).await?).await;
    }
    Ok(())
}

/// The user's side in the game.
pub fn own_side(call: &Call<'_>, saved: &SavedGame) -> Handled<Side> {
    saved.side_of(call.user()).ok_or_else(|| refusal!(call, "not-your-game", game = saved.number.to_string()))
}

/// The user's side in a game that is still running.
pub fn running_side(call: &Call<'_>, saved: &SavedGame) -> Handled<Side> {
    let side = own_side(call, saved)?;
    saved.ended.map_or(Ok(side), |_| Err(refusal!(call, "game-over", game = saved.number.to_string())))
}

/// The same, in a game that they can play from here.
pub fn active_side(call: &Call<'_>, saved: &SavedGame) -> Handled<Side> {
    let side = running_side(call, saved)?;
    let out_of_sight = || refusal!(call, "out-of-sight", channel = markdown::channel(saved.venue.channel));
    call.is_in_sight(saved).then_some(side).ok_or_else(out_of_sight)
}

pub fn require_finished(call: &Call<'_>, saved: &SavedGame) -> Handled {
    saved.ended.map(drop).ok_or_else(|| refusal!(call, "still-running", game = saved.number.to_string()))
}
