//! Help in a running game: why a piece cannot move, and the engine's advice.

use super::change::Change;
use super::show;
use crate::base::{Call, Context, Result};
use crate::engine;
use crate::features::play::messages::coach;
use crate::features::play::messages::why::{self, Explanation};
use crate::features::play::policy::{SavedGame, Stakes};
use crate::game::Phase;

/// Explains the choice that is waiting, and the throws that have just been lost.
pub async fn why_not(call: &Call<'_>, saved: &SavedGame) -> Result {
    saved.require_running()?;
    let explanation = why::explain(call.lang, saved, saved.side_of(call.user()));
    let Explanation { message, shows_the_present } = explanation.ok_or_else(|| refusal!("nothing-thrown"))?;
    if shows_the_present { show::privately(call, saved, message).await } else { call.whisper(message).await }
}

/// A hint counts against the player only once it has arrived.
pub async fn hint(call: &Call<'_>, saved: &SavedGame) -> Result {
    let side = saved.active_side(call.request)?;
    if saved.stakes == Stakes::Rated {
        return Err(refusal!("hint-rated").into());
    }
    if saved.round.is_some() {
        return Err(refusal!("hint-tournament").into());
    }
    saved.require_turn(side)?;
    let Phase::Choosing(choice) = saved.game.phase() else { return Err(refusal!("throw-first").into()) };
    let advice = tokio::task::spawn_blocking(move || engine::advise(choice)).await?;
    show::privately(call, saved, coach::hint(call.lang, saved, choice, &advice)).await?;
    note_hint(call.cx, saved).await
}

/// Marks as hinted the throw that was waiting in `hinted`, even if that throw has been played since.
async fn note_hint(cx: &Context, hinted: &SavedGame) -> Result {
    let mut change = Change::begin(cx, hinted.key).await?;
    let (saved, entry) = (&mut change.saved, hinted.game.entries().len().saturating_sub(1));
    if saved.game.entries().get(entry).is_some_and(|entry| !entry.hinted) {
        saved.game.note_hint(entry);
        if !saved.is_solo() {
            // The board tells the opponent of the hint.
            saved.owe_board(change.now);
        }
    }
    change.commit().await.map(drop)
}
