//! Practice: a person's own mistakes, the puzzles that they missed, and fresh ones for their rating.

use super::error::Result;
use super::people::grow_totals;
use super::state::Service;
use crate::domain::{Drill, Exercise, Key, MOST_DRILLS, Origin, PlayerKey, Refusal, Visitor};
use crate::engine::Puzzle;
use crate::honours::{Medal, Rating};
use crate::rules::{Choice, House, RuleSet};

/// How many of a person's latest games are reviewed for them, if that has yet to be done.
const GAMES_LOOKED_AT: u32 = 5;
/// Puzzles are set this far below the solver's rating, so that about three in five are solved.
const EASED_BY: f64 = 70.0;

/// An exercise that has been answered.
#[derive(Debug)]
pub(crate) struct Practised {
    pub exercise: Exercise,
    pub is_first_try: bool,
    pub medals: Vec<&'static Medal>,
}

impl Service {
    /// The puzzle that waits for the visitor, or else the next. With `rules`, only one of those.
    pub(crate) async fn practise(&self, visitor: Visitor<'_>, rules: Option<RuleSet>) -> Result<Exercise> {
        let player = self.enrol(visitor.user, visitor.venue.server).await?.key;
        let fits = |choice: Choice| rules.is_none_or(|rules| rules == choice.rules());
        let is_waiting = |exercise: &Exercise| exercise.answer.is_none() && fits(exercise.puzzle.choice);
        let last = self.store.read().await?.exercise(player).await?;
        if let Some(waiting) = last.clone().filter(is_waiting) {
            return Ok(waiting);
        }
        let (puzzle, origin) = match self.due_drill(player, fits).await? {
            Some(found) => found,
            None => (self.fresh_puzzle(visitor, player, rules, last).await?, Origin::Fresh),
        };

        let mut db = self.store.write().await?;
        if !db.is_known(player).await? {
            return Err(Refusal::PuzzleGone.into());
        }
        // A second press of Next may have set one meanwhile.
        if let Some(waiting) = db.exercise(player).await?.filter(is_waiting) {
            return Ok(waiting);
        }
        let rating = db.puzzle_rating(player).await?.unwrap_or(Rating::NEW_SOLVER);
        let ticket = self.new_key();
        let exercise = Exercise { rating, ticket, puzzle, origin, answer: None, gain: 0 };
        db.write_exercise(player, &exercise).await?;
        db.commit().await?;
        Ok(exercise)
    }

    pub(crate) async fn answer_exercise(
        &self,
        visitor: Visitor<'_>,
        ticket: Key,
        from: House,
    ) -> Result<Practised> {
        let (mut db, now) = (self.store.write().await?, self.now());
        let player = db.person(visitor.user.id).await?.ok_or(Refusal::PuzzleGone)?.key;
        let is_asked =
            |exercise: &Exercise| exercise.ticket == ticket && exercise.puzzle.attempt(from).is_some();
        let mut exercise = db.exercise(player).await?.filter(is_asked).ok_or(Refusal::PuzzleGone)?;
        let (is_first_try, mut medals) = (exercise.answer.is_none(), Vec::new());
        if is_first_try {
            if exercise.take(from) {
                medals = grow_totals(&mut db, visitor, player, now, |career| career.after_solving(1)).await?;
            }
            match Drill::of_miss(&exercise.puzzle, from, now) {
                Some(drill) => db.add_drill(player, drill, MOST_DRILLS).await?,
                None => db.delete_drill(player, exercise.puzzle.choice).await?,
            }
            db.write_exercise(player, &exercise).await?;
            db.commit().await?;
        }
        Ok(Practised { exercise, is_first_try, medals })
    }

    /// A position of a game or a lesson, with what its moves are worth. Nothing is kept of an answer to it.
    pub(crate) async fn puzzle_of(&self, choice: Choice, pieces: u8) -> Result<Puzzle> {
        Ok(self.mine(move |_| Puzzle::from_game(choice, pieces)).await?.ok_or(Refusal::PuzzleGone)?)
    }

    async fn due_drill(
        &self,
        player: PlayerKey,
        fits: impl Fn(Choice) -> bool,
    ) -> Result<Option<(Puzzle, Origin)>> {
        for saved in self.finished_games(player, 0, GAMES_LOOKED_AT).await? {
            self.review(&saved).await?;
        }
        let (drills, now) = (self.store.read().await?.drills(player).await?, self.now());
        let is_due = |drill: &Drill| drill.due <= now && fits(drill.choice) && drill.choice.moves().len() > 1;
        let Some(drill) = drills.into_iter().find(is_due) else { return Ok(None) };
        Ok(Some((self.puzzle_of(drill.choice, drill.pieces).await?, drill.origin)))
    }

    async fn fresh_puzzle(
        &self,
        visitor: Visitor<'_>,
        player: PlayerKey,
        rules: Option<RuleSet>,
        last: Option<Exercise>,
    ) -> Result<Puzzle> {
        let rules = rules.or(self.config(visitor.venue).await?.rules).unwrap_or_default();
        let rating = self.store.read().await?.puzzle_rating(player).await?.unwrap_or(Rating::NEW_SOLVER);
        let make = move |rng: &mut _| {
            Puzzle::near(rules, rating.value - EASED_BY, last.and_then(|last| last.puzzle.theme()), rng)
        };
        Ok(self.mine(make).await?)
    }
}
