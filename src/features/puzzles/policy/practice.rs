//! Practice: what a person is to be asked, and what their answer does.

use sqlx_macros::FromRow;
use strum::Display;

use crate::base::{GameNumber, Key};
use crate::engine::{Decision, Puzzle};
use crate::features::honours::Rating;
use crate::features::play::SavedGame;
use crate::game::{DAY, Time};
use crate::rules::{Choice, House};

/// A missed puzzle is asked again after this many seconds.
pub const MISSED_RETURNS_AFTER: i64 = 3 * DAY;
/// A person keeps at most this many drills from their own mistakes, and as many again from missed puzzles.
pub const MOST_DRILLS: u32 = 20;
/// A smaller mistake is not worth practising.
const LEAST_COST: f64 = 0.015;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Origin {
    /// A new puzzle, picked to suit the person's rating. Only these puzzles change the rating.
    Fresh,
    Mistake(GameNumber),
    Missed,
}

/// A position that is queued for a person to practise.
#[derive(Clone, Copy, Debug, PartialEq, FromRow)]
pub struct Drill {
    #[sqlx(rename = "position")]
    pub choice: Choice,
    pub pieces: u8,
    #[sqlx(flatten)]
    pub origin: Origin,
    pub cost: f64,
    pub due_at: Time,
}

/// A person's puzzle rating, and the puzzle that they were last set.
#[derive(Clone, Debug, PartialEq, FromRow)]
pub struct Exercise {
    #[sqlx(flatten)]
    pub rating: Rating,
    /// A random id that the puzzle's buttons carry, so that an old button cannot answer a later puzzle.
    pub ticket: Key,
    pub puzzle: Puzzle,
    #[sqlx(flatten)]
    pub origin: Origin,
    pub answer: Option<House>,
    /// What the answer did to the rating.
    pub gain: i64,
}

impl Origin {
    pub const fn game(self) -> Option<GameNumber> {
        if let Self::Mistake(game) = self { Some(game) } else { None }
    }
}

impl Drill {
    pub fn of_mistake(mistake: &Decision, saved: &SavedGame, now: Time) -> Option<Self> {
        let (pieces, origin) = (saved.game.terms().pieces(), Origin::Mistake(saved.number));
        (mistake.gap >= LEAST_COST).then_some(Self {
            choice: mistake.choice,
            pieces,
            origin,
            cost: mistake.gap,
            due_at: now,
        })
    }

    /// Returns `None` if the answer solves the puzzle.
    pub fn of_miss(puzzle: &Puzzle, from: House, now: Time) -> Option<Self> {
        let Puzzle { choice, pieces, .. } = *puzzle;
        let due_at = now + MISSED_RETURNS_AFTER;
        (!puzzle.is_solved_by(from)).then(|| Self {
            choice,
            pieces,
            origin: Origin::Missed,
            cost: puzzle.cost(from),
            due_at,
        })
    }
}

impl Exercise {
    /// Records the answer. Returns whether it adds to the person's solved puzzles, which a repeat of a missed
    /// one does not.
    pub fn record_answer(&mut self, from: House) -> bool {
        let (solved, before) = (self.puzzle.is_solved_by(from), self.rating);
        if self.origin == Origin::Fresh {
            self.rating = before.after_puzzle(self.puzzle.rating(), solved);
        }
        (self.answer, self.gain) = (Some(from), self.rating.points() - before.points());
        solved && self.origin != Origin::Missed
    }
}
