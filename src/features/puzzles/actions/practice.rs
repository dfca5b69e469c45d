//! `/senet practice`: puzzles from a person's own mistakes, puzzles that they missed, and new ones that suit
//! their rating.

use crate::base::{Call, Context, Key, PlayerKey, Result, make_puzzles, puzzle_of};
use crate::engine::Puzzle;
use crate::features::honours::{self, Rating};
use crate::features::puzzles::messages::practice;
use crate::features::puzzles::policy::{Drill, Exercise, MOST_DRILLS, Origin};
use crate::features::puzzles::sql;
use crate::features::{people, play, review, servers};
use crate::rules::{Choice, House, RuleSet};

/// Before a puzzle is picked, this many of the person's latest games are reviewed for mistakes, unless they
/// already have been.
const GAMES_LOOKED_AT: u32 = 5;
/// Puzzles are set this far below the solver's rating, so that about three in five are solved.
const EASED_BY: f64 = 70.0;

/// Shows the user's unanswered puzzle, or else picks the next one. If `rules` is given, the puzzle is from
/// that rule set.
pub async fn practise(call: &Call<'_>, rules: Option<RuleSet>) -> Result {
    call.update_or_whisper(practice::question(call.lang, &next_exercise(call, rules).await?, rules)).await
}

async fn next_exercise(call: &Call<'_>, rules: Option<RuleSet>) -> Result<Exercise> {
    let (cx, player) = (call.cx, people::enrolled_caller(call).await?.key);
    let fits = |choice: Choice| rules.is_none_or(|rules| rules == choice.rules());
    let is_waiting = |exercise: &Exercise| exercise.answer.is_none() && fits(exercise.puzzle.choice);
    let last = sql::exercise(&mut *cx.read().await?, player).await?;
    if let Some(waiting) = last.clone().filter(is_waiting) {
        return Ok(waiting);
    }
    let (puzzle, origin) = match due_drill(cx, player, fits).await? {
        Some(drill) => (puzzle_of(cx, drill.choice, drill.pieces).await?, drill.origin),
        None => (
            fresh_puzzle(cx, player, servers::rules_or_usual(call, rules).await?, last).await?,
            Origin::Fresh,
        ),
    };

    let mut db = cx.write().await?;
    if !people::is_known(&mut db, player).await? {
        return Err(refusal!("puzzle-gone").into());
    }
    // A second press of Next may have set a puzzle meanwhile.
    if let Some(waiting) = sql::exercise(&mut db, player).await?.filter(is_waiting) {
        return Ok(waiting);
    }
    let rating = sql::puzzle_rating(&mut db, player).await?.unwrap_or(Rating::NEW_SOLVER);
    let exercise = Exercise { rating, ticket: cx.new_key(), puzzle, origin, answer: None, gain: 0 };
    sql::write_exercise(&mut db, player, &exercise).await?;
    db.commit().await?;
    Ok(exercise)
}

pub async fn answer_exercise(call: &Call<'_>, ticket: Key, from: House, rules: Option<RuleSet>) -> Result {
    let mut db = call.cx.write().await?;
    let player = people::person(&mut db, call.user()).await?.ok_or_else(|| refusal!("puzzle-gone"))?.key;
    let is_asked = |exercise: &Exercise| exercise.ticket == ticket && exercise.puzzle.attempt(from).is_some();
    let mut exercise =
        sql::exercise(&mut db, player).await?.filter(is_asked).ok_or_else(|| refusal!("puzzle-gone"))?;
    let (is_first_try, mut medals) = (exercise.answer.is_none(), Vec::new());
    if is_first_try {
        if exercise.record_answer(from) {
            medals = honours::grow_career(&mut db, call, player, |career| career.after_solving(1)).await?;
        }
        match Drill::of_miss(&exercise.puzzle, from, call.cx.now()) {
            Some(drill) => sql::add_drill(&mut db, player, drill, MOST_DRILLS).await?,
            None => sql::delete_drill(&mut db, player, exercise.puzzle.choice).await?,
        }
        sql::write_exercise(&mut db, player, &exercise).await?;
    }
    db.commit().await?;
    let (from, earned) =
        (exercise.answer.unwrap_or(from), honours::medal_lines(call.lang, call.user(), &medals));
    call.update_or_whisper(practice::answer(call.lang, &exercise, from, is_first_try, earned, rules)).await
}

async fn due_drill(cx: &Context, player: PlayerKey, fits: impl Fn(Choice) -> bool) -> Result<Option<Drill>> {
    for saved in play::finished_games(cx, player, 0, GAMES_LOOKED_AT).await? {
        review::review_of(cx, &saved).await?;
    }
    let (drills, now) = (sql::drills(&mut *cx.read().await?, player).await?, cx.now());
    Ok(drills
        .into_iter()
        .find(|drill| drill.due_at <= now && fits(drill.choice) && drill.choice.moves().len() > 1))
}

async fn fresh_puzzle(
    cx: &Context,
    player: PlayerKey,
    rules: RuleSet,
    last: Option<Exercise>,
) -> Result<Puzzle> {
    let rating = sql::puzzle_rating(&mut *cx.read().await?, player).await?.unwrap_or(Rating::NEW_SOLVER);
    let last_theme = move || last.and_then(|last| last.puzzle.theme());
    make_puzzles(cx, move |rng| Puzzle::near(rules, rating.value - EASED_BY, last_theme(), rng)).await
}
