//! Choices and puzzles as text.

use serde::{Deserialize, Serialize};

use crate::engine::{Advice, Puzzle};
use crate::rules::{Choice, House, Move};

/// The rules, board, side, throw and steps, then the house of a piece that has just moved, or 0.
pub(super) fn write_choice(choice: Choice) -> String {
    let (rules, board, side, throw) = (choice.rules(), choice.board(), choice.side(), choice.throw());
    format!(
        "{rules} {board} {side} {throw} {} {}",
        choice.steps(),
        choice.just_moved().map_or(0, House::number)
    )
}

pub(super) fn read_choice(text: &str) -> Option<Choice> {
    let [rules, board, side, throw, steps, just_moved] = text.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let whole =
        Choice::checked(rules.parse().ok()?, board.parse().ok()?, side.parse().ok()?, throw.parse().ok()?);
    whole.ok()?.resumed(steps.parse().ok()?, House::new(just_moved.parse().ok()?))
}

/// A move is stored as the house of its piece.
pub(super) fn read_move(choice: Choice, from: u8) -> Option<Move> {
    choice.judge(House::new(from)?).ok()
}

/// It holds the chances, so that a later engine changes no answer.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredPuzzle {
    position: String,
    pieces: u8,
    chances: Vec<(u8, f32)>,
}

impl StoredPuzzle {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let chances = puzzle.advice().iter().map(|advice| (advice.mv.from.number(), advice.chance as f32));
        Self { position: write_choice(puzzle.choice), pieces: puzzle.pieces, chances: chances.collect() }
    }

    pub(super) fn read(&self) -> Option<Puzzle> {
        let choice = read_choice(&self.position)?;
        let advice = |&(from, chance): &(u8, f32)| {
            Some(Advice { mv: read_move(choice, from)?, chance: chance.into() })
        };
        Puzzle::new(choice, self.pieces, self.chances.iter().map(advice).collect::<Option<_>>()?)
    }
}
