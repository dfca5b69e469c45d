//! A tournament and a daily from start to finish, with the bot killed along the way.

use std::collections::HashSet;
use std::sync::Arc;

use senet::game::{DAY, HOUR};
use serde_json::json;

use super::board::Board;
use super::loopback::{Fault, Input, MANAGER, Message, Route, User, World};
use super::process::poll;
use super::rig::{ANA, Rig};

const fn player(id: u64) -> User {
    User { id, name: "player" }
}

/// The messages in the channel that contain `words`.
fn saying(world: &World, rig: &Rig, words: &str) -> Vec<Arc<Message>> {
    world.messages(rig.channel).filter(|message| message.content.contains(words)).cloned().collect()
}

/// Calls `act`, and kills the bot when its next request to `route` has met `fault`. On a busy machine that
/// request may be a deferral, so `act` has to wait for whatever must be saved first.
fn kill_during(rig: &mut Rig, route: Route, fault: Fault, act: impl FnOnce(&mut Rig)) {
    let injected = rig.discord.world().faults.injected;
    rig.plan(route, fault, 1);
    act(rig);
    rig.discord.wait_until("the stall", |world| world.faults.injected > injected);
    rig.kill_and_restart();
}

#[test]
fn a_swiss_tournament_pairs_each_round_once_and_has_one_crowning_despite_kills() {
    let mut rig = Rig::new();
    rig.ask(
        MANAGER,
        &Input::admin("tournament", &json!({ "format": "swiss", "pieces": 1, "starts": "20m" })),
    );
    let notice = rig.discord.find("the notice", |world| {
        world.messages(rig.channel).find(|message| message.button("join").is_some()).cloned()
    });
    for id in 201..=204 {
        rig.ask(player(id), &notice.press("join"));
    }
    rig.settle();
    // The round's first post arrives, and the bot dies before it learns that.
    kill_during(&mut rig, Route::Post, Fault::StallAfterwards, |rig| rig.skip(HOUR));

    let faults = [Fault::Stall, Fault::StallAfterwards].into_iter().cycle();
    for (game, fault) in (1..=6).zip(faults) {
        let mut board = rig.board(game, 0);
        let press = |rig: &mut Rig, board: &Board| {
            rig.discord.send(player(board.mover.unwrap()), rig.channel, &board.play());
        };
        rig.settle();
        kill_during(&mut rig, Route::Callback, fault, |rig| {
            press(rig, &board);
            poll("the move", || (rig.database().games()[game as usize - 1].0 > board.revision).then_some(()));
        });
        board = rig.board_after(&board);
        while board.mover.is_some() {
            press(&mut rig, &board);
            board = rig.board_after(&board);
        }
    }
    rig.kill_and_restart();
    let crownings = |world: &World, rig: &Rig| {
        saying(world, rig, "👑").into_iter().filter(|message| message.file.is_some()).collect::<Vec<_>>()
    };
    rig.discord.wait_until("the crowning", |world| !crownings(world, &rig).is_empty());
    rig.settle();
    rig.finish();

    let games: Vec<(i64, i64, Option<String>)> =
        rig.database().rows("SELECT min(x_player, o_player), max(x_player, o_player), ending FROM games");
    assert!(games.iter().all(|game| game.2.as_deref() == Some("race")), "{games:?}");
    assert_eq!((games.len(), games.iter().collect::<HashSet<_>>().len()), (6, 6), "{games:?}");
    let wins: Vec<(i64,)> =
        rig.database().rows("SELECT count(*) FROM games GROUP BY iif(winner = 'x', x_player, o_player)");
    // Three who have beaten each other in a circle share the title. Any other tie is settled by a game.
    let champions = if wins == [(2,); 3] { 3 } else { 1 };
    let world = rig.discord.world();
    assert_eq!(crownings(&world, &rig).iter().map(|it| it.pinged.len()).collect::<Vec<_>>(), [champions]);
    let posts: Vec<_> = world.messages(rig.channel).filter(|it| it.only_for.is_none()).collect();
    let distinct: HashSet<_> =
        posts.iter().map(|message| (&message.content, message.file.is_some())).collect();
    assert_eq!(distinct.len(), posts.len(), "something was posted twice: {posts:#?}");
}

#[test]
fn a_daily_keeps_each_answer_and_has_one_morning_message_despite_kills() {
    let mut rig = Rig::new();
    // The test begins at about noon, so that midnight cannot pass in the middle of it.
    rig.skip(DAY + 12 * HOUR - rig.now() % DAY);
    rig.ask(MANAGER, &Input::admin("panel", &json!({})));
    rig.settle();
    let daily = Input::command("daily", &json!({}));
    let mut chosen = Vec::new();
    for fault in [Fault::Stall, Fault::StallAfterwards].into_iter().cycle().take(5) {
        let puzzle = rig.ask(ANA, &daily);
        let house = puzzle.button("dailymove").unwrap().custom_id.rsplit(':').next().unwrap();
        chosen.push(house.parse::<u8>().unwrap());
        kill_during(&mut rig, Route::Callback, fault, |rig| {
            rig.discord.send(ANA, rig.channel, &puzzle.press("dailymove"));
            let saved = || rig.database().rows::<(Vec<u8>,)>("SELECT answers FROM daily_runs");
            poll("the answer to be saved", || (saved() == [(chosen.clone(),)]).then_some(()));
        });
    }
    let end = rig.ask(ANA, &daily);
    assert!(end.content.contains("/5**") && end.content.contains("Streak: 1 day"), "{}", end.content);

    kill_during(&mut rig, Route::Post, Fault::StallAfterwards, |rig| rig.skip(22 * HOUR));
    rig.settle();
    rig.finish();
    let mornings = saying(&rig.discord.world(), &rig, "Today's daily");
    assert!(mornings.len() == 1 && mornings[0].pinged.is_empty(), "{mornings:#?}");
}
