//! `/senet rules` and `/senet learn`, and their buttons.

use super::messages::{self, box_rules, egypt, lesson, strategy};
use super::policy::{STRATEGY_PIECES, lesson_steps, strategy_steps};
use crate::base::{Call, Result, puzzle_of};
use crate::features::servers::{self, Audience};
use crate::features::{honours, people};
use crate::rules::{House, RuleSet};

/// Shows the rules that are `named`, or else the server's.
pub async fn show_rules(call: &Call<'_>, named: Option<RuleSet>, is_shared: bool) -> Result {
    let rules = servers::rules_or_usual(call, named).await?;
    if !is_shared {
        return call.whisper(messages::rules::screen(call.lang, rules)).await;
    }
    let audience = Audience::of(call).await?;
    audience.show(call, messages::rules::screen(audience.lang, rules)).await
}

pub async fn turn_to_rules(call: &Call<'_>, rules: RuleSet) -> Result {
    call.update_or_whisper(messages::rules::screen(call.lang, rules)).await
}

pub async fn show_egypt(call: &Call<'_>, rules: RuleSet, page: i64) -> Result {
    call.update_or_whisper(egypt::page(call.lang, rules, page)).await
}

/// Shows a page to the channel. Whoever presses its buttons gets a copy of their own.
pub async fn share_egypt(call: &Call<'_>, rules: RuleSet, page: i64) -> Result {
    let lang = Audience::of(call).await?.require_everyone()?;
    Ok(call.answer(&egypt::page(lang, rules, page)).await.map(drop)?)
}

pub async fn ask_about_the_box(call: &Call<'_>, asked: u8, answers: u8) -> Result {
    call.update_or_whisper(box_rules::page(call.lang, asked, answers)).await
}

/// Begins the lesson on the `named` rules, or else the server's. If `strategy` is set, it is the lesson on
/// strategy.
pub async fn begin_lesson(call: &Call<'_>, named: Option<RuleSet>, strategy: bool) -> Result {
    let rules = servers::rules_or_usual(call, named).await?;
    if strategy {
        return continue_strategy(call, rules, 0, None).await;
    }
    call.whisper(lesson::step(call.lang, rules, 0, None)?).await
}

/// Shows step `index` or, if `from` is given, judges that answer to it. Passing the last step earns the
/// medal.
pub async fn continue_lesson(call: &Call<'_>, rules: RuleSet, index: u8, from: Option<House>) -> Result {
    if usize::from(index) != lesson_steps(rules).len() || from.is_some() {
        return call.update_or_whisper(lesson::step(call.lang, rules, index, from)?).await;
    }
    let mut db = call.cx.write().await?;
    let player = people::enrol_caller(&mut db, call).await?.key;
    let earned = honours::credit_lesson(&mut db, call, player).await?;
    db.commit().await?;
    call.update_or_whisper(lesson::finished(call.lang, rules, call.user(), &earned)).await
}

/// Shows step `index` of the lesson on strategy or, if `from` is given, judges that answer to it.
pub async fn continue_strategy(call: &Call<'_>, rules: RuleSet, index: u8, from: Option<House>) -> Result {
    let Some(step) = strategy_steps(rules).get(usize::from(index)) else {
        return call.update_or_whisper(strategy::finished(call.lang, rules)).await;
    };
    let choice =
        step.choice(rules).ok_or_else(|| anyhow::anyhow!("the strategy step {} is not legal", step.id()))?;
    let answer = match from {
        Some(from) => Some((puzzle_of(call.cx, choice, STRATEGY_PIECES).await?, from)),
        None => None,
    };
    call.update_or_whisper(strategy::step(call.lang, step, index, choice, answer)).await
}
