//! Refusals that are easy to misread, and what `/healthz` makes of them.

use serde_json::json;

use super::board::says;
use super::loopback::{Discord, Fault, Input, Place, Route};
use super::rig::{ANA, Rig, SERVER, WITH_METRICS, move_command, mover, side_by_side};

#[test]
fn where_uploads_are_limited_the_answer_comes_as_text() {
    let mut rig = Rig::new();
    rig.discord.world().limits_uploads = true;
    let answer = rig.ask(ANA, &Input::command("medals", &json!({})));
    assert!(answer.file.is_none() && answer.content.contains("0 of 33 medals"), "{answer:?}");
    assert!(rig.play(&rig.begin()).message.content.contains("```"));
    rig.finish();
}

#[test]
fn neither_cloudflare_nor_a_deleted_post_closes_a_games_channel() {
    let faults = [
        Fault::WebPage(403),
        Fault::Refuse { status: 403, code: 40333 },
        Fault::Refuse { status: 404, code: 10008 },
    ];
    side_by_side(faults, |fault| {
        let mut rig = Rig::new();
        let board = rig.begin();
        rig.plan(Route::Post, fault, 1);
        rig.skip(120);
        rig.discord.wait_until("the ping", |world| {
            world.faults.injected == 1
                && world.messages(rig.channel).any(|it| it.id > board.message.id && !it.pinged.is_empty())
        });
        rig.finish();
        assert_eq!(rig.database().rows::<(bool,)>("SELECT can_post FROM games"), [(true,)]);
    });
}

#[test]
fn a_press_is_answered_though_cloudflare_refuses_the_first_try() {
    let mut rig = Rig::new();
    let board = rig.begin();
    rig.plan(Route::Callback, Fault::WebPage(403), 1);
    assert!(rig.ask(mover(&board), &board.play()).file.is_some());
    rig.finish();
}

#[test]
fn a_game_in_a_private_thread_has_no_clock_and_its_challenge_says_why() {
    let mut rig = Rig::new();
    rig.channel = rig.open_channel(Place::PrivateThread { server: SERVER });
    assert!(rig.challenge(&json!({})).content.contains("I cannot post in this thread"));
    let board = rig.begin();
    assert!(!board.message.content.contains("<t:") && !says(&board.message, "no-picture"));
    rig.finish();
}

#[test]
fn a_ban_of_the_address_fails_the_health_check() {
    side_by_side([Fault::WebPage(429), Fault::Refuse { status: 429, code: 0 }], |fault| {
        let rig = Rig::on(Discord::start(), WITH_METRICS);
        let board = rig.begin();
        rig.plan(Route::Edit, fault, 1);
        rig.discord.ask(mover(&board), rig.open_channel(Place::Server(SERVER + 1)), &move_command(&board));
        rig.wait_for_health(503, "Discord has banned this address");
    });
}

#[test]
fn answers_that_keep_failing_fail_the_health_check_until_one_arrives() {
    let (mut rig, help) = (Rig::on(Discord::start(), WITH_METRICS), Input::command("help", &json!({})));
    rig.plan(Route::Callback, Fault::Refuse { status: 400, code: 50035 }, 3);
    for _ in 0..3 {
        rig.discord.send(ANA, rig.channel, &help);
    }
    rig.wait_for_health(503, "Discord is not taking the bot's answers");
    rig.ask(ANA, &help);
    rig.wait_for_health(200, "ok");
    rig.finish();
}

#[test]
fn a_command_that_discord_will_not_register_fails_the_health_check() {
    let discord = Discord::start();
    discord.world().faults.plan(Route::Register, Fault::Invalid("name"), 1);
    let mut rig = Rig::on(discord, WITH_METRICS);
    rig.wait_for_health(503, "/senet is not registered");
    rig.finish();
}
