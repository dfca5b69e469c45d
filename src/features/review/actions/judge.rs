//! Has the engine review a finished game.

use crate::app::{self, Event};
use crate::base::{Call, Context, Db, PlayerKey, Result};
use crate::engine::{self, Review};
use crate::features::people;
use crate::features::play::{self, SavedGame};
use crate::features::review::policy::Form;
use crate::features::review::sql;
use crate::rules::{Play, RuleSet};

/// Returns the game's review. The first call works it out, stores it, and tells the other features of the
/// players' mistakes.
pub async fn review_of(cx: &Context, saved: &SavedGame) -> Result<Review> {
    if let Some(review) = sql::stored(&mut *cx.read().await?, saved).await? {
        return Ok(review);
    }
    let entries = saved.game.entries().to_vec();
    let is_own = move |play: usize, nth| !entries[play].is_automatic(nth);
    let review = think_about(saved, |rules, plays| engine::review(rules, plays, is_own)).await?;

    let mut db = cx.write().await?;
    // The game may have been deleted, or a player erased, since it was loaded.
    let is_first =
        play::exists(&mut db, saved.number).await? && sql::write(&mut db, saved.number, &review).await?;
    // At one phone a friend may have played either side, and so may anyone in a game that another takes up.
    for (side, person) in saved.people().filter(|_| is_first && !saved.is_only_for_play()) {
        if people::is_known(&mut db, person.key).await? {
            let mistakes = &review.costliest[side];
            app::raise(cx, &mut db, Event::Reviewed { game: saved, player: person.key, mistakes }).await?;
        }
    }
    db.commit().await?;
    Ok(review)
}

/// Like [`review_of`], for a user's request. It refuses a game that is still running or has no throws.
pub(super) async fn asked_for(call: &Call<'_>, saved: &SavedGame) -> Result<Review> {
    saved.require_finished()?;
    if saved.game.plays().next().is_none() {
        return Err(refusal!("nothing-to-review", game = saved.number.to_string()).into());
    }
    review_of(call.cx, saved).await
}

pub async fn form_of(db: &mut Db, player: PlayerKey) -> Result<Form> {
    Ok(Form::of(&sql::judgements(db, player).await?.into_iter().map(|(_, tally)| tally).collect::<Vec<_>>()))
}

/// Runs `think` off the async threads.
pub(super) async fn think_about<T: Send + 'static>(
    saved: &SavedGame,
    think: impl FnOnce(RuleSet, &[Play]) -> T + Send + 'static,
) -> Result<T> {
    saved.require_finished()?;
    let (rules, plays): (_, Vec<_>) = (saved.game.terms().rules(), saved.game.plays().cloned().collect());
    Ok(tokio::task::spawn_blocking(move || think(rules, &plays)).await?)
}
