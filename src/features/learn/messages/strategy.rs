//! The pages of a lesson on strategy.

use crate::app::Press;
use crate::base::{Button, Language, Message, markdown, names, puzzle};
use crate::engine::Puzzle;
use crate::features::learn::policy::{STRATEGY_PIECES, StrategyStep, strategy_steps};
use crate::features::puzzles;
use crate::rules::{Choice, House, RuleSet};

/// Builds the step's puzzle or, once the learner has moved, its `answer`.
pub fn step(
    lang: Language,
    step: &StrategyStep,
    index: u8,
    choice: Choice,
    answer: Option<(Puzzle, House)>,
) -> Message {
    let rules = choice.rules();
    let text = |part: &str| say!(lang, format!("strategy-{}{part}", step.id()), rules = rules.id());
    let (of, name) = (strategy_steps(rules).len(), names::rules(lang, rules));
    let heading =
        say!(lang, "lesson-heading", title = text(".title"), step = index + 1, of = of, rules = name);
    if let Some((solved, from)) = answer {
        let next = puzzle::next(lang, Press::Strategy(rules, index + 1, None));
        return puzzle::answer(lang, &solved, from, vec![heading], Vec::new()).row(next);
    }
    let [three, five] = step.right.map(|right| lang.percent(f64::from(right) / 100.0));
    let figures = say!(lang, "strategy-figures", kind = text(".kind"), three = three, five = five);
    let above = vec![heading, text(""), markdown::small(&figures)];
    puzzle::question(lang, choice, STRATEGY_PIECES, above, |from| Press::Strategy(rules, index, Some(from)))
}

pub fn finished(lang: Language, rules: RuleSet) -> Message {
    let practice = Button::grey(say!(lang, "button.practice"), Press::Practice(Some(rules)));
    Message::text(say!(lang, "strategy-finished", rules = names::rules(lang, rules)))
        .row([puzzles::daily_button(lang), practice])
}
