//! A finished game's replay and highlights, and showing them or its review to the whole channel.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::judge;
use crate::app::Press;
use crate::base::{Button, Call, Message, Nonce, Result, markdown};
use crate::features::play::{OnGame, SavedGame};
use crate::features::review::messages::{highlights, pages};
use crate::features::review::policy::Shareable;
use crate::features::servers::Audience;

/// A replay is public if it is asked for by command in the game's channel or server, and otherwise private.
pub async fn replay(call: &Call<'_>, saved: &SavedGame) -> Result {
    saved.require_finished()?;
    if call.pressed().is_some() || !saved.may_be_shown_in(call.venue()) {
        return call.whisper(highlights::replay(call.lang, saved)).await;
    }
    let audience = Audience::of(call).await?;
    audience.show(call, highlights::replay(audience.lang, saved)).await
}

pub async fn show_highlights(call: &Call<'_>, saved: &SavedGame) -> Result {
    let message = highlights::message(call.lang, saved, &judge::asked_for(call, saved).await?);
    let share =
        Button::grey(say!(call.lang, "button.share"), Press::Share(saved.into(), Shareable::Highlights));
    call.whisper(message.row(may_share(call, saved).then_some(share))).await
}

pub(super) fn may_share(call: &Call<'_>, saved: &SavedGame) -> bool {
    saved.side_of(call.user()).is_some() && saved.may_be_shown_in(call.venue())
}

pub async fn share(call: &Call<'_>, saved: &SavedGame, what: Shareable) -> Result {
    if !may_share(call, saved) {
        return Err(refusal!(if saved.side_of(call.user()).is_some() {
            "share-elsewhere"
        } else {
            "share-onlooker"
        })
        .into());
    }
    let lang = Audience::of(call).await?.require_everyone()?;
    let (review, game) = (judge::asked_for(call, saved).await?, OnGame::from(saved));
    let (message, further) = match what {
        Shareable::Review => {
            (pages::chart(lang, saved, &review), ("button.highlights", Press::Highlights(game)))
        }
        Shareable::Highlights => {
            (highlights::message(lang, saved, &review), ("button.review", Press::Review(game)))
        }
    };
    let credit = markdown::small(&say!(lang, "shared-by", player = markdown::mention(call.user())));
    let message = Message { attachment: message.attachment, ..Message::lines([message.text, credit]) };
    let message = message.row([Button::grey(say!(lang, further.0), further.1)]);

    // With the same nonce, a second press makes no second post.
    let mut nonce = DefaultHasher::new();
    (saved.key, what).hash(&mut nonce);
    // Outside the game's channel the message must be an answer, because Discord limits an answer to what the
    // user may do there.
    let sent = if saved.is_in(call.venue()) {
        call.post_or_answer(&message, Nonce(nonce.finish())).await.0
    } else {
        call.answer(&message).await
    };
    if sent.is_ok() { Ok(()) } else { call.whisper(Message::text(say!(call.lang, "share-failed"))).await }
}
