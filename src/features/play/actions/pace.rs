//! What a player can do about a slow game: agree on another pace, or give the opponent more time.

use super::change::Change;
use super::{advance, show};
use crate::base::{Call, Message, Result, markdown};
use crate::features::people;
use crate::features::play::policy::{OnGame, PaceOffer};
use crate::game::Pace;

/// Records that a player wants `pace`. Once both do, it applies from the choice that is waiting.
pub async fn want_pace(call: &Call<'_>, game: OnGame, pace: Pace) -> Result {
    let (mut change, side) = Change::begin_for_player(call, game.key, Some(game.revision)).await?;
    let (saved, now) = (&mut change.saved, change.now);
    saved.active_side(call.request)?;
    if saved.pace_offer == Some(PaceOffer::WantedBy(side)) && pace == saved.other_pace() {
        return Err(people::refusal_naming("own-offer", &saved.seats[side.other()]).into());
    }
    if saved.want_pace(side, pace, now) && pace == Pace::Brisk {
        let waiting = saved.game.clone();
        advance::play_on(call.cx, &mut saved.game, &saved.seats, now).await?;
        if saved.game != waiting {
            saved.next_revision(Some(side), now);
        }
    }
    show::position(call, super::moves::commit_play(change).await?).await
}

pub async fn give_more_time(call: &Call<'_>, game: OnGame) -> Result {
    let (mut change, side) = Change::begin_for_player(call, game.key, Some(game.revision)).await?;
    let (saved, now) = (&mut change.saved, change.now);
    saved.running_side(call.user())?;
    if game.revision != saved.revision {
        return super::moves::show_outcome(call, change.commit_and_lease_board().await?, true).await;
    }
    let deadline = saved.give_more_time(side, now)?;
    let player = people::mention(call.lang, &saved.seats[side.other()]);
    show::position(call, change.commit_and_lease_board().await?).await?;
    let given = say!(call.lang, "time-given", player = player, date = markdown::date_and_time(deadline));
    call.whisper(Message::text(given)).await
}
