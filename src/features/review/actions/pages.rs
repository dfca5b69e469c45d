//! `/senet review`: what the dice did, and what the players did.

use crate::chat::call::{Call, Handled};
use crate::chat::message::{Button, Message};
use crate::chat::press::{OnGame, Press};
use crate::chat::view::review::{self, ReviewPage};
use crate::chat::view::{dice, puzzle};
use crate::domain::SavedGame;
use crate::engine::{Decision, Review};
use crate::rules::{House, Side};

pub(crate) async fn show(call: &Call<'_>, saved: &SavedGame) -> Handled {
    call.whisper(message(call, saved, ReviewPage::Chart).await?).await;
    Ok(())
}

pub(crate) async fn turn_to(call: &Call<'_>, saved: &SavedGame, page: ReviewPage) -> Handled {
    call.turn_page(message(call, saved, page).await?).await;
    Ok(())
}

/// The position of a mistake as a puzzle, or the verdict on the move from `from`. Any number of tries are free.
pub(crate) async fn retry(
    call: &Call<'_>,
    saved: &SavedGame,
    side: Side,
    nth: u8,
    from: Option<House>,
) -> Handled {
    let (lang, game, pieces) = (call.lang, OnGame::of(saved), saved.game.terms().pieces());
    let Decision { choice, play, .. } = mistake(call, &of(call, saved).await?, side, nth)?;
    let above = vec![say!(lang, "review.retry", game = saved.number.to_string(), number = play + 1)];
    let (message, again) = match from {
        None => (
            puzzle::question(lang, choice, pieces, above, |from| Press::Retry(game, side, nth, Some(from))),
            None,
        ),
        Some(from) => (
            puzzle::answer(lang, &call.service.puzzle_of(choice, pieces).await?, from, above, Vec::new()),
            Some(Button::grey(say!(lang, "button.try-again"), Press::Retry(game, side, nth, None))),
        ),
    };
    let back = Button::grey(say!(lang, "button.back-to-review"), Press::Chart(game));
    call.turn_page(message.row(again.into_iter().chain([back]))).await;
    Ok(())
}

fn mistake(call: &Call<'_>, review: &Review, side: Side, nth: u8) -> Handled<Decision> {
    review.costliest[side].get(usize::from(nth)).copied().ok_or_else(|| refusal!(call, "unknown-button"))
}

pub(super) async fn of(call: &Call<'_>, saved: &SavedGame) -> Handled<Review> {
    saved.require_finished()?;
    if saved.game.plays().next().is_none() {
        return Err(refusal!(call, "nothing-to-review", game = saved.number.to_string()));
    }
    Ok(call.service.review(saved).await?)
}

pub(super) fn may_share(call: &Call<'_>, saved: &SavedGame) -> bool {
    saved.side_of(call.user()).is_some() && saved.may_be_shown_in(call.venue())
}

async fn message(call: &Call<'_>, saved: &SavedGame, page: ReviewPage) -> Handled<Message> {
    let (lang, review) = (call.lang, of(call, saved).await?);
    let message = match page {
        ReviewPage::Chart => review::chart(lang, saved, &review),
        ReviewPage::Dice => dice::page(lang, saved, &call.service.fairness(saved).await?),
        ReviewPage::Mistake(side, nth) => review::mistake(lang, saved, &mistake(call, &review, side, nth)?),
    };
    Ok(review::with_buttons(message, lang, saved, &review, page, may_share(call, saved)))
}
