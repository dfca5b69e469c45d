//! Starting up, and what the log says and never says.

use serde_json::json;

use crate::loopback::{APPLICATION, Discord, Fault, Input, Route, World};
use crate::process::Host;
use crate::stage::{ANA, SERVER, Stage};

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
fn the_command_is_registered_and_the_invite_link_printed() {
    let mut stage = Stage::new();
    let link = stage.bot.printed("https://discord.com/oauth2/authorize?");
    assert_eq!(
        link,
        format!("client_id={APPLICATION}&scope=bot+applications.commands&permissions=274878024704")
    );
    stage.finish();
    let world = stage.discord.world();
    let [command] = &world.commands[..] else { panic!("{:?}", world.commands) };
    assert_eq!([&command["name"], &command["integration_types"]], [&json!("senet"), &json!([0, 1])]);
}

#[test]
fn without_user_install_the_command_is_registered_for_servers() {
    let discord = Discord::start();
    discord.world().user_install = false;
    let mut stage = Stage::on(discord, &[]);
    stage.finish();
    assert!(stage.bot.output().contains("turn on User Install"));
    assert_eq!(stage.discord.world().commands[0]["name"], "senet");
}

#[test]
fn no_token_reaches_the_log_even_at_trace() {
    let mut stage = Stage::on(Discord::start(), &[("RUST_LOG", "trace")]);
    stage.plan(Route::Callback, Fault::Cut, 1);
    stage.plan(Route::FollowUp, Fault::Cut, 4);
    let board = stage.begin();

    // serenity logs the whole of an event that it cannot parse.
    let help = stage.discord.send(ANA, stage.channel, &Input::command("help", &json!({})));
    let mut garbled = stage.discord.world().payload(help);
    garbled["data"] = "garbled".into();
    assert!(World::has_a_token_in(&garbled.to_string()));
    stage.discord.world().gateway.dispatch(Some(SERVER), "INTERACTION_CREATE", &garbled);
    stage.play(&board);

    stage.finish();
    let log = stage.bot.output();
    assert!(log.contains("TRACE") && log.contains("garbled") && log.contains("not delivered"));
    assert_eq!(log.lines().find(|line| World::has_a_token_in(line)), None);
}
