//! The first run at a terminal, and filling in the developer portal.

use std::fs;
use std::os::unix::fs::MetadataExt;

use serde_json::{Value, json};

use super::loopback::{BOT_TOKEN, Discord, Route};
use super::process::Host;

/// A Discord whose application has only just been made.
fn with_a_new_application() -> Discord {
    let (discord, link) =
        (Discord::start(), json!({ "scopes": ["applications.commands"], "permissions": "0" }));
    {
        let application = &mut discord.world().application;
        application["integration_types_config"] = json!({ "0": { "oauth2_install_params": link } });
        (application["description"], application["icon"]) = (json!(""), Value::Null);
    }
    discord
}

#[test]
fn the_token_and_enter_are_all_that_it_takes() {
    let discord = with_a_new_application();
    let host = Host::new(&discord);
    let mut bot = host.spawn_in_a_terminal("");
    for (mistake, words) in [(&*"ab".repeat(32), "public key"), ("revoked.long.ago", "does not accept that")]
    {
        bot.paste(mistake);
        bot.printed(words);
    }
    assert!(!host.path(".env").exists());
    bot.paste(&format!(" \"Bot {BOT_TOKEN}\" "));
    bot.printed("an icon");
    bot.type_in("\n");
    bot.printed("registered /senet-admin");
    bot.type_in("\u{3}");
    assert_eq!(bot.wait().code(), Some(0));

    let output = bot.output();
    assert!(
        !output.contains(BOT_TOKEN) && !output.contains("revoked") && output.contains("scope=bot"),
        "{output}"
    );
    assert!(output.contains(&*host.database().to_string_lossy()), "{output}");
    assert_eq!(fs::read_to_string(host.path(".env")).unwrap(), format!("DISCORD_TOKEN={BOT_TOKEN}\n"));
    assert_eq!(host.path(".env").metadata().unwrap().mode() & 0o777, 0o600);
    let held = discord.world().application.clone();
    let link = json!({ "scopes": ["applications.commands", "bot"], "permissions": "309237763072" });
    assert_eq!(held["integration_types_config"]["0"]["oauth2_install_params"], link);
    assert!(held["integration_types_config"]["1"].is_object() && held["description"] != "");
    assert!(
        held["icon"].as_str().unwrap().starts_with("data:image/png;base64,iVBOR")
            && held["bot"]["avatar"] == held["icon"]
    );

    let again = host.spawn_in_a_terminal("");
    again.printed("connected to Discord");
    assert!(!again.output().contains("Token"));
}

#[test]
fn a_placeholder_or_a_revoked_token_is_replaced_and_the_other_settings_are_kept() {
    for old in ["paste-your-token-here", "revoked.long.ago"] {
        let discord = Discord::start();
        let host = Host::new(&discord);
        let saved = format!("\u{feff}# mine\r\nDISCORD_TOKEN={old}\r\nDATABASE_URL=spiele.db");
        fs::write(host.path(".env"), saved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
            .unwrap();
        let mut bot = host.spawn_in_a_terminal("");
        bot.paste(BOT_TOKEN);
        bot.printed("connected to Discord");
        let now = format!("# mine\nDATABASE_URL=spiele.db\nDISCORD_TOKEN={BOT_TOKEN}\n");
        assert_eq!(fs::read_to_string(host.path(".env")).unwrap(), now);
        assert_eq!(discord.world().count(Route::EditApplication), 0, "this application lacks nothing");
    }
}

#[test]
fn the_portal_is_changed_only_if_the_host_agrees() {
    let discord = with_a_new_application();
    let host = Host::new(&discord);
    fs::write(host.path(".env"), format!("DISCORD_TOKEN={BOT_TOKEN}")).unwrap();
    assert!(host.run(&["doctor"], &[]).1.contains("FAIL  portal"));
    let mut doctor = host.spawn_in_a_terminal("doctor");
    doctor.printed("an icon");
    doctor.type_in("No\n");
    doctor.printed("FAIL  portal");
    assert_eq!(discord.world().count(Route::EditApplication), 0);
    assert!(host.run(&["doctor", "--fix"], &[]).1.contains("ok    portal"));
}

#[test]
fn nothing_that_the_host_has_chosen_is_overwritten() {
    let few = json!({ "0": { "oauth2_install_params": { "scopes": ["bot"], "permissions": "2048" } } });
    let choices = [
        ("integration_types_config", few),
        ("bot_public", json!(false)),
        ("custom_install_url", json!("https://host.invalid")),
    ];
    for (field, value) in choices {
        let discord = with_a_new_application();
        let mut expected = {
            let application = &mut discord.world().application;
            (application[field], application["description"], application["bot"]["avatar"]) =
                (value, json!("Mine"), json!("5678"));
            application.clone()
        };
        Host::new(&discord).run(&["doctor", "--fix"], &[]);
        let held = discord.world().application.clone();
        expected["icon"] = held["icon"].as_str().expect("an icon").into();
        assert_eq!(held, expected);
    }
}
