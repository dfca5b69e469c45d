//! Finished games: their list, their records and their replays.

use super::find;
use crate::chat::call::Handled;
use crate::chat::view::{ending, lists, names};
use crate::chat::{Attachment, Call, Message, markdown};
use crate::game::Verdict;
use crate::render::{Picture, ReplayScene};
use crate::store::{SavedGame, UserId};

/// One's own games from everywhere; someone else's from this server only.
pub async fn history(call: &Call<'_>, of: UserId, page: i64) -> Handled {
    let only_in = if of == call.user() {
        None
    } else {
        Some(call.venue().server.ok_or_else(|| refusal!(call, "history-elsewhere"))?)
    };
    let empty = || refusal!(call, "no-history", player = markdown::mention(of));
    let person = call.store.person(of).await?.ok_or_else(empty)?;
    let found = call.store.history(person.key, only_in, page).await?;
    if found.games.is_empty() {
        return Err(empty());
    }
    call.turn_page(lists::history(call.lang, of, &found)).await;
    Ok(())
}

pub async fn record(call: &Call<'_>, saved: &SavedGame) -> Handled {
    let (lang, game) = (call.lang, saved.number.to_string());
    let record = saved.record().ok_or_else(|| refusal!(call, "still-running", game = &game))?;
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
pub async fn replay(call: &Call<'_>, saved: &SavedGame) -> Handled {
    find::require_finished(call, saved)?;
    let is_public = call.pressed().is_none()
        && (call.is_at_home(saved)
            || (saved.venue.server.is_some() && saved.venue.server == call.venue().server));
    let lang = if is_public { call.public_language(call.venue()).await? } else { call.lang };
    let (game, terms) = (&saved.game, saved.game.terms());
    let scene = ReplayScene {
        rules: terms.rules(),
        pieces: terms.pieces(),
        names: names::drawn(lang, saved),
        start: terms.start(),
        plays: game.plays().cloned().collect(),
        winner: game.verdict().and_then(Verdict::winner),
        caption: ending::caption(lang, game),
    };
    let text = say!(lang, "replay", game = saved.number.to_string(), throws = game.throws_made());
    let alt = say!(lang, "replay-alt", game = saved.number.to_string(), result = &scene.caption);
    let message = Message::lines([text, ending::result(lang, saved)]).with(Attachment::picture(
        lang,
        "replay",
        Picture::Replay(scene),
        &alt,
    ));
    if is_public {
        call.tell_everyone(message).await;
    } else {
        call.whisper(message).await;
    }
    Ok(())
}
