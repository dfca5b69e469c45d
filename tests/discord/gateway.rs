//! Losing the gateway, and getting it back.

use std::time::Duration;

use serde_json::json;

use crate::loopback::{Discord, Input, Order, Place};
use crate::process::{Host, poll};
use crate::stage::{ANA, SERVER, Stage, WITH_METRICS, side_by_side};

fn wait_for_sessions(stage: &Stage, identified: usize) {
    stage.discord.wait_until("a new session", |world| {
        world.gateway.identified >= identified && world.gateway.is_connected()
    });
}

/// A shard that spins keeps its thread alive for ever.
fn gateway_threads(stage: &Stage) -> usize {
    let threads = std::fs::read_dir(format!("/proc/{}/task", stage.bot.id())).unwrap().flatten();
    let names = threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("comm")).ok());
    names.filter(|name| name.trim() == "gateway").count()
}

#[test]
fn a_dropped_connection_is_resumed_and_what_was_missed_is_played_once() {
    let mut stage = Stage::new();
    let mut board = stage.begin();
    for (nth, order) in (1..).zip([Order::Cut, Order::Close(4000), Order::op(7, &json!(null))]) {
        let mut world = stage.discord.world();
        world.gateway.holds_resumes = true;
        world.gateway.order(&order);
        drop(world);
        stage.discord.wait_until("the connection to end", |world| !world.gateway.is_connected());
        stage.press(&board);
        stage.discord.world().gateway.let_resume();
        board = stage.board_after(&board);
        assert_eq!(board.revision, nth, "{order:?}");
    }
    stage.finish();
    let world = stage.discord.world();
    assert_eq!((world.gateway.identified, world.gateway.resumed), (1, 3));
}

#[test]
fn a_press_replayed_too_late_to_answer_is_shown_through_the_channel() {
    let mut stage = Stage::new();
    let board = stage.begin();
    stage.discord.world().gateway.holds_resumes = true;
    stage.discord.world().gateway.order(&Order::Close(4000));
    stage.discord.wait_until("the connection to end", |world| !world.gateway.is_connected());

    let press = stage.press(&board);
    stage.discord.world().interactions.get_mut(&press).unwrap().sent -= Duration::from_secs(4);
    stage.discord.world().gateway.let_resume();
    assert_eq!(stage.board_after(&board).message.id, board.message.id);
    assert_eq!(stage.discord.outcome(press).response, None);
    stage.finish();
}

#[derive(Debug)]
enum Loss {
    InvalidSession,
    UnansweredHeartbeats,
    /// serenity never recovers from this one; the watchdog has to.
    NotAuthenticated,
}

#[test]
fn a_session_that_cannot_be_resumed_is_begun_afresh_with_no_thread_left_spinning() {
    side_by_side([Loss::InvalidSession, Loss::UnansweredHeartbeats, Loss::NotAuthenticated], |loss| {
        let mut stage = Stage::new();
        let board = stage.begin();
        let mut sessions = 2;
        if let Loss::UnansweredHeartbeats = loss {
            stage.discord.world().gateway.heartbeat = Duration::from_millis(400);
            stage.kill_and_restart();
            sessions += 1;
        }
        let mut world = stage.discord.world();
        match loss {
            Loss::InvalidSession => world.gateway.order(&Order::op(9, &json!(false))),
            Loss::UnansweredHeartbeats => world.gateway.deaf = true,
            Loss::NotAuthenticated => world.gateway.order(&Order::Close(4003)),
        }
        world.gateway.heartbeat = Duration::from_secs(41);
        drop(world);
        wait_for_sessions(&stage, sessions);
        stage.play(&board);
        poll("the old thread to end", || (gateway_threads(&stage) == 1).then_some(()));
        stage.finish();
        assert_eq!(stage.discord.world().gateway.identified, sessions);
    });
}

#[test]
fn a_bot_that_outgrows_one_shard_comes_back_with_two() {
    let mut stage = Stage::on(Discord::start(), WITH_METRICS);
    let board = stage.begin();
    stage.wait_for_health(200, "ok");
    stage.discord.world().gateway.shards = 2;
    stage.discord.world().gateway.order(&Order::Close(4011));
    stage.wait_for_health(503, "not connected to Discord");
    wait_for_sessions(&stage, 3);
    stage.wait_for_health(200, "ok");
    stage.play(&board);
    let on_the_second = stage.open_channel(Place::Server(SERVER + (1 << 22)));
    let help = stage.discord.ask(ANA, on_the_second, &Input::command("help", &json!({})));
    assert!(help.content.contains("/senet challenge"));
    poll("the old thread to end", || (gateway_threads(&stage) == 1).then_some(()));
    stage.finish();
}

#[test]
fn a_final_close_code_ends_the_program_with_its_cause() {
    for (code, cause) in [(4004, "Reset Token"), (4014, "intents")] {
        let mut stage = Stage::new();
        stage.discord.world().gateway.order(&Order::Close(code));
        assert_eq!(stage.bot.wait().code(), Some(1));
        let output = stage.bot.output();
        assert!(output.lines().any(|line| line.starts_with("error:") && line.contains(cause)), "{output}");
        assert_eq!(stage.discord.world().gateway.identified, 1);
    }
}

#[test]
fn the_last_identifies_of_the_day_are_not_spent() {
    let discord = Discord::start();
    discord.world().gateway.identified_earlier = 990;
    let host = Host::new(&discord);
    let bot = host.spawn(&[], &[]);
    bot.printed("would soon reset its token");
    assert_eq!(discord.world().gateway.identified, 0);
    discord.world().gateway.identified_earlier = 0;
    discord.wait_until("the next day", |world| world.gateway.is_connected());
}
