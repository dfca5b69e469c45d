//! Practice: what a person is to be asked, and what their answer does.

use super::ids::{GameNumber, Key};
use crate::engine::{Puzzle, Review, Tally, Theme};
use crate::game::{DAY, Time};
use crate::honours::Rating;
use crate::rules::{Choice, House, Side};

/// How long a puzzle that was missed stays away.
pub(crate) const MISSED_RETURNS_AFTER: i64 = 3 * DAY;
/// How many of their own mistakes wait for a person, and how many missed puzzles.
pub(crate) const MOST_DRILLS: u32 = 20;
/// How many of a person's games the trend of their accuracy rests on, and how many of them are recent.
pub(crate) const JUDGED_GAMES: u32 = 20;
const RECENT_GAMES: usize = 5;
/// A smaller mistake is not worth practising.
const LEAST_COST: f64 = 0.015;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// Mined for the person's rating. Only these move it.
    Fresh,
    Mistake(GameNumber),
    Missed,
}

/// A position that waits to be asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Drill {
    pub choice: Choice,
    pub pieces: u8,
    pub origin: Origin,
    pub cost: f64,
    pub due: Time,
}

/// A person's puzzle rating, and the puzzle that they were last set.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exercise {
    pub rating: Rating,
    /// Its buttons carry it, so that each puzzle takes one try.
    pub ticket: Key,
    pub puzzle: Puzzle,
    pub origin: Origin,
    pub answer: Option<House>,
    /// What the answer did to the rating.
    pub gain: i64,
}

/// How well someone has been playing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Form {
    /// Their accuracy in their latest games, and in those before.
    pub recent: Option<f64>,
    pub earlier: Option<f64>,
    pub costliest: Option<Theme>,
}

impl Drill {
    pub(crate) fn of_mistakes(
        review: &Review,
        side: Side,
        pieces: u8,
        game: GameNumber,
        now: Time,
    ) -> Vec<Self> {
        let costly = review.costliest[side].iter().filter(|mistake| mistake.gap >= LEAST_COST);
        let origin = Origin::Mistake(game);
        costly
            .map(|mistake| Self { choice: mistake.choice, pieces, origin, cost: mistake.gap, due: now })
            .collect()
    }

    /// Nothing, if the answer solves the puzzle.
    pub(crate) fn of_miss(puzzle: &Puzzle, from: House, now: Time) -> Option<Self> {
        let Puzzle { choice, pieces, .. } = *puzzle;
        let due = now + MISSED_RETURNS_AFTER;
        (!puzzle.is_solved_by(from)).then(|| Self {
            choice,
            pieces,
            origin: Origin::Missed,
            cost: puzzle.cost(from),
            due,
        })
    }
}

impl Exercise {
    /// Takes the one try. Returns whether it counts as a puzzle solved.
    pub(crate) fn take(&mut self, from: House) -> bool {
        let (solved, before) = (self.puzzle.is_solved_by(from), self.rating);
        if self.origin == Origin::Fresh {
            self.rating = before.after_puzzle(self.puzzle.rating(), solved);
        }
        (self.answer, self.gain) = (Some(from), self.rating.points() - before.points());
        solved && self.origin != Origin::Missed
    }
}

impl Form {
    /// From the tallies of a person's games, latest first.
    pub(crate) fn of(games: &[Tally]) -> Self {
        // Two games are enough for a trend.
        let (recent, earlier) = games.split_at(games.len().div_ceil(2).min(RECENT_GAMES));
        let accuracy = |games: &[Tally]| {
            let sum = |figure: fn(&Tally) -> f64| games.iter().map(figure).sum();
            Tally::share_kept(sum(|game| game.mistakes), sum(|game| game.at_stake))
        };
        let costs = std::array::from_fn(|theme| games.iter().map(|game| game.by_theme[theme]).sum());
        Self { recent: accuracy(recent), earlier: accuracy(earlier), costliest: Theme::costliest(costs) }
    }
}
