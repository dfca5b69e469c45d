//! What the engine finds in a finished game.

use tokio::task::spawn_blocking;

use super::error::Result;
use super::settle::Settlement;
use super::state::Service;
use crate::domain::{Drill, JUDGED_GAMES, Key, MOST_DRILLS, SavedGame, Task};
use crate::engine::{self, Fairness, Review};
use crate::honours::Analysis;
use crate::rules::{BySide, Play, RuleSet};

impl Service {
    /// It is worked out once, and then also gives the players their mistakes to practise.
    pub(crate) async fn review(&self, saved: &SavedGame) -> Result<Review> {
        if let Some(review) =
            self.store.read().await?.review(saved.number, saved.game.plays().count()).await?
        {
            return Ok(review);
        }
        let entries = saved.game.entries().to_vec();
        let is_own = move |play: usize, nth| !entries[play].is_automatic(nth);
        let review =
            think_about(saved, |rules, plays| engine::review_of_own_moves(rules, plays, is_own)).await?;

        let (mut db, pieces) = (self.store.write().await?, saved.game.terms().pieces());
        // At one phone, either side may have been a friend's.
        let is_lesson = db.write_review(saved.number, &review).await? && !saved.is_together();
        for (side, person) in saved.people().filter(|_| is_lesson) {
            // They may have been erased since the game was loaded.
            if !db.is_known(person.key).await? {
                continue;
            }
            for drill in Drill::of_mistakes(&review, side, pieces, saved.number, self.now()) {
                db.add_drill(person.key, drill, MOST_DRILLS).await?;
            }
            if saved.game.hints(side) == 0 && review.sides[side].accuracy().is_some() {
                db.add_judgement(person.key, saved.number, &review.sides[side], JUDGED_GAMES).await?;
            }
        }
        db.commit().await?;
        Ok(review)
    }

    pub(crate) async fn fairness(&self, saved: &SavedGame) -> Result<BySide<Fairness>> {
        think_about(saved, engine::fairness).await
    }

    /// Gives a finished game the figures and medals that need the engine, once.
    pub(super) async fn analyse(&self, key: Key) -> Result<()> {
        let _turn = self.analyst.acquire().await;
        let saved = self.load(key).await?;
        if saved.due(Task::Analysis).is_none() {
            return Ok(());
        }
        let review = self.review(&saved).await?;
        let analyses = BySide::from_fn(|side| Analysis::of(&review, side));
        let mut change = self.change(key).await?;
        if change.saved.due(Task::Analysis).is_some() {
            change.settlement = Settlement::Analysis(analyses);
        }
        change.commit().await.map(drop)
    }
}

/// Runs `think` off the async threads.
async fn think_about<T: Send + 'static>(
    saved: &SavedGame,
    think: impl FnOnce(RuleSet, &[Play]) -> T + Send + 'static,
) -> Result<T> {
    saved.require_finished()?;
    let (rules, plays): (_, Vec<_>) = (saved.game.terms().rules(), saved.game.plays().cloned().collect());
    Ok(spawn_blocking(move || think(rules, &plays)).await?)
}
