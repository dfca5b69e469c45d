//! The real binary's welcome to a server that invites it, and Set up.

use serde_json::json;

use super::loopback::{Input, MANAGER, servers};
use super::rig::{Rig, SERVER};

#[test]
fn an_invitation_gets_one_welcome_whose_set_up_posts_the_panel_and_a_league() {
    let mut rig = Rig::new();
    rig.skip(60);
    let mut invited = servers::guild_create(SERVER);
    invited["joined_at"] = jiff::Timestamp::from_second(rig.now()).unwrap().to_string().into();
    invited["system_channel_id"] = rig.channel.id.to_string().into();
    invited["channels"] = json!([{
        "id": rig.channel.id.to_string(), "type": 0, "name": "general", "position": 0, "permission_overwrites": [],
    }]);
    let with_button = |rig: &Rig, verb| {
        rig.discord
            .find(verb, |world| world.messages(rig.channel).find(|it| it.button(verb).is_some()).cloned())
    };
    rig.discord.world().gateway.dispatch(Some(SERVER), "GUILD_CREATE", &invited);
    let welcome = with_button(&rig, "setup");
    rig.bot.printed("has added the bot");
    rig.bot.printed("the welcome has arrived");

    let channel = rig.ask(MANAGER, &welcome.press("setup"));
    let this_channel = channel.buttons.iter().find(|it| it.label == "This channel").unwrap();
    let press =
        Input::Press { message: channel.clone(), custom_id: this_channel.custom_id.clone(), picked: None };
    let zone = rig.ask(MANAGER, &press);
    rig.ask(MANAGER, &zone.pick("setupzone", "Asia/Tokyo"));
    with_button(&rig, "join");
    assert_eq!(rig.database().rows::<(String,)>("SELECT timezone FROM servers"), [("Asia/Tokyo".into(),)]);

    rig.kill_and_restart();
    rig.discord.world().gateway.dispatch(Some(SERVER), "GUILD_CREATE", &invited);
    rig.ask(MANAGER, &Input::command("help", &json!({})));
    rig.settle();
    rig.finish();
    assert_eq!(
        rig.discord.world().messages(rig.channel).filter(|it| it.button("setup").is_some()).count(),
        1
    );
}

#[test]
fn the_host_is_told_what_to_do_if_the_welcome_cannot_be_posted() {
    let mut rig = Rig::new();
    rig.skip(60);
    // The first server has no channel, and the second's is deleted before the welcome is posted.
    for (server, words) in [(SERVER + 1, "lets it post in no channel"), (SERVER, "may not post its welcome")]
    {
        let mut invited = servers::guild_create(server);
        invited["joined_at"] = jiff::Timestamp::from_second(rig.now()).unwrap().to_string().into();
        invited["channels"] = match server {
            SERVER => {
                json!([{ "id": "77", "type": 0, "name": "gone", "position": 0, "permission_overwrites": [] }])
            }
            _ => json!([]),
        };
        rig.discord.world().gateway.dispatch(Some(server), "GUILD_CREATE", &invited);
        assert!(rig.bot.printed(words).contains("/senet-admin setup"));
    }
    rig.finish();
}
