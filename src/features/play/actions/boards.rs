//! Shows a game's board on request: `/senet board`, a game's button in a list, and Move down.

use super::change::Change;
use super::pending_board::PendingBoard;
use super::{find, moving, show};
use crate::base::{Call, Key, Message, Result};
use crate::features::play::messages::{lists, stretch};
use crate::features::play::policy::{OnGame, SavedGame};

/// `/senet board`.
pub async fn board_by_command(call: &Call<'_>, number: Option<i64>) -> Result {
    if let Some(number) = number {
        return show_game(call, &find::numbered_game(call, number).await?).await;
    }
    list_games(call).await
}

/// Lists the user's running games, or shows their only one.
pub async fn list_games(call: &Call<'_>) -> Result {
    match &find::running_games(call.cx, call.user()).await?[..] {
        [] => Err(refusal!("no-game").into()),
        [only] => show_game(call, only).await,
        games => call.whisper(lists::running(call.lang, "your-games", games, call.user())).await,
    }
}

/// A player of a running game gets a new board in its channel. Anyone else gets a private copy.
pub async fn show_game(call: &Call<'_>, saved: &SavedGame) -> Result {
    if saved.running_side(call.user()).is_ok() {
        return board_or_copy(call, ask_for_board(call, saved.key, None).await?).await;
    }
    find::charge_onlooker(call, saved)?;
    call.whisper(show::private_copy(call, saved).await?).await
}

/// Brings an onlooker's copy of the board up to date.
pub async fn refresh(call: &Call<'_>, key: Key) -> Result {
    call.update_or_whisper(show::private_copy(call, &find::look(call, key, None).await?).await?).await
}

pub async fn show_stretch(call: &Call<'_>, key: Key, first: u32, end: u32) -> Result {
    let message =
        stretch::message(call.lang, &find::look(call, key, None).await?, first as usize, end as usize);
    call.whisper(message.ok_or_else(|| refusal!("unknown-button"))?).await
}

pub async fn move_down(call: &Call<'_>, game: OnGame) -> Result {
    let pending = ask_for_board(call, game.key, Some(game.revision)).await?;
    let saved = &pending.saved;
    if saved.is_in(call.venue()) && !saved.place.venue.can_post {
        // The bot may be unable to delete the old board here, but it can empty it in answer to this press.
        let moved = say!(saved.public_language(), "board-moved", game = saved.number.to_string());
        call.update(&Message::text(moved)).await.ok();
    }
    board_or_copy(call, pending).await
}

async fn ask_for_board(call: &Call<'_>, key: Key, pressed: Option<u32>) -> Result<PendingBoard> {
    let (mut change, side) = Change::begin_for_player(call, key, pressed).await?;
    moving::follow_player(call, &mut change, side).await?;
    if pressed.is_some() && !change.saved.place.venue.can_post {
        // Move down is about to empty the old board, so a new one is owed.
        change.saved.owe_board(change.now);
    }
    change.commit_and_lease_board().await
}

async fn board_or_copy(call: &Call<'_>, pending: PendingBoard) -> Result {
    if pending.saved.is_in(call.venue()) {
        return show::new_board(call, pending, None).await;
    }
    let saved = pending.leave_to_the_runner();
    show::privately(call, &saved, show::private_copy(call, &saved).await?).await
}
