//! Giving a game up, or calling it off.

use super::find;
use crate::chat::call::Handled;
use crate::chat::language::yes_no;
use crate::chat::press::Action;
use crate::chat::show::Notice;
use crate::chat::view::{board, names};
use crate::chat::{Button, Call, Message, Style};
use crate::honours::Stakes;
use crate::rules::Side;
use crate::store::SavedGame;

pub async fn ask(call: &Call<'_>, saved: &SavedGame) -> Handled {
    call.whisper(question(call, saved)?).await;
    Ok(())
}

/// The game has moved on since the question, so resigning may no longer mean what it said.
pub async fn ask_again(call: &Call<'_>, saved: &SavedGame) -> Handled {
    let mut message = question(call, saved)?;
    message.text = format!("{}\n{}", say!(call.lang, "resign-again"), message.text);
    call.turn_page(message).await;
    Ok(())
}

fn question(call: &Call<'_>, saved: &SavedGame) -> Handled<Message> {
    let (side, lang) = (find::running_side(call, saved)?, call.lang);
    let under_way = saved.game.is_under_way();
    let text = say!(
        lang,
        if under_way { "resign-question" } else { "resign-question-void" },
        game = saved.number.to_string(),
        opponent = names::seat(lang, &saved.seats[side.other()]),
        rated = yes_no(saved.stakes == Stakes::Rated),
    );
    let resign = Button::new(Style::Red, say!(lang, "button.resign"), board::press(saved, Action::Resign));
    let offer = Button::grey(say!(lang, "button.offer"), board::press(saved, Action::OfferToCallOff));
    Ok(Message::text(text)
        .row([resign].into_iter().chain((under_way && saved.level().is_none()).then_some(offer))))
}

pub async fn resign(call: &Call<'_>, saved: &mut SavedGame) -> Handled {
    let side = find::running_side(call, saved)?;
    saved.game.resign(side);
    end(call, saved, side).await
}

pub async fn offer_to_call_off(call: &Call<'_>, saved: &mut SavedGame) -> Handled {
    let side = find::active_side(call, saved)?;
    if saved.call_off_by == Some(side.other()) {
        return call_off(call, saved).await;
    }
    if saved.level().is_some() {
        return Err(refusal!(call, "unknown-button"));
    }
    saved.call_off_by = Some(side);
    call.store.save_notes(saved).await?;
    call.turn_page(Message::text(say!(call.lang, "offer-made"))).await;
    call.publish(saved, Notice::default()).await?;
    Ok(())
}

/// Takes up the opponent's offer.
pub async fn call_off(call: &Call<'_>, saved: &mut SavedGame) -> Handled {
    let side = find::active_side(call, saved)?;
    if saved.call_off_by != Some(side.other()) {
        return Err(refusal!(call, "no-offer"));
    }
    saved.game.call_off();
    end(call, saved, side).await
}

/// Saves the ending, and tells the opponent with a new final board.
async fn end(call: &Call<'_>, saved: &mut SavedGame, by: Side) -> Handled {
    call.save_play(saved).await?;
    let sight = if call.pressed().is_some_and(|pressed| pressed.private) {
        call.turn_page(Message::text(say!(call.lang, "game-ended", game = saved.number.to_string()))).await;
        call.publish(saved, Notice::for_sides(saved, &[by.other()])).await?
    } else {
        call.show(saved).await?
    };
    call.wrap_up(saved, sight).await;
    Ok(())
}
