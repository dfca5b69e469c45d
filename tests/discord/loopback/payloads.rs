//! The JSON that Discord sends.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{APPLICATION, Access, Channel, Id, Interaction, MANAGER, Message, Place, User};

/// The part of every interaction's token that is not its id.
pub const TOKEN_SECRET: &str = "aW50ZXJhY3Rpb246c2VjcmV0IHRoYXQgbm8gbG9nIG1heSBob2xk";
pub const EPHEMERAL: u64 = 1 << 6;
pub const BOT: User = User { id: APPLICATION, name: "Senet" };
pub const SOME_TIME: &str = "2025-01-01T00:00:00.000000+00:00";
const INVITED_WITH: u64 = 309_237_763_072;
const WITHOUT_A_BOT: u64 = 562_949_953_863_680;
const MANAGE_SERVER: u64 = 1 << 5;
const ATTACH_FILES: u64 = 1 << 15;

/// What a person does.
#[derive(Clone, Debug)]
pub enum Input {
    Command {
        root: &'static str,
        name: &'static str,
        options: Vec<Value>,
        naming: Option<User>,
    },
    /// Asking for suggestions, with nothing typed yet.
    Typing {
        name: &'static str,
        option: &'static str,
    },
    Press {
        message: Arc<Message>,
        custom_id: String,
        /// What was picked, if this is a menu.
        picked: Option<&'static str>,
    },
}

impl Input {
    /// `/senet name`, with an object of options.
    pub fn command(name: &'static str, options: &Value) -> Self {
        let option = |(name, value): (&String, &Value)| {
            let kind = match value {
                Value::Number(_) => 4,
                Value::Bool(_) => 5,
                _ => 3,
            };
            json!({ "name": name, "type": kind, "value": value })
        };
        Self::Command {
            root: "senet",
            name,
            options: options.as_object().into_iter().flatten().map(option).collect(),
            naming: None,
        }
    }

    /// `/senet-admin name`.
    pub fn admin(name: &'static str, options: &Value) -> Self {
        let mut command = Self::command(name, options);
        if let Self::Command { root, .. } = &mut command {
            *root = "senet-admin";
        }
        command
    }

    pub fn challenge(opponent: User, options: &Value) -> Self {
        let mut command = Self::command("challenge", options);
        if let Self::Command { options, naming, .. } = &mut command {
            options.push(json!({ "name": "opponent", "type": 6, "value": opponent.id.to_string() }));
            *naming = Some(opponent);
        }
        command
    }
}

pub fn token(interaction: Id) -> String {
    format!("{TOKEN_SECRET}{interaction}")
}

pub fn interaction(id: Id, interaction: &Interaction, access: Access) -> Value {
    let Interaction { user: from, channel, input, .. } = interaction;
    let permissions = match access {
        Access::NoFiles => INVITED_WITH & !ATTACH_FILES,
        Access::Hidden => ATTACH_FILES,
        Access::NoBot => WITHOUT_A_BOT,
        _ => INVITED_WITH,
    };
    let (context, owners) = match channel.place {
        Place::Server(server) | Place::Thread { server, .. } | Place::PrivateThread { server } => {
            (0, json!({ "0": server.to_string() }))
        }
        Place::DmWithTheBot => (1, json!({ "0": "0" })),
        Place::DmOf(installer) => (2, json!({ "1": installer.id.to_string() })),
    };
    let (kind, data) = data(input, *channel);
    let mut payload = json!({
        "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind, "data": data,
        "token": token(id), "version": 1, "locale": "en-US", "entitlements": [], "context": context,
        "channel_id": channel.id.to_string(), "channel": partial_channel(*channel),
        "app_permissions": permissions.to_string(), "attachment_size_limit": super::limits::FILE,
        "authorizing_integration_owners": owners,
    });
    if let Some(server) = channel.server() {
        payload["guild_id"] = server.to_string().into();
        payload["guild_locale"] = "en-US".into();
        payload["member"] = member();
        payload["member"]["user"] = user(*from);
        if *from == MANAGER {
            payload["member"]["permissions"] = (INVITED_WITH | MANAGE_SERVER).to_string().into();
        }
    } else {
        payload["user"] = user(*from);
    }
    if let Input::Press { message: pressed, .. } = input {
        payload["message"] = message(pressed);
    }
    payload
}

