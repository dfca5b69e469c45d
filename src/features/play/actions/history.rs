//! Finished games: their list, their records and their replays.

use crate::chat::call::{Call, Handled};
use crate::chat::message::{Attachment, Message};
use crate::chat::view::{ending, highlights, lists};
use crate::domain::{Refusal, SavedGame, UserId};
use crate::render::Picture;

pub(crate) async fn history(call: &Call<'_>, of: UserId, page: i64) -> Handled {
    call.turn_page(lists::history(call.lang, of, &call.service.history(call.visitor(), of, page).await?))
        .await;
    Ok(())
}

pub(crate) async fn record(call: &Call<'_>, saved: &SavedGame) -> Handled {
    let (lang, game) = (call.lang, saved.number.to_string());
    let record = saved.record().ok_or(Refusal::StillRunning(saved.number))?;
    let name = format!("senet-game-{game}.json");
    let text = Message::lines([say!(lang, "record", game = &game, file = &name), ending::proof(lang, saved)]);
    call.whisper(text.with(Attachment::file(
        lang,
        name,
        say!(lang, "record-alt", game = &game),
        record.to_json(),
    )))
    .await;
    Ok(())
}

/// Asked for by command where the game was played, a replay is for everyone.
pub(crate) async fn replay(call: &Call<'_>, saved: &SavedGame) -> Handled {
    saved.require_finished()?;
    let is_public = call.pressed().is_none() && saved.may_be_shown_in(call.venue());
    let stage = if is_public { Some(call.stage().await?) } else { None };
    let lang = stage.map_or(call.lang, |stage| stage.lang);
    let scene = highlights::whole_game(lang, saved);
    let text = say!(lang, "replay", game = saved.number.to_string(), throws = scene.plays.len());
    let alt = say!(lang, "replay-alt", game = saved.number.to_string(), result = &scene.caption);
    let message = Message::lines([text, ending::result(lang, saved)]).with(Attachment::picture(
        lang,
        "replay",
        Picture::Replay(scene),
        &alt,
    ));
    if let Some(stage) = stage {
        call.show(stage, message).await;
    } else {
        call.whisper(message).await;
    }
    Ok(())
}
