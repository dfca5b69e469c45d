//! `/senet practice`.

use crate::chat::call::{Call, Handled};
use crate::chat::language::Language;
use crate::chat::markdown;
use crate::chat::press::Press;
use crate::chat::view::{medals, names, puzzle};
use crate::domain::{Exercise, Key, MISSED_RETURNS_AFTER, Origin};
use crate::game::DAY;
use crate::rules::{House, RuleSet};
use crate::service::Practised;

pub(crate) async fn next(call: &Call<'_>, rules: Option<RuleSet>) -> Handled {
    let exercise = call.service.practise(call.visitor(), rules).await?;
    let (asked, above) = (&exercise.puzzle, vec![heading(call.lang, &exercise)]);
    let press = |from| Press::PracticeAnswer(exercise.ticket, from, rules);
    call.turn_page(puzzle::question(call.lang, asked.choice, asked.pieces, above, press)).await;
    Ok(())
}

pub(crate) async fn answer(call: &Call<'_>, ticket: Key, from: House, rules: Option<RuleSet>) -> Handled {
    let Practised { exercise, is_first_try, medals } =
        call.service.answer_exercise(call.visitor(), ticket, from).await?;
    let (lang, from) = (call.lang, exercise.answer.unwrap_or(from));
    let mut above = vec![heading(lang, &exercise)];
    above.extend((!is_first_try).then(|| markdown::small(&say!(lang, "puzzle.one-try"))));
    let mut below = Vec::new();
    if exercise.origin == Origin::Fresh {
        let gain = format!("{:+}", exercise.gain).replace('-', "−");
        below.push(say!(lang, "practice.rating", rating = exercise.rating.points().to_string(), gain = gain));
    }
    if !exercise.puzzle.is_solved_by(from) {
        below.push(say!(lang, "practice.returns", days = MISSED_RETURNS_AFTER / DAY));
    }
    below.extend(medals::announcements(lang, call.user(), &medals));
    let message = puzzle::answer(lang, &exercise.puzzle, from, above, below);
    call.turn_page(message.row(puzzle::next(lang, Press::Practice(rules)))).await;
    Ok(())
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
