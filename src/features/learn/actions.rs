//! `/senet help`, `/senet rules` and `/senet learn`, and their buttons.

use super::messages::{egypt, help, lesson, strategy};
use super::policy::{STRATEGY_PIECES, lesson_steps, strategy_steps};
use crate::base::{Call, Language, Message, Result, puzzle_of};
use crate::features::servers::{self, Audience};
use crate::features::{honours, people};
use crate::rules::{House, RuleSet};

pub async fn show_help(call: &Call<'_>, is_shared: bool) -> Result {
    let rules = servers::rules_or_usual(call, None).await?;
    present(call, is_shared, |lang| {
        help::overview(lang, rules, call.cx.support.get(), call.cx.privacy_policy.get())
    })
    .await
}

/// Shows the rules that are `named`, or else the server's.
pub async fn show_rules(call: &Call<'_>, named: Option<RuleSet>, is_shared: bool) -> Result {
    let rules = servers::rules_or_usual(call, named).await?;
    present(call, is_shared, |lang| help::rules_screen(lang, rules)).await
}

pub async fn turn_to_rules(call: &Call<'_>, rules: RuleSet) -> Result {
    call.update_or_whisper(help::rules_screen(call.lang, rules)).await
}

pub async fn show_egypt(call: &Call<'_>, rules: RuleSet, page: i64) -> Result {
    call.update_or_whisper(egypt::page(call.lang, rules, page)).await
}

async fn present(call: &Call<'_>, is_shared: bool, message: impl FnOnce(Language) -> Message) -> Result {
    if !is_shared {
        return call.whisper(message(call.lang)).await;
    }
    let audience = Audience::of(call).await?;
    audience.show(call, message(audience.lang)).await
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
