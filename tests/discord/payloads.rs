//! Interactions in shapes that Discord has sent, or may.

use std::sync::Arc;

use serde_json::{Value, json};

use super::board::{Board, says};
use super::loopback::{Channel, Discord, Id, Input, Message, Place, User, World};
use super::rig::{ANA, BEN, Rig, WITH_METRICS, mover};

type Reshape = fn(&mut Value);

/// Sends the interaction with its JSON changed. The `"RAW …"` strings stand for JSON that serde cannot write.
fn send(rig: &Rig, user: User, channel: Channel, input: &Input, reshape: Reshape) -> Id {
    let mut world = rig.discord.world();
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

fn answer(rig: &Rig, id: Id) -> Arc<Message> {
    Arc::clone(&rig.discord.outcome(id).shown[0])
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
    let mut rig = Rig::new();
    let mut board = rig.begin();
    for (nth, reshape) in HARMLESS.into_iter().enumerate() {
        let id = send(&rig, mover(&board), rig.channel, &board.play(), reshape);
        let next = Board::read(&answer(&rig, id)).unwrap_or_else(|| panic!("shape {nth}"));
        assert_eq!((next.revision, next.message.id), (board.revision + 1, board.message.id), "shape {nth}");
        assert!(next.position().is_some(), "shape {nth}");
        board = next;
    }
    rig.finish();
}

#[test]
fn a_command_is_understood_in_those_shapes_too() {
    let mut rig = Rig::new();
    for (nth, reshape) in HARMLESS.into_iter().enumerate() {
        let id = send(&rig, ANA, rig.channel, &Input::challenge(BEN, &json!({ "pieces": 3 })), reshape);
        let challenge = answer(&rig, id).content.clone();
        assert!(challenge.contains("3 pieces") && challenge.contains("<@102>"), "shape {nth}: {challenge}");
        // Too many challenges at once would have to wait.
        rig.skip(120);
        rig.settle();
    }
    let dm = rig.open_channel(Place::DmWithTheBot);
    let old: Reshape =
        |it| remove(it, &["channel", "context", "authorizing_integration_owners", "app_permissions"]);
    assert!(
        answer(&rig, send(&rig, ANA, dm, &Input::command("play", &json!({})), old))
            .button("accept")
            .is_some()
    );
    rig.finish();
}

#[test]
fn what_cannot_be_read_is_apologised_for_counted_and_logged_without_names() {
    let mut rig = Rig::on(Discord::start(), WITH_METRICS);
    let help = Input::command("help", &json!({}));
    let unreadable: [(Reshape, &str); 4] = [
        (|it| remove(it, &["member"]), "user"),
        (|it| it["member"]["user"]["id"] = json!("0"), "user"),
        (|it| it["type"] = json!(5), "type"),
        (|it| remove(it, &["channel", "channel_id"]), "channel_id"),
    ];
    let named = User { id: 987_654_321, name: "wilhelmina" };
    for (reshape, field) in unreadable {
        let apology = answer(&rig, send(&rig, named, rig.channel, &help, reshape));
        assert!(says(&apology, "not-understood") && apology.only_for == Some(named.id));
        rig.bot.printed(&format!("cannot read an interaction: its `{field}`"));
    }
    send(&rig, named, rig.channel, &help, |it| remove(it, &["token"]));
    rig.bot.printed("its `token`");
    rig.discord.world().gateway.dispatch(None, "INTERACTION_CREATE", &"{ wilhelmina");
    rig.bot.printed("cannot read a frame");
    assert!(rig.fetch("/metrics").1.contains("senet_unreadable_total 6"));
    rig.finish();
    let log = rig.bot.output();
    assert!(!log.contains("wilhelmina") && !log.contains("987654321") && !World::has_a_token_in(&log));
}

#[test]
fn a_server_install_is_recognised_in_a_dm_that_names_no_context() {
    let mut rig = Rig::new();
    // serenity turns this server id of zero into null.
    let parsed: Reshape = |it| {
        it["authorizing_integration_owners"] = json!({ "0": "0", "1": "101" });
        remove(it, &["context"]);
    };
    let dm = rig.open_channel(Place::DmWithTheBot);
    answer(&rig, send(&rig, ANA, dm, &Input::command("play", &json!({})), parsed));
    assert_eq!(rig.database().rows::<(bool,)>("SELECT has_bot FROM challenges"), [(true,)]);
    rig.finish();
}

#[test]
fn another_command_of_the_application_is_not_taken_for_ours() {
    let mut rig = Rig::new();
    let play = Input::command("play", &json!({}));
    let id = send(&rig, ANA, rig.channel, &play, |it| it["data"]["name"] = json!("music"));
    assert!(says(&answer(&rig, id), "unknown-command"));
    rig.finish();
}
