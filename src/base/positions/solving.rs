//! Runs the engine's puzzle-making off the async threads.

use rand::rngs::StdRng;

use crate::base::{Context, Result};
use crate::engine::Puzzle;
use crate::rules::Choice;

/// Runs `make` for one request at a time, so that puzzles take one core at most and moves have the rest.
pub async fn make_puzzles<T: Send + 'static>(
    cx: &Context,
    make: impl FnOnce(&mut StdRng) -> T + Send + 'static,
) -> Result<T> {
    let (_turn, mut rng) = (cx.locks.lock("making puzzles", 0).await, cx.chance.rng());
    Ok(tokio::task::spawn_blocking(move || make(&mut rng)).await?)
}

/// Makes a puzzle from a position in a game or a lesson, by having the engine rate each move.
pub async fn puzzle_of(cx: &Context, choice: Choice, pieces: u8) -> Result<Puzzle> {
    let puzzle = make_puzzles(cx, move |_| Puzzle::from_game(choice, pieces)).await?;
    Ok(puzzle.ok_or_else(|| refusal!("puzzle-gone"))?)
}