/// The interaction's type and data.
fn data(input: &Input, channel: Channel) -> (u8, Value) {
    let command = |name, options| json!({ "id": "1", "name": "senet", "type": 1, "options": [{ "name": name, "type": 1, "options": options }] });
    match input {
        Input::Command { root, name, options, naming } => {
            let mut data = command(name, json!(options));
            data["name"] = json!(root);
            if let Some(named) = naming {
                data["resolved"]["users"][named.id.to_string()] = user(*named);
                if channel.server().is_some() {
                    data["resolved"]["members"][named.id.to_string()] = member();
                }
            }
            (2, data)
        }
        Input::Press { custom_id, picked: None, .. } => {
            (3, json!({ "custom_id": custom_id, "component_type": 2 }))
        }
        Input::Press { custom_id, picked: Some(value), .. } => {
            (3, json!({ "custom_id": custom_id, "component_type": 3, "values": [value] }))
        }
        Input::Typing { name, option } => {
            (4, command(name, json!([{ "name": option, "type": 4, "value": "", "focused": true }])))
        }
    }
}

pub fn message(message: &Message) -> Value {
    let button = |button: &super::Button| json!({ "type": 2, "style": 2, "label": button.label, "custom_id": button.custom_id });
    let row = |row: &[_]| json!({ "type": 1, "components": row.iter().map(button).collect::<Vec<_>>() });
    let attachments = message.file.iter().map(|file| {
        let url = format!("https://cdn.invalid/attachments/{}/{}", message.id, file.name);
        json!({ "id": "1", "filename": file.name, "description": file.alt, "size": file.size, "url": url, "proxy_url": url })
    });
    json!({
        "id": message.id.to_string(), "channel_id": message.channel.to_string(), "author": user(BOT), "type": 0,
        "content": message.content, "timestamp": SOME_TIME, "tts": false, "pinned": false,
        "flags": message.only_for.map_or(0, |_| EPHEMERAL), "mention_everyone": false, "mentions": [],
        "mention_roles": [], "embeds": [], "attachments": attachments.collect::<Vec<_>>(),
        "components": message.buttons.chunks(5).map(row).collect::<Vec<_>>(),
    })
}

/// An application whose settings in the developer portal are all as they should be.
pub fn application() -> Value {
    let link = json!({ "scopes": ["applications.commands", "bot"], "permissions": INVITED_WITH.to_string() });
    json!({
        "id": APPLICATION.to_string(), "name": "Senet", "bot_public": true, "bot_require_code_grant": false,
        "description": "The host's own", "icon": "1234", "bot": { "avatar": null }, "owner": { "id": "77" },
        "interactions_endpoint_url": null, "privacy_policy_url": "https://portal.invalid/privacy",
        "integration_types_config": { "0": { "oauth2_install_params": link }, "1": {} },
    })
}

pub fn ready(session: &str, shard: &Value, url: &str, servers: &[Id]) -> Value {
    let servers: Value =
        servers.iter().map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect();
    json!({
        "v": 10, "user": user(BOT), "guilds": servers, "session_id": session, "shard": shard,
        "resume_gateway_url": url, "application": { "id": APPLICATION.to_string(), "flags": 0 },
    })
}

pub fn user(user: User) -> Value {
    json!({ "id": user.id.to_string(), "username": user.name, "discriminator": "0", "bot": user == BOT })
}

pub fn member() -> Value {
    json!({ "roles": [], "joined_at": SOME_TIME, "flags": 0, "deaf": false, "mute": false, "permissions": INVITED_WITH.to_string() })
}

fn partial_channel(channel: Channel) -> Value {
    let (kind, parent) = match channel.place {
        Place::Server(_) => (0, None),
        Place::PrivateThread { .. } => (12, Some("1".into())),
        Place::Thread { parent, .. } => (11, Some(parent.to_string())),
        Place::DmWithTheBot | Place::DmOf(_) => (1, None),
    };
    json!({ "id": channel.id.to_string(), "type": kind, "parent_id": parent })
}
