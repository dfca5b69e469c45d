//! Throwing and moving.

use super::change::Change;
use super::pending_board::PendingBoard;
use super::{advance, find, moving, show};
use crate::app;
use crate::base::{Call, Key, Message, Refusal, Result};
use crate::features::people::{self, Seat};
use crate::features::play::messages::coach;
use crate::features::play::policy::OnGame;
use crate::game::Phase;
use crate::rules::House;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(House),
    Throw,
    /// Throws for both sides, until the next real choice or the end.
    ThrowOn,
    /// Throws if a throw is due, and otherwise shows the choices.
    WhateverIsDue,
}

/// `/senet move`.
pub async fn move_by_command(call: &Call<'_>, game: Option<i64>, from: Option<i64>) -> Result {
    let key = find::running_game(call, game).await?.key;
    let house = |number: i64| {
        u8::try_from(number)
            .ok()
            .and_then(House::new)
            .ok_or_else(|| refusal!("no-such-house", house = number.to_string()))
    };
    let action = from.map(house).transpose()?.map_or(Action::WhateverIsDue, Action::Move);
    let (pending, _) = act(call, key, None, action).await?;
    show::position(call, pending).await
}

pub async fn move_by_button(call: &Call<'_>, game: OnGame, action: Action) -> Result {
    let (pending, was_outdated) = Box::pin(act(call, game.key, Some(game.revision), action)).await?;
    show_outcome(call, pending, was_outdated).await
}

/// Shows the board, and tells the user if their button was on an outdated board.
pub(super) async fn show_outcome(call: &Call<'_>, pending: PendingBoard, was_outdated: bool) -> Result {
    show::position(call, pending).await?;
    if was_outdated { call.whisper(Message::text(say!(call.lang, "stale-board"))).await } else { Ok(()) }
}

/// Plays the action. The `bool` is true if the `pressed` revision was outdated, in which case nothing is
/// played.
async fn act(
    call: &Call<'_>,
    key: Key,
    pressed: Option<u32>,
    action: Action,
) -> Result<(PendingBoard, bool)> {
    let (mut change, side) = Change::begin_for_player(call, key, pressed).await?;
    moving::follow_player(call, &mut change, side).await?;
    let (saved, now) = (&mut change.saved, change.now);
    if pressed.is_some_and(|revision| revision != saved.revision) {
        return Ok((change.commit_and_lease_board().await?, true));
    }
    saved.active_side(call.request)?;
    if !saved.anyone_may_throw() || matches!(action, Action::Move(_)) {
        saved.require_turn(side)?;
    }
    match (action, saved.game.phase()) {
        (Action::Move(from), Phase::Choosing(choice)) => {
            if saved.game.choose(from, now).is_err() {
                let saved = saved.clone();
                return Err(Refusal::new(move |lang| coach::explain(lang, &saved, choice, Some(from))).into());
            }
        }
        (Action::Move(_), _) => return Err(refusal!("throw-first").into()),
        (Action::Throw | Action::ThrowOn, Phase::Choosing(_)) => {
            return Err(refusal!("already-thrown").into());
        }
        (Action::WhateverIsDue, Phase::Choosing(_)) => {
            return Ok((change.commit_and_lease_board().await?, false));
        }
        (Action::ThrowOn, _) if saved.anyone_may_throw() => {
            saved.game.throw(side, now);
            Box::pin(advance::throw_on(call.cx, saved, now)).await?;
        }
        (Action::Throw | Action::ThrowOn | Action::WhateverIsDue, _) => saved.game.throw(side, now),
    }
    // Playing on declines the opponent's offer to call the game off.
    saved.call_off_by.take_if(|by| *by != side);
    if saved.seats[side]
        .person()
        .is_some_and(|person| !person.is_called(&call.request.user, call.venue().server))
    {
        saved.seats[side] = Seat::Person(people::enrolled_caller(call).await?);
    }
    advance::play_on(call.cx, &mut saved.game, &saved.seats, now).await?;
    saved.next_revision(Some(side), now);
    Ok((commit_play(change).await?, false))
}

/// Commits a change that may have ended the game. If the bot cannot edit the final board later, the game is
/// analysed now, so that the board shows all of its medals.
pub(super) async fn commit_play(change: Change<'_>) -> Result<PendingBoard> {
    let (cx, pending) = (change.cx, change.commit_and_lease_board().await?);
    if pending.saved.ended.is_none() || pending.saved.is_reachable() {
        return Ok(pending);
    }
    let key = pending.leave_to_the_runner().key;
    Box::pin(app::analyse(cx, key)).await?;
    Change::begin(cx, key).await?.commit_and_lease_board().await
}
