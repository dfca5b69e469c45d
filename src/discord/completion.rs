//! Filling in what a new application lacks in the developer portal. It only adds: nothing that is set is changed.

use serde_json::{Value, json};
use serenity::all::{CreateAttachment, Route};

use super::application::{Application, Link, wanted_permissions};
use super::wire::{Endpoint, Payload, Request, Wire};

const DESCRIPTION: &str = "Senet, the race game of ancient Egypt. Type /senet help to begin.";

#[derive(Debug, Default)]
pub(crate) struct Completion {
    /// What it would set, in words.
    pub steps: Vec<&'static str>,
    application: Value,
    bot: Value,
}

impl Completion {
    pub(crate) fn of(application: &Application, icon_png: &[u8]) -> Self {
        let (mut completion, held) = (Self::default(), &application.raw);
        completion.add_installs(application);
        if is_unset(&held["description"]) {
            completion.application["description"] = DESCRIPTION.into();
            completion.steps.push("a description");
        }
        let icon = || CreateAttachment::bytes(icon_png, "icon.png").to_base64().into();
        if is_unset(&held["icon"]) {
            completion.application["icon"] = icon();
            completion.steps.push("an icon");
            // The picture beside the bot's messages is a setting of its own.
            if held["bot"].is_object() && is_unset(&held["bot"]["avatar"]) {
                completion.bot["avatar"] = icon();
            }
        }
        completion
    }

    /// A host who has a link of their own, has turned Public Bot off or has added the scope `bot` has been
    /// through these settings, and has them as they want them.
    fn add_installs(&mut self, application: &Application) {
        let held = &application.raw;
        let is_chosen = !is_unset(&held["custom_install_url"])
            || held["bot_public"] == false
            || application.default_link().is_some_and(Link::adds_the_bot);
        if is_chosen {
            return;
        }
        let mut installs = json!(held["integration_types_config"].as_object().cloned().unwrap_or_default());
        let mut scopes = application.default_link().map(|link| link.scopes.clone()).unwrap_or_default();
        scopes.retain(|scope| scope != "applications.commands");
        scopes.extend(["applications.commands", "bot"].map(String::from));
        let permissions = wanted_permissions()
            | application.default_link().map(|link| link.granted().0).unwrap_or_default();
        installs["0"] = json!({ "oauth2_install_params": { "scopes": scopes, "permissions": permissions } });
        self.steps.push("that Add App brings the bot itself to a server, with the permissions that it needs");
        if installs["1"].is_null() {
            installs["1"] = json!({ "oauth2_install_params": { "scopes": ["applications.commands"], "permissions": "0" } });
            self.steps.push("that people can add it to their own account, to play in their DMs");
        }
        self.application["integration_types_config"] = installs;
    }

    pub(crate) async fn send(&self, wire: &Wire) -> anyhow::Result<()> {
        let edits = [
            (Endpoint::EditApplication, Route::Oauth2ApplicationCurrent, &self.application),
            (Endpoint::EditBot, Route::UserMe, &self.bot),
        ];
        for (endpoint, route, fields) in edits.into_iter().filter(|(.., fields)| !fields.is_null()) {
            wire.send(Request::for_setup(endpoint, route).carrying(Payload::new(fields, None))).await?;
        }
        Ok(())
    }
}

fn is_unset(field: &Value) -> bool {
    field.as_str().is_none_or(str::is_empty)
}
