//! Answering when the bot's work, an upload or Discord's confirmation takes more than three seconds.

use std::time::Duration;

use serde_json::json;

use super::board::{Board, says};
use super::loopback::{Discord, Fault, Input, Route, User};
use super::process::poll;
use super::rig::{ANA, BEN, Rig, WITH_METRICS, move_command, mover, side_by_side};

/// Sends the input while nothing can be saved; returns the type of the first response.
fn deferral(rig: &Rig, user: User, input: &Input) -> u64 {
    let mut database = rig.database();
    database.execute("BEGIN IMMEDIATE");
    let id = rig.discord.send(user, rig.channel, input);
    let response = rig.discord.find("a deferral", |world| world.interactions[&id].response);
    database.execute("ROLLBACK");
    response
}

#[test]
fn a_delayed_challenge_is_still_a_new_message_that_pings() {
    let mut rig = Rig::new();
    assert_eq!(deferral(&rig, ANA, &Input::challenge(BEN, &json!({}))), 5);
    let challenge = rig.discord.find("the challenge alone", |world| {
        let messages: Vec<_> = world.messages(rig.channel).cloned().collect();
        messages.first().filter(|first| messages.len() == 1 && first.button("accept").is_some()).cloned()
    });
    assert_eq!((&challenge.pinged[..], challenge.only_for, challenge.edited), (&[BEN.id][..], None, false));
    rig.accept(BEN, &challenge);
    rig.finish();
}

#[test]
fn a_delayed_move_is_acknowledged_and_then_shown_to_everyone() {
    side_by_side([("button", 6), ("command", 5)], |(by, response)| {
        let mut rig = Rig::new();
        let board = rig.begin();
        let input = if by == "button" { board.play() } else { move_command(&board) };
        assert_eq!(deferral(&rig, mover(&board), &input), response);
        let next = rig.board_after(&board);
        rig.settle();
        rig.finish();
        // The challenge and the board: no "thinking" and no old board is left behind.
        let world = rig.discord.world();
        assert_eq!(world.messages(rig.channel).skip(1).collect::<Vec<_>>(), [&next.message]);
    });
}

#[test]
fn a_delayed_refusal_is_still_private() {
    let mut rig = Rig::new();
    let settings = rig.ask(BEN, &Input::command("settings", &json!({})));
    let turn_off =
        Input::Press { message: settings, custom_id: "1:set:challenges:false".into(), picked: None };
    rig.ask(BEN, &turn_off);
    let renamed = User { name: "benjamin", ..BEN };
    assert_eq!(deferral(&rig, ANA, &Input::challenge(renamed, &json!({}))), 5);
    rig.finish();
    let world = rig.discord.world();
    let refusal = world.messages(rig.channel).next_back().unwrap();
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
        let mut rig = Rig::new();
        let board = rig.begin();
        rig.plan(Route::Callback, fault, 1);
        let posts = rig.discord.world().count(Route::Post);
        rig.discord.send(mover(&board), rig.channel, &move_command(&board));
        let next = rig.board_after(&board);
        rig.settle();
        rig.discord.wait_until("the old board to go", |world| {
            world.messages(rig.channel).all(|message| message.id != board.message.id)
        });
        rig.finish();
        let world = rig.discord.world();
        assert_eq!((Board::all_in(&world, rig.channel), world.count(Route::Post)), (vec![next], posts));
    });
}

#[test]
fn a_private_answer_counts_as_delivered_only_if_it_arrived() {
    let cases = UNCONFIRMED
        .map(|fault| (fault, true))
        .into_iter()
        .chain([(Fault::Stall, false), (Fault::Cut, false)]);
    side_by_side(cases, |(fault, arrives)| {
        let mut rig = Rig::on(Discord::start(), WITH_METRICS);
        rig.plan(Route::Callback, fault, if arrives { 1 } else { 100 });
        rig.discord.send(ANA, rig.channel, &Input::command("settings", &json!({})));
        let believed = poll("the bot's verdict", || {
            let metrics = rig.fetch("/metrics").1;
            let failed = metrics.contains("senet_undelivered_total");
            (failed || metrics.contains("senet_answer_seconds")).then_some(!failed)
        });
        rig.finish();
        assert_eq!((believed, rig.discord.world().messages(rig.channel).count()), (arrives, arrives.into()));
    });
}

#[test]
fn while_uploads_are_slow_each_answer_is_deferred_and_its_board_is_sent_once() {
    let mut rig = Rig::new();
    let board = rig.begin();
    // This upload would miss Discord's three seconds, which is how the bot learns to defer.
    rig.discord.world().upload_time = Duration::from_millis(3200);
    rig.press(&board);
    rig.discord.wait_until("the slow upload", |world| world.count(Route::Callback) == 3);
    // That is still too slow for the bot to risk a first response with a picture.
    rig.discord.world().upload_time = Duration::from_millis(2050);
    let board = rig.board_after(&board);
    rig.settle();

    let uploads = rig.discord.world().uploads;
    let press = rig.discord.outcome(rig.press(&board));
    let pressed = rig.board_after(&board);
    assert_eq!((press.response, pressed.message.id), (Some(6), board.message.id));
    assert_eq!(rig.discord.world().uploads, uploads + 1);

    let command = rig.discord.send(mover(&pressed), rig.channel, &move_command(&pressed));
    let mut board = rig.board_after(&pressed);
    assert_eq!((rig.discord.outcome(command).response, board.message.only_for), (Some(5), None));
    assert_eq!(rig.discord.world().uploads, uploads + 2);

    let challenge = rig.challenge(&json!({}));
    assert_eq!((&challenge.pinged[..], challenge.edited), (&[BEN.id][..], false));
    assert_eq!(rig.accept(BEN, &challenge).message.pinged, [ANA.id]);

    rig.discord.world().upload_time = Duration::ZERO;
    poll("a board as the first response, once uploads are quick again", || {
        let press = rig.discord.outcome(rig.press(&board));
        board = rig.board_after(&board);
        (press.response == Some(7)).then_some(())
    });
    rig.finish();
}
