//! A tournament and a daily from start to finish, with the bot killed along the way.

use std::collections::HashSet;
use std::sync::Arc;

use senet::game::{DAY, HOUR};
use serde_json::json;

use crate::board::Board;
use crate::loopback::{Fault, Input, MANAGER, Message, Route, User, World};
use crate::process::poll;
use crate::stage::{ANA, Stage};

const fn player(id: u64) -> User {
    User { id, name: "player" }
}

/// The messages in the channel that contain `words`.
fn saying(world: &World, stage: &Stage, words: &str) -> Vec<Arc<Message>> {
    world.messages(stage.channel).filter(|message| message.content.contains(words)).cloned().collect()
}

/// Calls `act`, and kills the bot when its next request to `route` has met `fault`. On a busy machine that
/// request may be a deferral, so `act` has to wait for whatever must be saved first.
fn kill_during(stage: &mut Stage, route: Route, fault: Fault, act: impl FnOnce(&mut Stage)) {
    let struck = stage.discord.world().faults.struck;
    stage.plan(route, fault, 1);
    act(stage);
    stage.discord.wait_until("the stall", |world| world.faults.struck > struck);
    stage.kill_and_restart();
}

#[test]
fn a_swiss_tournament_pairs_each_round_once_and_crowns_one_champion_despite_kills() {
    let mut stage = Stage::new();
    stage.ask(MANAGER, &Input::admin("tournament", &json!({ "pieces": 1, "starts": "2h" })));
    let notice = stage.discord.find("the notice", |world| {
        world.messages(stage.channel).find(|message| message.button("join").is_some()).cloned()
    });
    for id in 201..=204 {
        stage.ask(player(id), &notice.press("join"));
    }
    stage.settle();
    // The round's first post arrives, and the bot dies before it learns that.
    kill_during(&mut stage, Route::Post, Fault::StallAfterwards, |stage| stage.skip(2 * HOUR));

    let faults = [Fault::Stall, Fault::StallAfterwards].into_iter().cycle();
    for (game, fault) in (1..=6).zip(faults) {
        let mut board = stage.board(game, 0);
        let press = |stage: &mut Stage, board: &Board| {
            stage.discord.send(player(board.mover.unwrap()), stage.channel, &board.play());
        };
        stage.settle();
        kill_during(&mut stage, Route::Callback, fault, |stage| {
            press(stage, &board);
            poll("the move", || {
                (stage.database().games()[game as usize - 1].0 > board.revision).then_some(())
            });
        });
        board = stage.board_after(&board);
        while board.mover.is_some() {
            press(&mut stage, &board);
            board = stage.board_after(&board);
        }
    }
    stage.kill_and_restart();
    stage.discord.wait_until("the champion", |world| {
        saying(world, &stage, "is the champion").iter().any(|message| message.file.is_some())
    });
    stage.settle();
    stage.finish();

    let games: Vec<(i64, i64, Option<String>)> =
        stage.database().rows("SELECT min(x_player, o_player), max(x_player, o_player), ending FROM games");
    assert!(games.iter().all(|game| game.2.as_deref() == Some("race")), "{games:?}");
    assert_eq!((games.len(), games.iter().collect::<HashSet<_>>().len()), (6, 6), "{games:?}");
    let world = stage.discord.world();
    let mut crownings = saying(&world, &stage, "is the champion");
    crownings.retain(|message| message.file.is_some());
    assert_eq!(crownings.iter().map(|message| message.pinged.len()).collect::<Vec<_>>(), [1]);
    let posts: Vec<_> = world.messages(stage.channel).filter(|it| it.only_for.is_none()).collect();
    let distinct: HashSet<_> =
        posts.iter().map(|message| (&message.content, message.file.is_some())).collect();
    assert_eq!(distinct.len(), posts.len(), "something was posted twice: {posts:#?}");
}

#[test]
fn a_daily_keeps_each_answer_and_has_one_digest_despite_kills() {
    let mut stage = Stage::new();
    // The test begins at about noon, so that midnight cannot pass in the middle of it.
    stage.skip(DAY + 12 * HOUR - stage.now() % DAY);
    stage.ask(MANAGER, &Input::admin("panel", &json!({})));
    stage.settle();
    let daily = Input::command("daily", &json!({}));
    let mut chosen = Vec::new();
    for fault in [Fault::Stall, Fault::StallAfterwards].into_iter().cycle().take(5) {
        let puzzle = stage.ask(ANA, &daily);
        let house = puzzle.button("dailymove").unwrap().custom_id.rsplit(':').next().unwrap();
        chosen.push(house.parse::<u8>().unwrap());
        kill_during(&mut stage, Route::Callback, fault, |stage| {
            stage.discord.send(ANA, stage.channel, &puzzle.press("dailymove"));
            let saved = || stage.database().rows::<(Vec<u8>,)>("SELECT answers FROM daily_runs");
            poll("the answer to be saved", || (saved() == [(chosen.clone(),)]).then_some(()));
        });
    }
    let end = stage.ask(ANA, &daily);
    assert!(end.content.contains("/5**") && end.content.contains("Streak: 1 day"), "{}", end.content);

    kill_during(&mut stage, Route::Post, Fault::StallAfterwards, |stage| stage.skip(13 * HOUR));
    stage.settle();
    stage.finish();
    let digests = saying(&stage.discord.world(), &stage, "was finished by");
    assert!(digests.len() == 1 && digests[0].pinged.is_empty(), "{digests:#?}");
}
