//! Plays the parts of a game that need no person: the bot's throws, forced moves, and the computer's choices.

use tokio::task::spawn_blocking;

use super::load;
use crate::base::{Context, Key, Result};
use crate::engine;
use crate::features::people::Seat;
use crate::features::play::policy::SavedGame;
use crate::game::{Dice, Game, Pace, Phase, Terms, Thrower, Time};
use crate::rules::BySide;

/// Starts a game, plays it until a person is needed, and returns it with the seat of each side.
pub async fn deal(
    cx: &Context,
    terms: Terms,
    dice: Dice,
    [challenger, opponent]: [Seat; 2],
) -> Result<(Game, BySide<Seat>)> {
    let now = cx.now();
    let mut game = Game::new(terms, dice, now);
    let seats = BySide::seen_from(game.challenger(), challenger, opponent);
    play_on(cx, &mut game, &seats, now).await?;
    Ok((game, seats))
}

/// Starts a game at the `nth` real choice of the game `source`. The `player` has the side that is to choose.
pub async fn take_up(
    cx: &Context,
    source: Key,
    nth: u32,
    dice: Dice,
    [player, opponent]: [Seat; 2],
) -> Result<(Game, BySide<Seat>)> {
    let source = load::load(cx, source).await?;
    source.require_finished()?;
    let at =
        source.game.real_choices().get(nth as usize).copied().ok_or_else(|| refusal!("unknown-button"))?;
    Ok((source.game.taken_up(at, dice, cx.now()), BySide::seen_from(at.choice.side(), player, opponent)))
}

/// Plays on until a person is needed or the game is over.
pub async fn play_on(cx: &Context, game: &mut Game, seats: &BySide<Seat>, now: Time) -> Result {
    advance(cx, game, seats, BySide::from_fn(|side| seats[side].thrower()), now).await
}

/// Plays on, making everybody's throws, until a person has a choice or the game is over.
pub(super) async fn throw_on(cx: &Context, saved: &mut SavedGame, now: Time) -> Result {
    advance(cx, &mut saved.game, &saved.seats, BySide::from_fn(|_| Thrower::Bot), now).await
}

async fn advance(
    cx: &Context,
    game: &mut Game,
    seats: &BySide<Seat>,
    throwers: BySide<Thrower>,
    now: Time,
) -> Result {
    let levels = BySide::from_fn(|side| seats[side].level());
    // Most moves need no engine, so they are played here without a trip to another thread.
    if game.terms().pace() != Pace::Brisk {
        game.advance(throwers, now);
        if game.mover().is_none_or(|side| levels[side].is_none()) {
            return Ok(());
        }
    }
    let (mut thinking, mut rng) = (game.clone(), cx.chance.rng());
    let thought = spawn_blocking(move || {
        thinking.advance(throwers, now);
        while let Phase::Choosing(choice) = thinking.phase()
            && let Some(level) = levels[choice.side()]
        {
            // The engine is given the position alone, so it cannot know the dice.
            let mv = engine::choose(level, choice, &mut rng)?;
            thinking.choose(mv.from, now).ok()?;
            thinking.advance(throwers, now);
        }
        Some(thinking)
    });
    *game = thought.await?.ok_or_else(|| anyhow::anyhow!("the computer found no legal move"))?;
    Ok(())
}
