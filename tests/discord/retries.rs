//! Requests that Discord refuses, drops or sits on.

use std::time::Duration;

use serde_json::json;

use super::board::{Board, says};
use super::loopback::{Discord, Fault, Id, Input, Place, Route};
use super::process::poll;
use super::rig::{ANA, BEN, Rig, SERVER, WITH_METRICS, move_command, mover, side_by_side};

const BAD_GATEWAY: Fault = Fault::Refuse { status: 502, code: 0 };

/// Makes a move from another server, so that the board has to be edited through its own. Returns
/// how many edits were attempted.
fn edits_for_a_move(rig: &Rig, board: &Board) -> usize {
    let before = rig.discord.world().count(Route::Edit);
    rig.discord.ask(mover(board), rig.open_channel(Place::Server(SERVER + 1)), &move_command(board));
    rig.discord.wait_until("an edit", |world| world.count(Route::Edit) > before);
    rig.settle();
    rig.discord.world().count(Route::Edit) - before
}

fn was_answered(rig: &Rig, interaction: Id) -> bool {
    rig.discord.world().interactions[&interaction].response.is_some()
}

#[test]
fn a_rate_limit_is_waited_out() {
    let pause = Duration::from_millis(600);
    let mut rig = Rig::new();
    let board = rig.begin();
    rig.plan(Route::Edit, Fault::RateLimit(pause), 1);
    assert_eq!(edits_for_a_move(&rig, &board), 2);
    rig.board_after(&board);
    rig.finish();
    let world = rig.discord.world();
    let times: Vec<_> =
        world.requests.iter().filter(|(route, _)| *route == Route::Edit).map(|&(_, at)| at).collect();
    assert!(times[1] - times[0] >= pause);
}

#[test]
fn a_rate_limit_too_long_to_wait_for_holds_nothing_up() {
    let mut rig = Rig::new();
    let board = rig.begin();
    rig.plan(Route::Edit, Fault::RateLimit(Duration::from_hours(1)), 1);
    assert_eq!(edits_for_a_move(&rig, &board), 1);
    rig.finish();
}

#[test]
fn a_first_response_is_sent_again_after_a_passing_fault() {
    let mut rig = Rig::new();
    let mut board = rig.begin();
    for fault in [BAD_GATEWAY, Fault::Cut, Fault::RateLimit(Duration::from_millis(50))] {
        rig.plan(Route::Callback, fault, 1);
        let press = rig.press(&board);
        board = rig.board_after(&board);
        assert!(was_answered(&rig, press), "{fault:?}");
    }
    rig.finish();
    assert_eq!((board.revision, rig.discord.world().faults.injected), (3, 3));
}

#[test]
fn retries_are_bounded_and_then_the_job_tries_again_later() {
    side_by_side([BAD_GATEWAY, Fault::Cut, Fault::RateLimit(Duration::ZERO)], |fault| {
        let mut rig = Rig::new();
        let board = rig.begin();
        rig.plan(Route::Edit, fault, 100);
        let edits = edits_for_a_move(&rig, &board);
        // On a busy machine the job may have come round again by now.
        let failures: Vec<(u32,)> = rig.database().rows("SELECT failures FROM jobs WHERE kind = 'board'");
        assert!((4..=4 * (failures[0].0 as usize + 1)).contains(&edits), "{edits} edits, {failures:?}");
        rig.discord.world().faults.release();
        rig.skip(60);
        rig.board_after(&board);
        rig.finish();
    });
}

#[test]
fn what_is_refused_with_401_403_or_404_is_not_sent_again() {
    let mut rig = Rig::new();
    let mut board = rig.begin();
    for (status, code) in [(401, 0), (403, 50001), (404, 10003)] {
        rig.plan(Route::Edit, Fault::Refuse { status, code }, 100);
        assert_eq!(edits_for_a_move(&rig, &board), 1, "{status}");
        rig.discord.world().faults.release();
        board = rig.play(&board);
    }
    rig.finish();
}

#[test]
fn an_answer_that_arrived_unconfirmed_is_not_doubled() {
    let mut rig = Rig::new();
    let board = rig.begin();
    rig.plan(Route::Callback, Fault::CutAfterwards, 1);
    rig.discord.send(mover(&board), rig.channel, &move_command(&board));
    let next = rig.board_after(&board);
    rig.settle();
    rig.finish();
    assert_eq!(Board::all_in(&rig.discord.world(), rig.channel), [next]);
}

