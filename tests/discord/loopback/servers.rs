//! The `GUILD_CREATE` event of a middling server: about 25 kB of JSON.

use serde_json::{Value, json};

use super::Id;
use super::payloads::{self, SOME_TIME};

const CHANNELS: u64 = 30;
const ROLES: u64 = 20;
const EMOJIS: u64 = 30;

pub fn guild_create(server: Id) -> Value {
    let id = |nth: u64| (server + nth).to_string();
    let overwrite = |nth| json!({ "id": id(nth), "type": 0, "allow": "1024", "deny": "2048" });
    let channel = |nth| {
        json!({
            "id": id(100 + nth), "type": 0, "name": format!("channel-{nth}"), "position": nth, "flags": 0,
            "parent_id": id(100), "topic": "What this channel is for, in about as many words as most have.",
            "last_message_id": id(nth), "rate_limit_per_user": 0, "nsfw": false,
            "permission_overwrites": [overwrite(0), overwrite(1), overwrite(2)],
        })
    };
    let role = |nth| {
        json!({
            "id": id(nth), "name": format!("Role {nth}"), "color": 0, "colors": { "primary_color": 0 },
            "position": nth, "permissions": "2248473465835073", "hoist": false, "managed": false,
            "mentionable": false, "flags": 0, "icon": null, "unicode_emoji": null, "tags": {},
        })
    };
    let emoji = |nth| {
        json!({
            "id": id(200 + nth), "name": format!("emoji_{nth}"), "roles": [], "require_colons": true,
            "managed": false, "animated": false, "available": true,
        })
    };
    let mut member = payloads::member();
    member["user"] = payloads::user(payloads::BOT);
    json!({
        "id": id(0), "name": "A server", "icon": null, "owner_id": "1", "joined_at": SOME_TIME, "large": true,
        "unavailable": false, "member_count": 500, "preferred_locale": "en-US", "features": ["COMMUNITY"],
        "afk_channel_id": null, "afk_timeout": 300, "system_channel_id": id(101), "system_channel_flags": 0,
        "verification_level": 1, "default_message_notifications": 1, "explicit_content_filter": 2,
        "mfa_level": 0, "nsfw_level": 0, "premium_tier": 0, "premium_progress_bar_enabled": false,
        "channels": (0..CHANNELS).map(channel).collect::<Value>(),
        "roles": (0..ROLES).map(role).collect::<Value>(),
        "emojis": (0..EMOJIS).map(emoji).collect::<Value>(),
        "members": [member], "stickers": [], "threads": [], "voice_states": [], "presences": [],
        "stage_instances": [], "guild_scheduled_events": [], "soundboard_sounds": [],
    })
}
