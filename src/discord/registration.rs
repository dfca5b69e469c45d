//! Registering our commands: only if they have changed, and without touching any other command.

use std::convert::Infallible;
use std::sync::atomic::Ordering;
use std::time::Duration;

use serde_json::{Map, Value, json};
use serenity::all::Route;

use strum::VariantArray;

use super::application::Application;
use super::backoff::{BadToken, keep_trying};
use super::bot::Bot;
use super::slash_command::command;
use super::wire::{Endpoint, Payload, Request, Wire, WireError};
use crate::base::Root;

/// Another program with the same token can delete the commands at any time.
const CHECKED_EVERY: Duration = Duration::from_mins(10);

/// The fields of a command and its options that the bot sets. Discord adds others, such as ids.
const OUR_FIELDS: [&str; 16] = [
    "type",
    "name",
    "name_localizations",
    "description",
    "description_localizations",
    "integration_types",
    "contexts",
    "default_member_permissions",
    "options",
    "required",
    "autocomplete",
    "choices",
    "value",
    "min_value",
    "max_value",
    "channel_types",
];

/// Sees to it that Discord has this version's commands. Meanwhile those that it already has go on working.
pub(super) async fn keep_registered(application: &Application, bot: &Bot) -> Result<Infallible, BadToken> {
    loop {
        for &root in Root::VARIANTS {
            keep_trying(&format!("register /{root}"), async || register_one(application, bot, root).await)
                .await?;
        }
        tokio::time::sleep(CHECKED_EVERY).await;
    }
}

async fn register_one(application: &Application, bot: &Bot, root: Root) -> Result<(), WireError> {
    let registered = match update(application, bot, root, application.allows_user_install()).await {
        Err(error) if error.names("integration_types") => {
            tracing::warn!("{error}. If User Install is off in the developer portal, that is why");
            update(application, bot, root, false).await
        }
        outcome => outcome,
    };
    match registered {
        Err(error) if error.is_malformed() => {
            tracing::error!(
                "cannot register /{}, so Discord keeps the one that it has, if any: {error}",
                root.to_string()
            );
            Ok(())
        }
        outcome => outcome,
    }
}

/// Whether Discord holds the commands as this version has them.
pub(crate) async fn commands_are_current(application: &Application, wire: &Wire) -> anyhow::Result<bool> {
    let held = held_commands(application, wire).await?;
    Ok(Root::VARIANTS
        .iter()
        .all(|&root| is_among(&held, &json!(command(root, application.allows_user_install())))))
}

async fn update(
    application: &Application,
    bot: &Bot,
    root: Root,
    for_users_too: bool,
) -> Result<(), WireError> {
    let (wanted, held) = (json!(command(root, for_users_too)), held_commands(application, &bot.wire).await?);
    let has_senet = held.iter().any(|held| held["name"] == Root::Senet.to_string());
    bot.is_unregistered.store(!has_senet, Ordering::Relaxed);
    if !is_among(&held, &wanted) {
        let request =
            Request::for_setup(Endpoint::Register, Route::Commands { application_id: application.id });
        bot.wire.send(request.carrying(Payload::new(&wanted, None))).await?;
        bot.is_unregistered.fetch_and(root != Root::Senet, Ordering::Relaxed);
        tracing::info!("registered /{}", root.to_string());
    }
    Ok(())
}

async fn held_commands(application: &Application, wire: &Wire) -> Result<Vec<Value>, WireError> {
    let mut request =
        Request::for_setup(Endpoint::GetCommands, Route::Commands { application_id: application.id });
    request.flag = Some("with_localizations");
    wire.fetch(request).await
}

fn is_among(held: &[Value], wanted: &Value) -> bool {
    held.iter().map(normalise).any(|held| held == normalise(wanted))
}

/// Puts a command in a form that can be compared, since Discord leaves out some defaults and fills in others.
fn normalise(part: &Value) -> Value {
    match part {
        Value::Object(fields) => {
            let ours = fields.iter().filter(|(key, _)| OUR_FIELDS.contains(&key.as_str()));
            let stated = ours.filter(|(_, value)| !is_default(value)).map(|(key, value)| {
                (key.clone(), if key.ends_with("_localizations") { value.clone() } else { normalise(value) })
            });
            stated.collect::<Map<_, _>>().into()
        }
        Value::Array(items) => {
            let mut items: Vec<_> = items.iter().map(normalise).collect();
            // Lists of numbers are sets. The sort is stable, so options and choices keep their order.
            items.sort_by_key(Value::as_i64);
            items.into()
        }
        Value::Number(number) => number.as_f64().map(|number| number as i64).into(),
        other => other.clone(),
    }
}

fn is_default(value: &Value) -> bool {
    [Value::Null, json!(false), json!([]), json!({})].contains(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_discord_adds_or_leaves_out_is_no_change_and_anything_else_is() {
        let ours = json!({ "name": "a", "contexts": [0, 1], "name_localizations": {}, "options": [
            { "name": "b", "required": false, "min_value": 1, "choices": [] },
            { "name": "c", "description_localizations": { "ru": "в" } },
        ]});
        let held = json!({ "id": "1", "name": "a", "nsfw": false, "contexts": [1, 0], "options": [
            { "name": "b", "min_value": 1.0, "name_localizations": null },
            { "name": "c", "description_localizations": { "ru": "в" } },
        ]});
        assert_eq!(normalise(&ours), normalise(&held));
        let edits = [
            ("/contexts", json!([0])),
            ("/options/0/min_value", json!(2)),
            ("/options/0/name_localizations", json!({ "ru": "б" })),
            ("/options/1/description_localizations/ru", json!("г")),
            ("/options", json!([held["options"][1], held["options"][0]])),
        ];
        for (field, value) in edits {
            let mut changed = held.clone();
            *changed.pointer_mut(field).unwrap() = value;
            assert_ne!(normalise(&ours), normalise(&changed), "{field}");
        }
    }
}
