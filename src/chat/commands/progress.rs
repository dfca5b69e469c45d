//! Taking a game forward after a press or a timer: forced moves, the computer, saving, analysis.

use tokio::task::spawn_blocking;

use crate::chat::Context;
use crate::chat::show::Sight;
use crate::engine::{self, Review};
use crate::game::{Game, Phase};
use crate::honours::{Analysis, Stakes, ended_early};
use crate::rules::{BySide, Side};
use crate::store::{SavedGame, Seat};

impl Context<'_> {
    /// Plays on until a person is needed or the game is over.
    pub async fn play_on(&self, game: &mut Game, seats: &BySide<Seat>) -> anyhow::Result<()> {
        let throwers = BySide::from_fn(|side| seats[side].thrower());
        game.advance(throwers, self.now);
        let levels = BySide::from_fn(|side| seats[side].level());
        if game.mover().is_some_and(|side| levels[side].is_some()) {
            let (mut thinking, mut rng, now) = (game.clone(), self.chat.chance.rng(), self.now);
            let thought = spawn_blocking(move || {
                while let Phase::Choosing(choice) = thinking.phase()
                    && let Some(level) = levels[choice.side()]
                {
                    // The engine gets the position alone: the dice stay in the game.
                    let mv = engine::choose(level, choice, &mut rng)?;
                    thinking.choose(mv.from, now).ok()?;
                    thinking.advance(throwers, now);
                }
                Some(thinking)
            });
            *game = thought.await?.ok_or_else(|| anyhow::anyhow!("the computer found no legal move"))?;
        }
        Ok(())
    }

    /// Saves what has been played, and has a game that this ends analysed.
    pub async fn save_play(&self, saved: &mut SavedGame) -> anyhow::Result<()> {
        self.save_unanalysed(saved).await?;
        self.try_to_analyse(saved).await;
        Ok(())
    }

    pub async fn save_unanalysed(&self, saved: &mut SavedGame) -> anyhow::Result<()> {
        self.store.save_play(saved, self.now).await?;
        metrics::counter!("senet_moves_total").increment(1);
        if saved.ended.is_some() {
            metrics::counter!("senet_games_finished_total").increment(1);
        }
        Ok(())
    }

    /// Like [`Self::analyse`], but a failure is only logged: the game's last timer tries again.
    pub async fn try_to_analyse(&self, saved: &mut SavedGame) -> bool {
        self.analyse(saved).await.unwrap_or_else(|error| {
            tracing::error!("cannot analyse game {}: {error:#}", saved.number);
            false
        })
    }

    /// Gives a finished game the figures and medals that need the engine, once; returns whether
    /// that earned anyone a medal.
    pub async fn analyse(&self, saved: &mut SavedGame) -> anyhow::Result<bool> {
        if !needs_analysis(saved) {
            return Ok(false);
        }
        let review = review(&saved.game).await?;
        let analyses = BySide::from_fn(|side| {
            let own = |&chance: &f64| if side == Side::X { chance } else { 1.0 - chance };
            let tally = &review.sides[side];
            let lowest_chance = review.chances.iter().map(own).fold(1.0, f64::min);
            Analysis { lowest_chance, mistakes: tally.mistakes, decisions: tally.decisions }
        });
        Ok(self.store.settle_analysis(saved, analyses).await?)
    }

    /// Once a finished game has been analysed and shown, it needs no last timer.
    pub async fn wrap_up(&self, saved: &SavedGame, sight: Sight) {
        if saved.ended.is_some() && sight != Sight::Unsure && !needs_analysis(saved) {
            // If this fails, the timer only shows the same final board again.
            self.store.set_wake(saved.key, None).await.ok();
        }
    }
}

fn needs_analysis(saved: &SavedGame) -> bool {
    let has_winner = saved.game.verdict().is_some_and(|verdict| verdict.winner().is_some());
    has_winner && !saved.analysed && saved.stakes != Stakes::Repeat && !ended_early(&saved.game)
}

/// The engine's review, worked out off the async runtime.
pub async fn review(game: &Game) -> anyhow::Result<Review> {
    let (rules, plays): (_, Vec<_>) = (game.terms().rules(), game.plays().cloned().collect());
    Ok(spawn_blocking(move || engine::review(rules, &plays)).await?)
}
