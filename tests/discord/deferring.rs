//! Work that outlasts an interaction's three seconds. The delay is a lock on the database.

use serde_json::json;

use crate::board::says;
use crate::loopback::{Input, User};
use crate::stage::{ANA, BEN, Stage, move_command, mover, side_by_side};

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
