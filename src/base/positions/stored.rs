//! How choices and puzzles are stored, as text.

use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use crate::engine::{Advice, Puzzle};
use crate::rules::{Choice, House, Move};

/// A choice is stored as its rules, board, side, throw and steps, then the house of the piece that has
/// just moved, or 0.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct StoredChoice(pub Choice);

impl From<StoredChoice> for String {
    fn from(StoredChoice(choice): StoredChoice) -> Self {
        let (rules, board, side, throw) = (choice.rules(), choice.board(), choice.side(), choice.throw());
        format!(
            "{rules} {board} {side} {throw} {} {}",
            choice.steps(),
            choice.just_moved().map_or(0, House::number)
        )
    }
}

impl TryFrom<String> for StoredChoice {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        read_choice(&text).map(Self).ok_or("not a choice")
    }
}

fn read_choice(text: &str) -> Option<Choice> {
    let [rules, board, side, throw, steps, just_moved] = text.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let whole =
        Choice::checked(rules.parse().ok()?, board.parse().ok()?, side.parse().ok()?, throw.parse().ok()?);
    whole.ok()?.resumed(steps.parse().ok()?, House::new(just_moved.parse().ok()?))
}

impl StoredChoice {
    /// A move is stored as the house of its piece.
    pub fn move_from(self, house: u8) -> Option<Move> {
        self.0.judge(House::new(house)?).ok()
    }
}

/// A puzzle is stored with its chances, so that a later engine changes no answer.
#[derive(Serialize, Deserialize)]
pub struct StoredPuzzle {
    position: StoredChoice,
    pieces: u8,
    chances: Vec<(u8, f32)>,
}

impl StoredPuzzle {
    pub fn of(puzzle: &Puzzle) -> Self {
        let chances = puzzle.advice().iter().map(|advice| (advice.mv.from.number(), advice.chance as f32));
        Self { position: StoredChoice(puzzle.choice), pieces: puzzle.pieces, chances: chances.collect() }
    }

    pub fn read(&self) -> Option<Puzzle> {
        let advice = |&(from, chance): &(u8, f32)| {
            Some(Advice { mv: self.position.move_from(from)?, chance: chance.into() })
        };
        Puzzle::new(self.position.0, self.pieces, self.chances.iter().map(advice).collect::<Option<_>>()?)
    }
}

stored_as!(Choice, String, |choice| StoredChoice(*choice).into(), |text| read_choice(&text));
stored_as!(Puzzle, Json<StoredPuzzle>, |puzzle| Json(StoredPuzzle::of(puzzle)), |stored| stored.read());
