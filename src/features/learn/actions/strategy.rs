//! `/senet learn strategy:True`. Like the lesson on the rules, it keeps its place in its buttons.

use super::strategy_steps::{PIECES, steps};
use crate::chat::call::{Call, Handled};
use crate::chat::markdown;
use crate::chat::message::{Button, Message};
use crate::chat::press::Press;
use crate::chat::view::{daily, names, puzzle};
use crate::rules::{House, RuleSet};

/// Shows step `index`, or judges the learner's answer to it.
pub(crate) async fn go_on(call: &Call<'_>, rules: RuleSet, index: u8, from: Option<House>) -> Handled {
    let (lang, name) = (call.lang, names::rules(call.lang, rules));
    let Some(step) = steps(rules).get(usize::from(index)) else {
        let practice = Button::grey(say!(lang, "button.practice"), Press::Practice(Some(rules)));
        call.turn_page(
            Message::text(say!(lang, "strategy-finished", rules = name)).row([daily::play(lang), practice]),
        )
        .await;
        return Ok(());
    };
    let choice =
        step.choice(rules).ok_or_else(|| anyhow::anyhow!("the strategy step {} is not legal", step.id()))?;
    let text = |part: &str| say!(lang, format!("strategy-{}{part}", step.id()), rules = rules.id());
    let heading = say!(
        lang,
        "lesson-heading",
        title = text(".title"),
        step = index + 1,
        of = steps(rules).len(),
        rules = name
    );
    let message = if let Some(from) = from {
        let solved = call.service.puzzle_of(choice, PIECES).await?;
        puzzle::answer(lang, &solved, from, vec![heading], Vec::new())
            .row(puzzle::next(lang, Press::Strategy(rules, index + 1, None)))
    } else {
        let [three, five] = step.right.map(|right| lang.percent(f64::from(right) / 100.0));
        let figures = say!(lang, "strategy-figures", kind = text(".kind"), three = three, five = five);
        let above = vec![heading, text(""), markdown::small(&figures)];
        puzzle::question(lang, choice, PIECES, above, |from| Press::Strategy(rules, index, Some(from)))
    };
    call.turn_page(message).await;
    Ok(())
}
