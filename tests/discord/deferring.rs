//! What outlasts an interaction's three seconds: the bot's work, an upload, or Discord's confirmation.

use std::time::Duration;

use serde_json::json;

use crate::board::{Board, says};
use crate::loopback::{Discord, Fault, Input, Route, User};
use crate::process::poll;
use crate::stage::{ANA, BEN, Stage, WITH_METRICS, move_command, mover, side_by_side};

/// Sends the input while nothing can be saved; gives the type of the first response.
fn deferral(stage: &Stage, user: User, input: &Input) -> u64 {
    let mut database = stage.database();
    database.execute("BEGIN IMMEDIATE");
    let id = stage.discord.send(user, stage.channel, input);
    let response = stage.discord.find("a deferral", |world| world.interactions[&id].response);
    database.execute("ROLLBACK");
    response
}

#[test]
fn a_delayed_challenge_is_still_a_new_message_that_pings() {
    let mut stage = Stage::new();
    assert_eq!(deferral(&stage, ANA, &Input::challenge(BEN, &json!({}))), 5);
    let challenge = stage.discord.find("the challenge alone", |world| {
        let messages: Vec<_> = world.messages(stage.channel).cloned().collect();
        messages.first().filter(|first| messages.len() == 1 && first.button("accept").is_some()).cloned()
    });
    assert_eq!((&challenge.pinged[..], challenge.only_for, challenge.edited), (&[BEN.id][..], None, false));
    stage.accept(BEN, &challenge);
    stage.finish();
}

#[test]
fn a_delayed_move_is_acknowledged_and_then_shown_to_everyone() {
    side_by_side([("button", 6), ("command", 5)], |(by, response)| {
        let mut stage = Stage::new();
        let board = stage.begin();
        let input = if by == "button" { board.play() } else { move_command(&board) };
        assert_eq!(deferral(&stage, mover(&board), &input), response);
        let next = stage.board_after(&board);
        stage.settle();
        stage.finish();
        // The challenge and the board: no "thinking" and no old board is left behind.
        let world = stage.discord.world();
        assert_eq!(world.messages(stage.channel).skip(1).collect::<Vec<_>>(), [&next.message]);
    });
}

#[test]
fn a_delayed_refusal_is_still_private() {
    let mut stage = Stage::new();
    let settings = stage.ask(BEN, &Input::command("settings", &json!({})));
    let turn_off = Input::Press { message: settings, custom_id: "1:set:challenges:false".into() };
    stage.ask(BEN, &turn_off);
    let renamed = User { name: "benjamin", ..BEN };
    assert_eq!(deferral(&stage, ANA, &Input::challenge(renamed, &json!({}))), 5);
    stage.finish();
    let world = stage.discord.world();
    let refusal = world.messages(stage.channel).next_back().unwrap();
    assert_eq!((refusal.only_for, refusal.thinking), (Some(ANA.id), false));
    assert!(refusal.mentions().eq([BEN.id]) && !says(refusal, "fault"), "{refusal:?}");
}

/// Ways in which a first response arrives without the bot hearing so in Discord's three seconds.
const UNCONFIRMED: [Fault; 4] = [
    Fault::ConfirmedAfter(Duration::from_millis(3300)),
    Fault::StallAfterwards,
    Fault::CutAfterwards,
    Fault::FailAfterwards,
];

#[test]
fn an_answer_that_is_confirmed_late_or_never_leaves_one_board() {
    side_by_side(UNCONFIRMED, |fault| {
        let mut stage = Stage::new();
        let board = stage.begin();
        stage.plan(Route::Callback, fault, 1);
        let posts = stage.discord.world().count(Route::Post);
        stage.discord.send(mover(&board), stage.channel, &move_command(&board));
        let next = stage.board_after(&board);
        stage.settle();
        stage.discord.wait_until("the old board to go", |world| {
            world.messages(stage.channel).all(|message| message.id != board.message.id)
        });
        stage.finish();
        let world = stage.discord.world();
        assert_eq!((Board::all_in(&world, stage.channel), world.count(Route::Post)), (vec![next], posts));
    });
}

#[test]
fn a_private_answer_counts_as_delivered_only_if_it_arrived() {
    let cases = UNCONFIRMED
        .map(|fault| (fault, true))
        .into_iter()
        .chain([(Fault::Stall, false), (Fault::Cut, false)]);
    side_by_side(cases, |(fault, arrives)| {
        let mut stage = Stage::on(Discord::start(), WITH_METRICS);
        stage.plan(Route::Callback, fault, if arrives { 1 } else { 100 });
        stage.discord.send(ANA, stage.channel, &Input::command("settings", &json!({})));
        let believed = poll("the bot's verdict", || {
            let metrics = stage.fetch("/metrics").1;
            let failed = metrics.contains("senet_undelivered_total");
            (failed || metrics.contains("senet_answer_seconds")).then_some(!failed)
        });
        stage.finish();
        assert_eq!(
            (believed, stage.discord.world().messages(stage.channel).count()),
            (arrives, arrives.into())
        );
    });
}

#[test]
fn while_uploads_are_slow_each_answer_is_deferred_and_its_board_is_sent_once() {
    let mut stage = Stage::new();
    let board = stage.begin();
    // This upload would miss Discord's three seconds, which is how the bot learns to defer.
    stage.discord.world().upload_time = Duration::from_millis(3200);
    stage.press(&board);
    stage.discord.wait_until("the slow upload", |world| world.count(Route::Callback) == 3);
    // That is still too slow for the bot to risk a first response with a picture.
    stage.discord.world().upload_time = Duration::from_millis(2050);
    let board = stage.board_after(&board);
    stage.settle();

    let uploads = stage.discord.world().uploads;
    let press = stage.discord.outcome(stage.press(&board));
    let pressed = stage.board_after(&board);
    assert_eq!((press.response, pressed.message.id), (Some(6), board.message.id));
    assert_eq!(stage.discord.world().uploads, uploads + 1);

    let command = stage.discord.send(mover(&pressed), stage.channel, &move_command(&pressed));
    let mut board = stage.board_after(&pressed);
    assert_eq!((stage.discord.outcome(command).response, board.message.only_for), (Some(5), None));
    assert_eq!(stage.discord.world().uploads, uploads + 2);

    let challenge = stage.challenge(&json!({}));
    assert_eq!((&challenge.pinged[..], challenge.edited), (&[BEN.id][..], false));
    assert_eq!(stage.accept(BEN, &challenge).message.pinged, [ANA.id]);

    stage.discord.world().upload_time = Duration::ZERO;
    poll("a board as the first response, once uploads are quick again", || {
        let press = stage.discord.outcome(stage.press(&board));
        board = stage.board_after(&board);
        (press.response == Some(7)).then_some(())
    });
    stage.finish();
}
