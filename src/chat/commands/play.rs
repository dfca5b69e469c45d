//! Throwing and moving.

use super::options::Options;
use super::{coach, find};
use crate::chat::call::Handled;
use crate::chat::show::{Notice, Sight};
use crate::chat::view::names;
use crate::chat::{Call, Failure, Message};
use crate::game::{Phase, Reminded};
use crate::rules::{House, Side};
use crate::store::{SavedGame, Seat};

/// `/senet move`.
pub async fn by_command(call: &Call<'_>, saved: &mut SavedGame, options: Options<'_>) -> Handled {
    if let Some(number) = options.integer("from")? {
        let from = u8::try_from(number).ok().and_then(House::new);
        return choose(
            call,
            saved,
            from.ok_or_else(|| refusal!(call, "no-such-house", house = number.to_string()))?,
        )
        .await;
    }
    let side = find::active_side(call, saved)?;
    if let Phase::Throwing(_) = saved.game.phase() {
        return throw(call, saved).await;
    }
    require_turn(call, saved, side)?;
    find::show(call, saved).await
}

pub async fn choose(call: &Call<'_>, saved: &mut SavedGame, from: House) -> Handled {
    let side = find::active_side(call, saved)?;
    require_turn(call, saved, side)?;
    let Phase::Choosing(choice) = saved.game.phase() else { return Err(refusal!(call, "throw-first")) };
    saved
        .game
        .choose(from, call.now)
        .map_err(|_| Failure::refused(coach::explain(call.lang, saved, choice, Some(from))))?;
    go_on(call, saved, side).await
}

pub async fn throw(call: &Call<'_>, saved: &mut SavedGame) -> Handled {
    let side = find::active_side(call, saved)?;
    if !saved.anyone_may_throw() {
        require_turn(call, saved, side)?;
    }
    if let Phase::Choosing(_) = saved.game.phase() {
        return Err(refusal!(call, "already-thrown"));
    }
    saved.game.throw(side, call.now);
    go_on(call, saved, side).await
}

/// A press on a board that the game has left behind.
pub async fn stale(call: &Call<'_>, saved: &mut SavedGame) -> Handled {
    find::own_side(call, saved)?;
    call.show(saved).await?;
    call.whisper(Message::text(say!(call.lang, "stale-board"))).await;
    Ok(())
}

pub async fn move_down(call: &Call<'_>, saved: &mut SavedGame) -> Handled {
    find::own_side(call, saved)?;
    if !call.is_at_home(saved) {
        return find::show(call, saved).await;
    }
    if !saved.venue.can_post {
        // The old board cannot be deleted here, but the press that came from it can still empty it.
        let lang = call.public_language(&saved.venue).await?;
        call.update(&Message::text(say!(lang, "board-moved", game = saved.number.to_string()))).await.ok();
    }
    call.publish(saved, Notice::default()).await?;
    Ok(())
}

pub fn require_turn(call: &Call<'_>, saved: &SavedGame, side: Side) -> Handled {
    if saved.game.mover() == Some(side) {
        return Ok(());
    }
    Err(refusal!(call, "not-your-turn", player = names::seat(call.lang, &saved.seats[side.other()])))
}

async fn go_on(call: &Call<'_>, saved: &mut SavedGame, actor: Side) -> Handled {
    // Playing on is the answer to an offer to call the game off.
    saved.call_off_by.take_if(|by| *by != actor);
    if saved.seats[actor]
        .person()
        .is_some_and(|person| !person.is_called(&call.request.user, call.venue().server))
    {
        saved.seats[actor] = Seat::Person(call.enrol().await?);
    }
    call.play_on(&mut saved.game, &saved.seats).await?;
    call.save_unanalysed(saved).await?;
    let mut sight = call.show(saved).await?;
    // The analysis takes as long as twenty moves and seldom earns a medal, so the board goes first.
    if call.try_to_analyse(saved).await {
        sight = call.show(saved).await?;
    }
    call.wrap_up(saved, sight).await;
    if sight == Sight::ShutOut && saved.ended.is_none() && !call.is_at_home(saved) {
        // Nobody may lose on time to a move that they were never shown.
        saved.wait.reminded = Reminded::Unseen;
        call.store.save_notes(saved).await?;
    }
    Ok(())
}
