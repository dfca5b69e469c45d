//! Interactions in shapes that Discord has sent, or may.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::board::{Board, says};
use crate::loopback::{Channel, Discord, Id, Input, Message, Place, User, World};
use crate::stage::{ANA, BEN, Stage, WITH_METRICS, mover};

type Reshape = fn(&mut Value);

/// Sends the interaction with its JSON changed. JSON that serde cannot make goes in as `"RAW…"`.
fn send(stage: &Stage, user: User, channel: Channel, input: &Input, reshape: Reshape) -> Id {
    let mut world = stage.discord.world();
    let id = world.prepare(user, channel, input);
    let mut payload = world.payload(id);
    reshape(&mut payload);
    let json = payload
        .to_string()
        .replace(r#""RAW half an emoji""#, r#""\ud83d""#)
        .replace(r#""RAW huge""#, "1e999");
    world.gateway.dispatch(channel.server(), "INTERACTION_CREATE", &json);
    id
}

fn answer(stage: &Stage, id: Id) -> Arc<Message> {
    Arc::clone(&stage.discord.outcome(id).shown[0])
}

fn remove(payload: &mut Value, fields: &[&str]) {
    payload.as_object_mut().unwrap().retain(|field, _| !fields.contains(&field.as_str()));
}

fn ids_as_numbers(part: &mut Value) {
    for (field, value) in part.as_object_mut().into_iter().flatten() {
        match value.as_str().and_then(|text| text.parse::<u64>().ok()) {
            Some(number) if field.ends_with("id") || field.ends_with("permissions") => *value = number.into(),
            _ => ids_as_numbers(value),
        }
    }
}

const HARMLESS: [Reshape; 10] = [
    |it| it["member"]["user"]["avatar_decoration_data"] = json!({ "asset": "v2_new", "sku_id": null }),
    |it| it["member"]["user"]["collectibles"] = json!({ "nameplate": { "sku_id": null, "palette": 7 } }),
    |it| remove(it, &["entitlements", "attachment_size_limit", "context", "authorizing_integration_owners"]),
    |it| remove(it, &["channel", "app_permissions", "locale", "guild_locale", "version"]),
    |it| remove(it, &["channel_id"]),
    |it| remove(&mut it["member"], &["deaf", "mute", "flags", "joined_at", "roles", "permissions"]),
    |it| it["message"] = json!({ "id": it["message"]["id"], "components": [{ "type": 99 }], "flags": null }),
    |it| (it["context"], it["app_permissions"]) = (json!(9), json!(((1_u128 << 70) + 8).to_string())),
    |it| (it["member"]["nick"], it["later"]) = (json!("RAW half an emoji"), json!(["RAW huge"])),
    ids_as_numbers,
];

#[test]
fn a_press_is_played_whatever_is_odd_about_the_fields_that_do_not_matter() {
    let mut stage = Stage::new();
    let mut board = stage.begin();
    for (nth, reshape) in HARMLESS.into_iter().enumerate() {
        let id = send(&stage, mover(&board), stage.channel, &board.play(), reshape);
        let next = Board::read(&answer(&stage, id)).unwrap_or_else(|| panic!("shape {nth}"));
        assert_eq!((next.revision, next.message.id), (board.revision + 1, board.message.id), "shape {nth}");
        assert!(next.position().is_some(), "shape {nth}");
        board = next;
    }
    stage.finish();
}

#[test]
fn a_command_is_understood_in_those_shapes_too() {
    let mut stage = Stage::new();
    for (nth, reshape) in HARMLESS.into_iter().enumerate() {
        let id = send(&stage, ANA, stage.channel, &Input::challenge(BEN, &json!({ "pieces": 3 })), reshape);
        let challenge = answer(&stage, id).content.clone();
        assert!(challenge.contains("3 pieces") && challenge.contains("<@102>"), "shape {nth}: {challenge}");
        // Too many challenges at once would have to wait.
        stage.skip(120);
        stage.settle();
    }
    let dm = stage.open_channel(Place::DmWithTheBot);
    let old: Reshape =
        |it| remove(it, &["channel", "context", "authorizing_integration_owners", "app_permissions"]);
    assert!(
        answer(&stage, send(&stage, ANA, dm, &Input::command("play", &json!({})), old))
            .button("accept")
            .is_some()
    );
    stage.finish();
}

#[test]
fn what_cannot_be_read_is_apologised_for_counted_and_logged_without_names() {
    let mut stage = Stage::on(Discord::start(), WITH_METRICS);
    let help = Input::command("help", &json!({}));
    let unreadable: [(Reshape, &str); 4] = [
        (|it| remove(it, &["member"]), "user"),
        (|it| it["member"]["user"]["id"] = json!("0"), "user"),
        (|it| it["type"] = json!(5), "type"),
        (|it| remove(it, &["channel", "channel_id"]), "channel_id"),
    ];
    let named = User { id: 987_654_321, name: "wilhelmina" };
    for (reshape, field) in unreadable {
        let apology = answer(&stage, send(&stage, named, stage.channel, &help, reshape));
        assert!(says(&apology, "not-understood") && apology.only_for == Some(named.id));
        stage.bot.printed(&format!("cannot read an interaction: its `{field}`"));
    }
    send(&stage, named, stage.channel, &help, |it| remove(it, &["token"]));
    stage.bot.printed("its `token`");
    stage.discord.world().gateway.dispatch(None, "INTERACTION_CREATE", &"{ wilhelmina");
    stage.bot.printed("cannot read a frame");
    assert!(stage.fetch("/metrics").1.contains("senet_unreadable_total 6"));
    stage.finish();
    let log = stage.bot.output();
    assert!(!log.contains("wilhelmina") && !log.contains("987654321") && !World::has_a_token_in(&log));
}

#[test]
fn a_server_install_is_recognised_in_a_dm_that_names_no_context() {
    let mut stage = Stage::new();
    // serenity turns this server id of zero into null.
    let parsed: Reshape = |it| {
        it["authorizing_integration_owners"] = json!({ "0": "0", "1": "101" });
        remove(it, &["context"]);
    };
    let dm = stage.open_channel(Place::DmWithTheBot);
    answer(&stage, send(&stage, ANA, dm, &Input::command("play", &json!({})), parsed));
    assert_eq!(stage.database().rows::<(bool,)>("SELECT has_bot FROM challenges"), [(true,)]);
    stage.finish();
}

#[test]
fn another_command_of_the_application_is_not_taken_for_ours() {
    let mut stage = Stage::new();
    let play = Input::command("play", &json!({}));
    let id = send(&stage, ANA, stage.channel, &play, |it| it["data"]["name"] = json!("music"));
    assert!(says(&answer(&stage, id), "unknown-command"));
    stage.finish();
}
