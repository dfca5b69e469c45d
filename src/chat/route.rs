//! Which handler a request goes to.

use super::admission::Cost;
use super::call::Handled;
use super::commands::options::Options;
use super::commands::{
    accept, archive, challenge, coach, config, find, forget, help, leaderboard, lesson, play, profile,
    resign, review, settings, suggest,
};
use super::press::{Action, Press};
use super::{Call, Input};
use crate::store::SavedGame;

/// Handles the request, unless the bot or this user has too much going on.
pub async fn admit(call: &Call<'_>) -> Handled {
    let press = call.pressed().and_then(|pressed| Press::parse(&pressed.custom_id));
    let cost = match &call.request.input {
        Input::Command(invocation) => command_cost(&invocation.name),
        Input::Typing { .. } => Cost::Free,
        Input::Press(_) => press.map_or(Cost::Light, press_cost),
    };
    let _ticket = call.admit(cost)?;
    match &call.request.input {
        Input::Command(invocation) => command(call, &invocation.name, Options::new(call, invocation)).await,
        Input::Typing { invocation, option, typed } => {
            suggest::complete(call, invocation, option, typed).await
        }
        Input::Press(_) => button(call, press.ok_or_else(|| refusal!(call, "unknown-button"))?).await,
    }
}

fn command_cost(name: &str) -> Cost {
    match name {
        "move" | "board" | "resign" | "hint" => Cost::Free,
        "review" | "forget" => Cost::Review,
        "replay" => Cost::Replay,
        _ => Cost::Light,
    }
}

const fn press_cost(press: Press) -> Cost {
    match press {
        Press::Game { action: Action::Replay, .. } | Press::Forget => Cost::Replay,
        Press::Game { action: Action::Review | Action::ReviewPage(_), .. } => Cost::Review,
        Press::Game { action: Action::Show | Action::Record | Action::Rematch(_), .. } => Cost::Light,
        Press::Game { .. } | Press::Accept(_) => Cost::Free,
        _ => Cost::Light,
    }
}

async fn command(call: &Call<'_>, name: &str, options: Options<'_>) -> Handled {
    match name {
        "challenge" => challenge::person(call, options).await,
        "play" => challenge::computer(call, options).await,
        "move" | "resign" | "hint" => {
            let key = find::running(call, options.game()?).await?;
            let (mut saved, _turn) = find::lock(call, key).await?;
            match name {
                "move" => play::by_command(call, &mut saved, options).await,
                "resign" => resign::ask(call, &saved).await,
                _ => coach::hint(call, &mut saved).await,
            }
        }
        "board" => find::board(call, options.game()?).await,
        "rules" => help::rules(call, options.rules_or_default().await?).await,
        "learn" => lesson::begin(call, options.rules_or_default().await?).await,
        "leaderboard" => leaderboard::by_command(call, options).await,
        "profile" => profile::card(call, options).await,
        "medals" => profile::cabinet(call, options).await,
        "history" => archive::history(call, options.subject()?.id, 1).await,
        "review" => review::show(call, &find::finished(call, options.game()?).await?).await,
        "replay" => archive::replay(call, &find::finished(call, options.game()?).await?).await,
        "record" => archive::record(call, &find::finished(call, options.game()?).await?).await,
        "settings" => settings::show(call).await,
        "forget" => forget::ask(call).await,
        "config" => config::change(call, options).await,
        "help" => help::overview(call).await,
        _ => Err(refusal!(call, "unknown-command")),
    }
}

async fn button(call: &Call<'_>, press: Press) -> Handled {
    match press {
        Press::Accept(key) => accept::accept(call, key).await,
        Press::Decline(key) => accept::decline(call, key).await,
        Press::Cancel(key) => accept::cancel(call, key).await,
        Press::Game { key, revision, action } => {
            let (mut saved, turn) = find::lock(call, key).await?;
            // Slow looks at a finished game need not hold up anyone else's.
            let _turn = turn.filter(|_| matches!(press_cost(press), Cost::Free | Cost::Light));
            game_button(call, &mut saved, revision, action).await
        }
        Press::Rules(rules) => help::rules(call, rules).await,
        Press::RulesTab(rules) => help::rules_tab(call, rules).await,
        Press::Learn(rules) => lesson::begin(call, rules).await,
        Press::Lesson { rules, step, from } => lesson::go_on(call, rules, step, from).await,
        Press::Play => challenge::computer(call, Options::none(call)).await,
        Press::FirstGame(rules) => challenge::first_game(call, rules).await,
        Press::MedalGuide { page } => profile::medal_guide(call, page).await,
        Press::Leaderboard { ranking, page, reader } => {
            leaderboard::by_button(call, ranking, page, reader).await
        }
        Press::History { of, page } => archive::history(call, of, page).await,
        Press::Set(preference, on) => settings::set(call, preference, on).await,
        Press::Forget => forget::erase(call).await,
    }
}

async fn game_button(call: &Call<'_>, saved: &mut SavedGame, revision: u32, action: Action) -> Handled {
    let is_stale = revision != saved.revision;
    match action {
        Action::Move(_) | Action::Throw | Action::CallOff if is_stale => play::stale(call, saved).await,
        Action::Move(from) => play::choose(call, saved, from).await,
        Action::Throw => play::throw(call, saved).await,
        Action::CallOff => resign::call_off(call, saved).await,
        Action::WhyNot => coach::why_not(call, saved).await,
        Action::Hint => coach::hint(call, saved).await,
        Action::MoveDown => play::move_down(call, saved).await,
        Action::Show => find::show(call, saved).await,
        Action::AskToResign => resign::ask(call, saved).await,
        Action::Resign if is_stale => resign::ask_again(call, saved).await,
        Action::Resign => resign::resign(call, saved).await,
        Action::OfferToCallOff => resign::offer_to_call_off(call, saved).await,
        Action::Rematch(level) => challenge::rematch(call, saved, level).await,
        Action::Record => archive::record(call, saved).await,
        Action::Replay => archive::replay(call, saved).await,
        Action::Review => review::show(call, saved).await,
        Action::ReviewPage(page) => review::turn_to(call, saved, page).await,
    }
}
