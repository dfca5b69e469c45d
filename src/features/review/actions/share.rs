//! A finished game's highlights, and showing them or its review to the whole channel.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::review;
use crate::chat::call::{Call, Handled};
use crate::chat::effect::Nonce;
use crate::chat::message::{Button, Message};
use crate::chat::press::{OnGame, Press, Shared};
use crate::chat::{markdown, view};
use crate::domain::SavedGame;

pub(crate) async fn highlights(call: &Call<'_>, saved: &SavedGame) -> Handled {
    let message = view::highlights::message(call.lang, saved, &review::of(call, saved).await?);
    let share =
        Button::grey(say!(call.lang, "button.share"), Press::Share(OnGame::of(saved), Shared::Highlights));
    call.whisper(message.row(review::may_share(call, saved).then_some(share))).await;
    Ok(())
}

pub(crate) async fn share(call: &Call<'_>, saved: &SavedGame, what: Shared) -> Handled {
    if !review::may_share(call, saved) {
        return Err(refusal!(
            call,
            if saved.side_of(call.user()).is_some() { "share-elsewhere" } else { "share-onlooker" }
        ));
    }
    let (lang, review, game) =
        (call.public_stage().await?, review::of(call, saved).await?, OnGame::of(saved));
    let (message, further) = match what {
        Shared::Review => {
            (view::review::chart(lang, saved, &review), ("button.highlights", Press::Highlights(game)))
        }
        Shared::Highlights => {
            (view::highlights::message(lang, saved, &review), ("button.review", Press::Review(game)))
        }
    };
    let credit = markdown::small(&say!(lang, "shared-by", player = markdown::mention(call.user())));
    let message = Message { attachment: message.attachment, ..Message::lines([message.text, credit]) };
    let message = message.row([Button::grey(say!(lang, further.0), further.1)]);

    // A second press then makes no second post.
    let mut nonce = DefaultHasher::new();
    (saved.key, what).hash(&mut nonce);
    // Only an answer is held to what the user may do in a channel that is not the game's.
    let sent = if saved.is_in(call.venue()) {
        call.post_or_answer(&message, Nonce(nonce.finish())).await.0
    } else {
        call.answer(&message).await
    };
    if sent.is_err() {
        call.whisper(Message::text(say!(call.lang, "share-failed"))).await;
    }
    Ok(())
}
