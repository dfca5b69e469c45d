//! `/senet review`: what the dice did, and what the players did.

use super::{find, progress};
use crate::chat::Call;
use crate::chat::Message;
use crate::chat::call::Handled;
use crate::chat::press::ReviewPage;
use crate::chat::view::review;
use crate::engine;
use crate::store::SavedGame;

pub async fn show(call: &Call<'_>, saved: &SavedGame) -> Handled {
    call.whisper(message(call, saved, ReviewPage::Chart).await?).await;
    Ok(())
}

pub async fn turn_to(call: &Call<'_>, saved: &SavedGame, page: ReviewPage) -> Handled {
    call.turn_page(message(call, saved, page).await?).await;
    Ok(())
}

async fn message(call: &Call<'_>, saved: &SavedGame, page: ReviewPage) -> Handled<Message> {
    find::require_finished(call, saved)?;
    let plays: Vec<_> = saved.game.plays().cloned().collect();
    if plays.is_empty() {
        return Err(refusal!(call, "nothing-to-review", game = saved.number.to_string()));
    }
    let (lang, rules) = (call.lang, saved.game.terms().rules());
    let review = progress::review(&saved.game).await?;
    let message = match page {
        ReviewPage::Chart => review::chart(lang, saved, &review),
        ReviewPage::Dice => review::dice(
            lang,
            saved,
            &tokio::task::spawn_blocking(move || engine::fairness(rules, &plays)).await?,
        ),
        ReviewPage::Mistake(side, nth) => {
            let mistake = review.costliest[side]
                .get(usize::from(nth))
                .ok_or_else(|| refusal!(call, "unknown-button"))?;
            review::mistake(lang, saved, mistake)
        }
    };
    Ok(review::with_buttons(message, lang, saved, &review, page))
}
