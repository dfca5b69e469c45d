//! The bot moves for the players of a tournament's game: for one who has not shown up, or for both at the
//! deadline.

use tokio::task::spawn_blocking;

use super::change::Change;
use crate::base::{Context, Key, Result};
use crate::features::play::policy::SavedGame;
use crate::game::Time;
use crate::rules::{BySide, Side};

/// Finishes the game with the strongest level on both sides, unless it is over or has left its tournament.
pub async fn play_out(cx: &Context, key: Key) -> Result {
    let mut change = Change::begin(cx, key).await?;
    let (saved, now) = (&mut change.saved, change.now);
    if saved.ended.is_some() || saved.round.is_none() {
        return Ok(());
    }
    let mut game = saved.game.clone();
    saved.game = spawn_blocking(move || {
        game.play_out(now);
        game
    })
    .await?;
    saved.next_revision(None, now);
    change.commit().await.map(drop)
}

/// Moves for `absent` until the opponent is needed.
pub(super) async fn pass_the_turn(saved: &mut SavedGame, absent: Side, now: Time) -> Result {
    let (mut game, throwers) = (saved.game.clone(), BySide::from_fn(|side| saved.seats[side].thrower()));
    saved.game = spawn_blocking(move || {
        while game.mover() == Some(absent) {
            game.stand_in(now);
            game.advance(throwers, now);
        }
        game
    })
    .await?;
    saved.next_revision(None, now);
    Ok(())
}
