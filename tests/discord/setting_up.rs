//! Servers and channels that are not set up as they should be, and what players are told of that.

use serde_json::json;

use super::board::{Board, says};
use super::loopback::{APPLICATION, Access, Discord, Fault, Input, Place, Route};
use super::rig::{ANA, BEN, Rig, mover};

#[test]
fn where_only_the_commands_are_installed_the_challenge_and_the_leaderboard_give_the_link() {
    let mut rig = Rig::new();
    let link = format!("client_id={APPLICATION}&scope=bot+applications.commands&permissions=309237763072");
    let leaderboard = Input::command("leaderboard", &json!({}));
    let texts = |access| {
        rig.discord.world().access.insert(rig.channel.id, access);
        [rig.challenge(&json!({})), rig.ask(ANA, &leaderboard)]
    };
    for message in texts(Access::NoBot) {
        assert!(says(&message, "bot-not-added") && message.content.contains(&link), "{message:?}");
    }
    for message in texts(Access::Hidden) {
        assert!(says(&message, "bot-cannot-post") && !message.content.contains(&link), "{message:?}");
    }
    for message in texts(Access::Full) {
        assert!(!message.content.contains("Manage Server"), "{message:?}");
    }
    let among_friends = rig.open_channel(Place::DmOf(ANA));
    let challenge = rig.discord.ask(ANA, among_friends, &Input::challenge(BEN, &json!({})));
    assert!(!challenge.content.contains("Manage Server"));
    rig.finish();
}

#[test]
fn the_help_links_to_the_privacy_policy_of_the_settings_or_else_of_the_portal() {
    let own = "https://host.invalid/privacy";
    for (setting, link) in [(own, own), ("", "https://portal.invalid/privacy")] {
        let mut rig = Rig::on(Discord::start(), &[("PRIVACY_POLICY_URL", setting)]);
        let help = rig.ask(ANA, &Input::command("help", &json!({})));
        assert!(help.content.ends_with(&format!("[Privacy policy](<{link}>)")), "{}", help.content);
        rig.finish();
    }
}

#[test]
fn the_help_sends_problems_to_the_owner_unless_the_host_names_a_page() {
    let cases = [
        ("", json!(null), "https://discord.com/users/77"),
        ("", json!({ "owner_user_id": "78" }), "https://discord.com/users/78"),
        ("https://host.invalid/help", json!(null), "https://host.invalid/help"),
    ];
    for (setting, team, link) in cases {
        let discord = Discord::start();
        discord.world().application["team"] = team;
        let rig = Rig::on(discord, &[("SUPPORT_URL", setting)]);
        let help = rig.ask(ANA, &Input::command("help", &json!({})));
        assert!(help.content.contains(&format!("[Report a problem](<{link}>)")), "{}", help.content);
    }
}

#[test]
fn a_challenge_that_discord_forces_private_says_that_nobody_else_can_see_it() {
    let mut rig = Rig::new();
    rig.discord.world().muted.push(ANA.id);
    rig.challenge(&json!({}));
    rig.discord.wait_until("the explanation", |world| {
        world
            .history
            .iter()
            .any(|message| says(message, "challenge-private") && message.only_for == Some(ANA.id))
    });
    // Ben never saw that one, so the next is no repeat.
    rig.discord.world().muted.clear();
    assert_eq!(rig.challenge(&json!({})).pinged, [BEN.id]);
    rig.finish();
}

#[test]
fn a_board_that_discord_forces_private_does_not_take_the_place_of_the_public_one() {
    let mut rig = Rig::new();
    let board = rig.begin();
    rig.discord.world().muted.push(ANA.id);
    assert_eq!(rig.ask(ANA, &Input::command("board", &json!({}))).only_for, Some(ANA.id));
    rig.settle();
    rig.finish();
    let boards = Board::all_in(&rig.discord.world(), rig.channel);
    assert_eq!(boards.iter().map(|it| it.message.id).collect::<Vec<_>>(), [board.message.id]);
}

#[test]
fn a_board_is_moved_down_by_a_post_that_quotes_nothing_unless_posts_are_refused() {
    let mut rig = Rig::new();
    let mut board = rig.begin();
    for is_refused in [false, true] {
        // Once with its picture, and once without.
        rig.plan(Route::Post, Fault::Refuse { status: 403, code: 50013 }, 2 * usize::from(is_refused));
        let press = rig.discord.send(mover(&board), rig.channel, &board.message.press("down"));
        board =
            rig.discord.find("the new board alone", |world| match &Board::all_in(world, rig.channel)[..] {
                [only] if only.message.id > board.message.id => Some(only.clone()),
                _ => None,
            });
        rig.discord.wait_until("the acknowledgement", |world| world.interactions[&press].response == Some(6));
        assert_eq!(rig.discord.world().interactions[&press].shown.len(), usize::from(is_refused));
    }
    rig.play(&board);
    rig.finish();
}
