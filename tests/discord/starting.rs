//! Starting up, and what the log says and never says.

use std::time::Duration;

use serde_json::json;

use super::loopback::{APPLICATION, Discord, Fault, Input, Route, World};
use super::process::Host;
use super::rig::{ANA, Rig, SERVER};

#[test]
fn a_missing_token_ends_the_program_with_what_to_do() {
    let discord = Discord::start();
    let host = Host::new(&discord);
    let (code, output) = host.run(&[], &[("DISCORD_TOKEN", "")]);
    assert_eq!(code, Some(1));
    assert!(output.contains("DISCORD_TOKEN is not set") && output.contains("Reset Token"), "{output}");
    assert!(discord.world().requests.is_empty() && !host.database().exists());
}

#[test]
fn a_refused_token_is_tried_once_and_never_printed() {
    let discord = Discord::start();
    let host = Host::new(&discord);
    let (code, output) = host.run(&[], &[("DISCORD_TOKEN", "revoked.long.ago")]);
    assert_eq!(code, Some(1));
    assert!(output.contains("Reset Token") && !output.contains("revoked"), "{output}");
    assert_eq!(discord.world().requests.len(), 1);
}

#[test]
fn the_commands_are_registered_and_the_invite_link_printed() {
    let mut rig = Rig::new();
    let link = rig.bot.printed("https://discord.com/oauth2/authorize?");
    assert_eq!(
        link,
        format!("client_id={APPLICATION}&scope=bot+applications.commands&permissions=309237763072")
    );
    rig.bot.printed(&format!("client_id={APPLICATION}&integration_type=1&scope=applications.commands"));
    rig.bot.printed("registered /senet-admin");
    rig.finish();
    let world = rig.discord.world();
    let [command, admin] = &world.commands[..] else { panic!("{:?}", world.commands) };
    assert_eq!([&command["name"], &command["integration_types"]], [&json!("senet"), &json!([0, 1])]);
    // 32 is Manage Server.
    assert_eq!(
        [&admin["default_member_permissions"], &admin["integration_types"]],
        [&json!("32"), &json!([0])]
    );
}

#[test]
fn without_user_install_the_command_is_registered_for_servers() {
    // In the second case Discord does not say whether User Install is on, and refuses the command.
    for installs in [json!({ "0": {} }), json!(null)] {
        let discord = Discord::start();
        discord.world().application["integration_types_config"] = installs;
        let mut rig = Rig::on(discord, &[]);
        rig.bot.printed("registered /senet-admin");
        rig.finish();
        assert!(rig.bot.output().contains("User Install"));
        assert_eq!(rig.discord.world().commands[0]["integration_types"], json!([0]));
    }
}

#[test]
fn only_a_changed_command_is_registered_and_others_are_left_alone() {
    let discord = Discord::start();
    let launch = json!({ "name": "launch", "type": 4 });
    discord.world().commands = vec![launch.clone()];
    let mut rig = Rig::on(discord, &[]);
    rig.bot.printed("registered /senet-admin");
    rig.kill_and_restart();
    // Each start asks once for each of the two commands.
    rig.discord.wait_until("the comparison", |world| world.count(Route::Commands) >= 4);
    rig.begin();
    assert_eq!(rig.discord.world().count(Route::Register), 2);

    rig.discord.world().commands[2]["options"][0]["description_localizations"]["ru"] = json!("older");
    rig.kill_and_restart();
    rig.bot.printed("registered /senet-admin");
    rig.finish();
    let world = rig.discord.world();
    assert_eq!((world.count(Route::Register), world.commands.len(), &world.commands[0]), (3, 3, &launch));
}

#[test]
fn a_start_waits_for_the_network_and_says_so() {
    let discord = Discord::start();
    discord.world().faults.plan(Route::Application, Fault::Cut, 1000);
    discord.world().faults.plan(Route::Gateway, Fault::Refuse { status: 503, code: 0 }, 1000);
    let host = Host::new(&discord);
    let mut waiting = host.spawn(&[], &[]);
    waiting.printed("cannot reach Discord");
    waiting.terminate();
    assert_eq!(waiting.wait().code(), Some(0));

    let bot = host.spawn(&[], &[]);
    bot.printed("trying again in 500ms");
    discord.world().faults.release();
    bot.printed("connected to Discord");
    bot.printed("registered /senet-admin");
}

#[test]
fn games_are_played_while_registration_is_held_up() {
    let discord = Discord::start();
    discord.world().faults.plan(Route::Register, Fault::RateLimit(Duration::from_millis(500)), 1000);
    let mut rig = Rig::on(discord, &[]);
    rig.bot.printed("cannot register /senet");
    rig.play(&rig.begin());
    rig.discord.world().faults.release();
    rig.bot.printed("registered /senet-admin");
    rig.finish();
}

#[test]
fn a_refused_command_is_logged_with_the_field_at_fault_and_the_bot_goes_on() {
    let (discord, field) = (Discord::start(), "options.10.options.1.description_localizations.ru");
    discord.world().faults.plan(Route::Register, Fault::Invalid(field), 1);
    let mut rig = Rig::on(discord, &[]);
    assert!(
        rig.bot
            .printed("cannot register /senet")
            .ends_with(&format!("{}: Not like that.", field.replace('.', "/")))
    );
    rig.play(&rig.begin());
    rig.bot.printed("registered /senet-admin");
    rig.finish();
    assert!(!rig.bot.output().contains("User Install"));
    assert_eq!(rig.discord.world().count(Route::Register), 2);
}

#[test]
fn a_token_refused_later_in_the_start_ends_it_too() {
    for route in [Route::Gateway, Route::Commands] {
        let discord = Discord::start();
        discord.world().faults.plan(route, Fault::Refuse { status: 401, code: 0 }, 1);
        let (code, output) = Host::new(&discord).run(&[], &[]);
        assert!(code == Some(1) && output.contains("Reset Token"), "{output}");
    }
}

#[test]
fn a_folder_named_env_counts_as_absent() {
    let discord = Discord::start();
    let host = Host::new(&discord);
    std::fs::create_dir(host.path(".env")).unwrap();
    let mut rig = Rig::at(host, discord, &[]);
    rig.bot.printed(".env is a folder");
    rig.finish();
}

#[test]
fn no_token_reaches_the_log_even_at_trace() {
    let mut rig = Rig::on(Discord::start(), &[("RUST_LOG", "trace,serenity=trace")]);
    rig.plan(Route::Callback, Fault::Cut, 1);
    rig.plan(Route::FollowUp, Fault::Cut, 4);
    let board = rig.begin();

    let help = rig.discord.world().prepare(ANA, rig.channel, &Input::command("help", &json!({})));
    let mut garbled = rig.discord.world().payload(help);
    garbled["data"] = "garbled".into();
    assert!(World::has_a_token_in(&garbled.to_string()));
    rig.discord.world().gateway.dispatch(Some(SERVER), "INTERACTION_CREATE", &garbled);
    rig.play(&board);
    rig.bot.printed("not delivered");

    rig.finish();
    let log = rig.bot.output();
    assert!(log.contains("TRACE") && log.contains("cannot read") && log.contains("not delivered"));
    assert_eq!(log.lines().find(|line| World::has_a_token_in(line)), None);
}
