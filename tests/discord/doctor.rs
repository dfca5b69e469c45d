//! `senet doctor`.

use serde_json::json;

use super::loopback::{Discord, Fault, Route};
use super::process::Host;

/// Checks that `doctor` reports exactly one failure, which is about `subject` and names `remedy`.
#[track_caller]
fn assert_fails(host: &Host, settings: &[(&str, &str)], subject: &str, remedy: &str) {
    let (code, output) = host.run(&["doctor"], settings);
    let failures: Vec<_> = output.lines().filter_map(|line| line.strip_prefix("FAIL  ")).collect();
    assert_eq!((code, failures.len()), (Some(1), 1), "{output}");
    assert!(failures[0].starts_with(subject) && failures[0].contains(remedy), "{output}");
}

/// A host whose bot has run once.
fn registered(discord: &Discord) -> Host {
    let host = Host::new(discord);
    host.start_bot(discord, &[]).printed("registered /senet-admin");
    host
}

#[test]
fn it_says_how_to_mend_each_failure() {
    let discord = Discord::start();
    let new = Host::new(&discord);
    assert_fails(&new, &[], "commands", "Run `senet`");
    assert!(!new.database().exists());

    let host = registered(&discord);
    assert_fails(&host, &[("DISCORD_TOKEN", "revoked.long.ago")], "token", "Reset Token");
    assert_fails(&host, &[("PRIVACY_POLICY_URL", "privacy.html")], "settings", "web address");
    discord.world().faults.plan(Route::Application, Fault::Refuse { status: 403, code: 0 }, 1);
    assert_fails(&host, &[], "token", "Check the network");
    std::fs::write(host.path("notes.txt"), "This is no database. ".repeat(100)).unwrap();
    assert_fails(&host, &[("DATABASE_URL", "notes.txt")], "database", "notes.txt");
    assert_fails(
        &host,
        &[("DATABASE_URL", "notes.txt/senet.db")],
        "database",
        "mend the permissions or DATABASE_URL",
    );
    discord.world().gateway.identified_earlier = 990;
    assert_fails(&host, &[], "gateway", "would soon reset its token");
    discord.world().gateway.identified_earlier = 0;
    // An address that speaks HTTP, but has no websocket.
    let gateway = std::mem::replace(&mut discord.world().gateway.url, discord.url.replace("http", "ws"));
    assert_fails(&host, &[], "gateway", "websockets can get out");
    discord.world().gateway.url = gateway;
    discord.world().commands[0]["options"][0]["name"] = json!("older");
    assert_fails(&host, &[], "commands", "Run `senet`");
}

#[test]
fn it_finds_what_is_wrong_in_the_developer_portal() {
    let discord = Discord::start();
    let (host, sound) = (registered(&discord), discord.world().application.clone());
    let set = |field: &str, value| {
        let application = &mut discord.world().application;
        *application = sound.clone();
        *application.pointer_mut(field).unwrap() = value;
    };
    let faults = [
        ("/interactions_endpoint_url", json!("https://example.invalid"), "Clear it"),
        ("/bot_require_code_grant", json!(true), "Code Grant"),
        ("/integration_types_config/0", json!(null), "Guild Install is off"),
        (
            "/integration_types_config/0/oauth2_install_params/scopes",
            json!(["applications.commands"]),
            "scope `bot`",
        ),
    ];
    for (field, value, remedy) in faults {
        set(field, value);
        assert_fails(&host, &[], "portal", remedy);
    }
    let advice = [
        ("/bot_public", json!(false), "Public Bot is off"),
        ("/privacy_policy_url", json!(null), "Privacy Policy URL"),
        (
            "/integration_types_config/0/oauth2_install_params/permissions",
            json!("309237730304"),
            "ask for Attach Files.",
        ),
    ];
    for (field, value, words) in advice {
        set(field, value);
        let (code, output) = host.run(&["doctor"], &[]);
        let notes: Vec<_> = output.lines().filter(|line| line.starts_with("note")).collect();
        assert!(code == Some(0) && notes.len() == 1 && notes[0].contains(words), "{output}");
    }
}

#[test]
fn it_opens_the_gateway_without_a_login_and_explains_the_links() {
    let discord = Discord::start();
    let (code, output) = registered(&discord).run(&["doctor"], &[]);
    assert_eq!(code, Some(0));
    for words in ["logins left today: 999", "Attach Files: for pictures", "integration_type=1"] {
        assert!(output.contains(words), "{output}");
    }
    assert_eq!(discord.world().gateway.identified, 1);
}
