//! How the real binary learns that a server has removed the bot, or invited it back.

use senet::game::HOUR;
use serde_json::json;

use super::loopback::{Discord, servers};
use super::process::poll;
use super::rig::{Rig, SERVER};
use super::time::{ending, pass, under_way};

fn in_the_server() -> Rig {
    let discord = Discord::start();
    discord.world().gateway.set_servers([SERVER]);
    Rig::on(discord, &[])
}

#[track_caller]
fn wait_until_away(rig: &Rig, is_away: bool) {
    let read = "SELECT away_for IS NOT NULL FROM memberships ORDER BY server";
    poll("the bot to take note", || (rig.database().rows::<(bool,)>(read) == [(is_away,)]).then_some(()));
}

fn pass_two_days(rig: &mut Rig) {
    for _ in 0..4 {
        pass(rig, 12 * HOUR);
    }
}

#[test]
fn a_removal_stops_the_clocks_an_invitation_starts_them_and_an_outage_does_neither() {
    let mut rig = in_the_server();
    under_way(&rig, "1d");
    let tell = |rig: &Rig, name, data| rig.discord.world().gateway.dispatch(Some(SERVER), name, &data);
    let (removed, outage) =
        (json!({ "id": SERVER.to_string() }), json!({ "id": SERVER.to_string(), "unavailable": true }));
    // The second is one that serenity cannot parse.
    for invited in [servers::guild_create(SERVER), json!({ "id": SERVER.to_string(), "name": 7 })] {
        tell(&rig, "GUILD_DELETE", removed.clone());
        wait_until_away(&rig, true);
        pass_two_days(&mut rig);
        tell(&rig, "GUILD_CREATE", invited);
        wait_until_away(&rig, false);
    }
    assert_eq!(ending(&rig), None);
    tell(&rig, "GUILD_DELETE", outage);
    pass_two_days(&mut rig);
    assert_eq!(ending(&rig).as_deref(), Some("timeout"));
    rig.finish();
}

#[test]
fn a_removal_while_the_bot_is_down_is_seen_at_the_next_login() {
    let mut rig = in_the_server();
    under_way(&rig, "1d");
    rig.discord.world().gateway.set_servers([]);
    rig.discord.world().gateway.garbles_ready = true;
    rig.kill_for(HOUR);
    wait_until_away(&rig, true);
    pass_two_days(&mut rig);
    assert_eq!(ending(&rig), None);
    rig.finish();
}