#[test]
fn a_post_that_arrived_unconfirmed_is_not_doubled() {
    let mut rig = Rig::new();
    let board = rig.begin();
    rig.discord.world().delete(rig.channel.id, board.message.id);
    rig.plan(Route::Post, Fault::CutAfterwards, 1);
    edits_for_a_move(&rig, &board);
    rig.finish();
    let world = rig.discord.world();
    assert_eq!((world.count(Route::Post), Board::all_in(&world, rig.channel).len()), (2, 1));
}

#[test]
fn a_slow_connection_holds_up_no_other_game_and_its_board_arrives_another_way() {
    let mut rig = Rig::new();
    let (slow, other) = (rig.begin(), rig.begin());
    rig.plan(Route::Callback, Fault::Stall, 1);
    let press = rig.press(&slow);
    rig.discord.wait_until("the stall", |world| world.faults.injected == 1);
    rig.play(&other);
    assert_eq!(rig.board_after(&slow).message.id, slow.message.id);
    assert!(!was_answered(&rig, press));
    rig.finish();
}

#[test]
fn after_a_lost_reply_the_old_button_shows_the_saved_move_and_makes_no_other() {
    let mut rig = Rig::new();
    let board = rig.begin();
    rig.plan(Route::Callback, Fault::Refuse { status: 404, code: 10062 }, 1);
    rig.plan(Route::Edit, Fault::Refuse { status: 403, code: 50001 }, 1);
    rig.press(&board);
    rig.discord.wait_until("both ways to fail", |world| world.faults.injected == 2);
    let saved = rig.database().games();
    assert_eq!((saved[0].0, rig.board(board.game, 0).revision), (1, 0));

    let again = rig.press(&board);
    assert_eq!(rig.board_after(&board).revision, 1);
    rig.finish();
    assert!(says(rig.discord.outcome(again).shown.last().unwrap(), "stale-board"));
    assert_eq!(rig.database().games(), saved);
}

#[test]
fn an_interaction_delivered_twice_is_carried_out_once() {
    let mut rig = Rig::new();
    let board = rig.begin();
    // A command holds no revision, so nothing but its id shows it to be a repeat.
    let challenge = rig.discord.send(BEN, rig.channel, &Input::challenge(ANA, &json!({})));
    rig.discord.world().deliver(challenge);
    let press = rig.press(&board);
    rig.discord.world().deliver(press);
    let next = rig.play(&rig.board_after(&board));
    rig.finish();
    let world = rig.discord.world();
    assert_eq!((next.revision, world.count(Route::Callback)), (2, world.interactions.len()));
}

#[test]
fn when_a_token_has_expired_the_board_is_posted_in_the_channel() {
    let mut rig = Rig::new();
    let challenge = rig.challenge(&json!({}));
    let follow_ups = rig.discord.world().count(Route::FollowUp);
    rig.plan(Route::FollowUp, Fault::Refuse { status: 401, code: 50027 }, 100);
    let board = rig.accept(BEN, &challenge);
    assert_eq!(board.message.pinged, [ANA.id]);
    rig.play(&board);
    rig.finish();
    let world = rig.discord.world();
    assert_eq!([world.count(Route::FollowUp) - follow_ups, world.count(Route::Post)], [1, 1]);
}

#[test]
fn answers_that_discord_does_not_take_do_not_pile_up_without_bound() {
    let mut rig = Rig::on(Discord::start(), WITH_METRICS);
    let board = rig.begin();
    rig.plan(Route::Callback, Fault::Stall, 10_000);
    let nonsense = Input::command("nonsense", &json!({}));
    poll("an interaction to be dropped", || {
        for _ in 0..20 {
            rig.discord.send(ANA, rig.channel, &nonsense);
        }
        rig.fetch("/metrics").1.contains("senet_dropped_total").then_some(())
    });
    rig.discord.world().faults.release();
    poll("a press to get through", || {
        rig.press(&board);
        (rig.board(board.game, 0).revision == 1).then_some(())
    });
    rig.finish();
}
