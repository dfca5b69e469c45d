//! Agreeing to go on at a brisk pace, or not to.

use super::change::Change;
use super::{advance, show};
use crate::base::{Call, Result};
use crate::features::play::policy::OnGame;

/// Records that a player wants a brisk pace. Once both do, the game turns brisk, starting with the choice
/// that is waiting.
pub async fn speed_up(call: &Call<'_>, game: OnGame) -> Result {
    let (mut change, side) = Change::begin_for_player(call, game.key, Some(game.revision)).await?;
    let (saved, now) = (&mut change.saved, change.now);
    saved.active_side(call.request)?;
    if saved.want_to_speed_up(side, now) {
        let waiting = saved.game.clone();
        advance::play_on(call.cx, &mut saved.game, &saved.seats, now).await?;
        if saved.game != waiting {
            saved.next_revision(Some(side), now);
        }
    }
    show::position(call, super::moves::commit_play(change).await?).await
}

pub async fn keep_the_pace(call: &Call<'_>, game: OnGame) -> Result {
    let (mut change, _) = Change::begin_for_player(call, game.key, Some(game.revision)).await?;
    change.saved.active_side(call.request)?;
    change.saved.keep_the_pace(change.now);
    show::position(call, change.commit_and_lease_board().await?).await
}
