//! A puzzle in practice, and its answer.

use crate::app::Press;
use crate::base::{Language, Message, markdown, names, puzzle};
use crate::features::puzzles::policy::{Exercise, MISSED_RETURNS_AFTER, Origin};
use crate::game::DAY;
use crate::rules::{House, RuleSet};

pub fn question(lang: Language, exercise: &Exercise, rules: Option<RuleSet>) -> Message {
    let press = |from| Press::PracticeAnswer(exercise.ticket, from, rules);
    puzzle::question(
        lang,
        exercise.puzzle.choice,
        exercise.puzzle.pieces,
        vec![heading(lang, exercise)],
        press,
    )
}

/// `earned` holds the lines that announce any new medals.
pub fn answer(
    lang: Language,
    exercise: &Exercise,
    from: House,
    is_first_try: bool,
    earned: Vec<String>,
    rules: Option<RuleSet>,
) -> Message {
    let mut above = vec![heading(lang, exercise)];
    above.extend((!is_first_try).then(|| markdown::small(&say!(lang, "puzzle.one-try"))));
    let mut below = Vec::new();
    if exercise.origin == Origin::Fresh {
        let gain = format!("{:+}", exercise.gain).replace('-', "−");
        below.push(say!(lang, "practice.rating", rating = exercise.rating.points().to_string(), gain = gain));
    }
    if !exercise.puzzle.is_solved_by(from) {
        below.push(say!(lang, "practice.returns", days = MISSED_RETURNS_AFTER / DAY));
    }
    below.extend(earned);
    puzzle::answer(lang, &exercise.puzzle, from, above, below).row(puzzle::next(lang, Press::Practice(rules)))
}

fn heading(lang: Language, exercise: &Exercise) -> String {
    let origin = match exercise.origin {
        Origin::Fresh => {
            say!(lang, "practice.fresh", rating = (exercise.rating.points() - exercise.gain).to_string())
        }
        Origin::Mistake(game) => say!(lang, "practice.mistake", game = game.to_string()),
        Origin::Missed => say!(lang, "practice.missed"),
    };
    say!(lang, "practice", rules = names::rules(lang, exercise.puzzle.choice.rules()), origin = origin)
}
