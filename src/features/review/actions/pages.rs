//! `/senet review`: what the dice did, and what the players did.

use super::{judge, share};
use crate::app::Press;
use crate::base::{Button, Call, Key, Message, Refusal, Result, puzzle, puzzle_of};
use crate::engine::{self, Decision, Review};
use crate::features::play::{self, OnGame, SavedGame};
use crate::features::review::messages::pages::{self, ReviewPage};
use crate::features::review::messages::{dice, steps};
use crate::features::review::policy::Step;
use crate::rules::{House, Side};

pub async fn show_review(call: &Call<'_>, saved: &SavedGame) -> Result {
    call.whisper(message(call, saved, ReviewPage::Chart).await?).await
}

pub async fn turn_to(call: &Call<'_>, game: OnGame, page: ReviewPage) -> Result {
    call.update_or_whisper(message(call, &play::game_of(call, game).await?, page).await?).await
}

/// Shows the position of a mistake as a puzzle or, if `from` is given, judges that move. The user may try any
/// number of times.
pub async fn retry(call: &Call<'_>, saved: &SavedGame, side: Side, nth: u8, from: Option<House>) -> Result {
    let (lang, game, pieces) = (call.lang, OnGame::from(saved), saved.game.terms().pieces());
    let Decision { choice, play, .. } = mistake(&judge::asked_for(call, saved).await?, side, nth)?;
    let above = vec![say!(lang, "review.retry", game = saved.number.to_string(), number = play + 1)];
    let (message, again) = match from {
        None => (
            puzzle::question(lang, choice, pieces, above, |from| Press::Retry(game, side, nth, Some(from))),
            None,
        ),
        Some(from) => (
            puzzle::answer(lang, &puzzle_of(call.cx, choice, pieces).await?, from, above, Vec::new()),
            Some(Button::grey(say!(lang, "button.try-again"), Press::Retry(game, side, nth, None))),
        ),
    };
    let back = Button::grey(say!(lang, "button.back-to-review"), Press::Chart(game));
    call.update_or_whisper(message.row(again.into_iter().chain([back]))).await
}

/// Shows the `nth` real choice of a finished game.
pub async fn step_to(call: &Call<'_>, key: Key, nth: u32) -> Result {
    let saved = play::look(call, key, None).await?;
    saved.require_finished()?;
    let choices = saved.game.real_choices();
    let step = tokio::task::spawn_blocking(move || Step::of(&choices, nth as usize)).await?;
    let page = step.and_then(|step| steps::page(call.lang, &saved, &step));
    call.update_or_whisper(page.ok_or_else(|| refusal!("unknown-button"))?).await
}

fn mistake(review: &Review, side: Side, nth: u8) -> Result<Decision, Refusal> {
    review.costliest[side].get(usize::from(nth)).copied().ok_or_else(|| refusal!("unknown-button"))
}

async fn message(call: &Call<'_>, saved: &SavedGame, page: ReviewPage) -> Result<Message> {
    let (lang, review) = (call.lang, judge::asked_for(call, saved).await?);
    let message = match page {
        ReviewPage::Chart => pages::chart(lang, saved, &review),
        ReviewPage::Dice => dice::page(lang, saved, &judge::think_about(saved, engine::fairness).await?),
        ReviewPage::Mistake(side, nth) => pages::mistake(lang, saved, &mistake(&review, side, nth)?),
    };
    Ok(pages::with_buttons(message, lang, saved, &review, page, share::may_share(call, saved)))
}
