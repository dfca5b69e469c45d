//! The rules of time in the real binary, whose clock `SENET_TIME_FILE` moves.

use std::time::Duration;

use senet::game::{HOUR, MINUTE};
use serde_json::json;

use super::board::Board;
use super::loopback::{Access, Fault, Input, Place, Route};
use super::process::poll;
use super::rig::{ANA, BEN, Rig, SERVER, mover};

const UNAVAILABLE: Fault = Fault::Refuse { status: 503, code: 0 };

/// A rated game in which running out of time is a loss.
pub fn under_way(rig: &Rig, clock: &str) -> Board {
    let mut board = rig.accept(BEN, &rig.challenge(&json!({ "clock": clock })));
    let mut movers = Vec::new();
    while ![ANA, BEN].iter().all(|user| movers.contains(user)) {
        movers.push(mover(&board));
        board = rig.play(&board);
    }
    rig.settle();
    board
}

pub fn pass(rig: &mut Rig, seconds: i64) {
    rig.skip(seconds);
    rig.settle();
}

pub fn ending(rig: &Rig) -> Option<String> {
    rig.database().rows::<(Option<String>,)>("SELECT ending FROM games").remove(0).0
}

/// The board that has taken the place of `old`, as a new message.
fn reposted(rig: &Rig, old: &Board) -> Board {
    rig.discord.find("a new board", |world| {
        Board::all_in(world, rig.channel).pop().filter(|board| board.message.id > old.message.id)
    })
}

/// The seconds that the board says are left.
fn time_left(rig: &Rig, board: &Board) -> i64 {
    let (_, stamp) = board.message.content.rsplit_once("<t:").unwrap();
    stamp.split_once(':').unwrap().0.parse::<i64>().unwrap() - rig.now()
}

#[test]
fn a_turn_is_pinged_warned_and_lost_and_after_downtime_the_warning_is_given_afresh() {
    let mut rig = Rig::new();
    let board = under_way(&rig, "1d");
    pass(&mut rig, 2 * MINUTE);
    let pinged = reposted(&rig, &board);
    assert_eq!(pinged.message.pinged, board.mover.as_slice());

    pass(&mut rig, 18 * HOUR);
    let warned = reposted(&rig, &pinged);
    pass(&mut rig, 5 * HOUR);
    poll("a heartbeat", || {
        (rig.database().rows::<(i64,)>("SELECT at FROM heartbeat")[0].0 > rig.now() - HOUR).then_some(())
    });
    rig.kill_for(6 * HOUR);
    let again = reposted(&rig, &warned);
    assert!(again.message.content.contains('⏳') && again.message.pinged == board.mover.as_slice());
    assert!(time_left(&rig, &again) > 6 * HOUR - 10 * MINUTE);
    rig.settle();

    pass(&mut rig, 5 * HOUR);
    assert_eq!(ending(&rig), None);
    pass(&mut rig, HOUR + 1);
    let end = reposted(&rig, &again);
    assert!(end.message.content.contains("ran out of time") && end.message.pinged == [ANA.id, BEN.id]);
    rig.finish();
    assert_eq!(Board::all_in(&rig.discord.world(), rig.channel), [end]);
}

#[test]
fn nobody_loses_to_a_move_made_while_http_is_down_and_the_gateway_is_up() {
    let mut rig = Rig::new();
    let board = under_way(&rig, "5m");
    for route in [Route::Callback, Route::GetOriginal, Route::EditOriginal, Route::Edit, Route::Post] {
        rig.plan(route, UNAVAILABLE, 10_000);
    }
    rig.press(&board);
    poll("the move", || (rig.database().games()[0].0 > board.revision).then_some(()));
    for _ in 0..3 {
        pass(&mut rig, 4 * MINUTE);
    }
    rig.discord.world().faults.release();
    pass(&mut rig, MINUTE);
    assert_eq!((rig.board_after(&board).mover.is_some(), ending(&rig)), (true, None));
    rig.finish();
}

#[test]
fn a_ping_outlasts_any_number_of_rate_limits() {
    let mut rig = Rig::new();
    let board = under_way(&rig, "1d");
    rig.plan(Route::Post, Fault::RateLimit(Duration::from_millis(20)), 9);
    rig.skip(2 * MINUTE);
    assert_eq!(reposted(&rig, &board).message.pinged, board.mover.as_slice());
    rig.finish();
    assert_eq!(rig.discord.world().count(Route::Post), 10);
}

#[test]
fn presses_that_discord_sits_on_hold_off_no_timeout_and_make_nobody_wait() {
    let mut rig = Rig::new();
    let board = under_way(&rig, "5m");
    pass(&mut rig, 4 * MINUTE);
    let warned = reposted(&rig, &board);
    rig.plan(Route::Callback, Fault::StallAfterwards, 30);
    for _ in 0..30 {
        rig.discord.send(mover(&board), rig.channel, &warned.message.press("why"));
    }
    rig.discord.wait_until("the stalls", |world| world.faults.injected == 30);
    pass(&mut rig, 2 * MINUTE);
    assert_eq!(ending(&rig).as_deref(), Some("timeout"));
    rig.discord.world().faults.release();
    rig.finish();
}

#[test]
fn deleting_the_channel_moves_the_game_and_does_not_save_its_loser() {
    let mut rig = Rig::new();
    let board = under_way(&rig, "1d");
    rig.discord.world().access.insert(rig.channel.id, Access::Deleted);
    rig.channel = rig.open_channel(Place::Server(SERVER));
    let waiting = if mover(&board) == ANA { BEN } else { ANA };
    rig.ask(waiting, &Input::command("board", &json!({})));
    let moved = reposted(&rig, &board);
    assert_eq!(moved.message.pinged, board.mover.as_slice());
    // Their clock runs there once they have been seen there.
    rig.ask(mover(&board), &moved.message.press("why"));
    rig.settle();

    rig.discord.world().access.insert(rig.channel.id, Access::Hidden);
    for hours in [19, 24] {
        pass(&mut rig, hours * HOUR);
    }
    assert_eq!(ending(&rig), None);
    for hours in [4, 2] {
        pass(&mut rig, hours * HOUR);
    }
    assert_eq!(ending(&rig).as_deref(), Some("timeout"));
    rig.finish();
}
