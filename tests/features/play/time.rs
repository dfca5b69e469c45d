//! The rules of time, numbered as in `docs/time.md`. The fifth is in `closed_channels`.

use senet::game::{DAY, HOUR, MINUTE, Phase, Verdict};
use senet::internals::{Effect, Input, SavedGame, Undelivered};

use crate::world::{Actor, World, assert_says, blue, invocation, person};

pub async fn under_way(options: &str) -> (World, [Actor; 2]) {
    let w = World::new().await;
    let (_, players) = w.under_way([&person(1), &person(2)], options).await;
    (w, players)
}

pub async fn assert_quiet_for(w: &World, seconds: i64) {
    assert_eq!(w.tick_after(seconds).await.effects(), [""; 0]);
}

pub async fn ending(w: &World) -> Option<&'static str> {
    w.game(1).await.game.verdict().map(Verdict::id)
}

/// Game 1 runs for just so many more seconds, and is then lost on time.
pub async fn assert_lost_after(w: &World, seconds: i64) {
    for left in (0..seconds).rev().step_by(15) {
        w.tick_after((left + 1).min(15)).await;
    }
    assert_eq!(ending(w).await, None);
    w.tick_after(1).await;
    assert_eq!(ending(w).await, Some("timeout"));
}

/// The player goes on by command until it is the other's turn.
pub async fn finish_turn(w: &World, player: &Actor) {
    while w.game(1).await.is_waiting_for(player.id()) {
        let Phase::Choosing(choice) = w.game(1).await.game.phase() else { panic!("a throw is due") };
        w.slash(player, &format!("move from:{}", choice.moves()[0].from)).await;
    }
}

const OUTAGE: fn(&Effect) -> Option<Undelivered> = |_| Some(Undelivered::Failed);

#[tokio::test]
async fn a_turn_is_pinged_once_then_warned_then_lost_across_restarts() {
    let (w, [mover, waiter]) = under_way("clock:1d").await;
    assert_quiet_for(&w, 2 * MINUTE - 1).await;
    let ping = w.tick_after(1).await;
    assert_eq!((ping.effects(), &ping.last().pinged), (vec!["post", "delete"], &vec![mover.id()]));

    let w = w.restarted().await;
    assert_quiet_for(&w, 0).await;
    assert_eq!(w.tick_after(HOUR).await.effects(), ["edit"], "it offers to speed up");
    assert_quiet_for(&w, 17 * HOUR - 2 * MINUTE - 2).await;
    let warning = w.tick_after(1).await;
    assert_says(warning.last(), "that loses the game");
    assert_eq!(warning.last().pinged, [mover.id()]);

    let w = w.restarted().await;
    assert_quiet_for(&w, 0).await;
    assert_quiet_for(&w, 6 * HOUR - 1).await;
    let end = w.tick_after(1).await;
    assert_says(end.last(), &format!("{} ran out of time against {}", mover.mention(), waiter.mention()));
    assert_eq!(end.last().pinged.len(), 2);
    assert_quiet_for(&w, 100 * DAY).await;
    assert_eq!(w.public().len(), 2);
}

#[tokio::test]
async fn turning_pings_off_keeps_the_warning() {
    let (w, [mover, _]) = under_way("clock:5m").await;
    w.press(&mover, w.slash(&mover, "settings").await.last(), "Turn pings off").await;
    assert_quiet_for(&w, 2 * MINUTE).await;
    assert_eq!(w.tick_after(105).await.last().pinged, [mover.id()]);
}

#[tokio::test]
async fn rule_1_a_clock_starts_only_when_the_board_arrives() {
    let (w, [mover, _]) = under_way("clock:5m").await;
    w.fail(OUTAGE);
    finish_turn(&w, &mover).await;
    for _ in 0..40 {
        w.tick_after(MINUTE).await;
    }
    w.recover();
    let shown = w.tick_after(MINUTE).await;
    assert_says(shown.last(), &format!("<t:{}:R>", w.now().0 + 5 * MINUTE));
    assert_lost_after(&w, 5 * MINUTE).await;
}

#[tokio::test]
async fn rule_1_holds_after_the_bots_own_throw_at_the_finish() {
    let (w, players) = (World::new().await, [&person(1), &person(2)]);
    // In some games the bot's throws run on to the end, with no choice left for anybody.
    let game = loop {
        let game = w.start(players[0], players[1], "clock:5m pieces:3").await;
        w.play_until(game, players, SavedGame::anyone_may_throw).await;
        w.fail(OUTAGE);
        w.tick_after(2 * MINUTE).await;
        if w.game(game).await.ended.is_none() {
            break game;
        }
        w.recover();
        w.tick_after(DAY).await;
    };
    for _ in 0..20 {
        w.tick_after(MINUTE).await;
    }
    w.recover();
    assert_says(w.tick_after(MINUTE).await.last(), &format!("<t:{}:R>", w.now().0 + 5 * MINUTE));
    assert!(w.game(game).await.ended.is_none());
}

#[tokio::test]
async fn rule_1_a_private_copy_or_a_press_shows_the_turn_to_its_own_player_only() {
    for (by_the_mover, by_a_press) in [(true, false), (true, true), (false, false), (false, true)] {
        let (w, [first, second]) = under_way("clock:5m").await;
        w.fail(|effect| matches!(effect, Effect::Edit(..) | Effect::Post(..)).then_some(Undelivered::Failed));
        finish_turn(&w, &first.in_server(7)).await;
        let looker = if by_the_mover { &second } else { &first }.in_server(7);
        if by_a_press {
            let copy = w.slash(&first.in_server(7), "board").await;
            w.press(&looker, copy.last(), "Resign").await;
        } else {
            w.slash(&looker, "board").await;
        }
        w.tick_after(MINUTE).await;
        w.recover();
        let deadline = w.now().0 + if by_the_mover { 4 } else { 6 } * MINUTE;
        w.tick_after(MINUTE).await;
        assert_says(&w.board(1).await, &format!("<t:{deadline}:R>"));
    }
}

#[tokio::test]
async fn rule_2_a_late_warning_still_leaves_a_quarter_of_the_clock() {
    let (w, [mover, _]) = under_way("clock:5m").await;
    w.fail(OUTAGE);
    for _ in 0..60 {
        w.tick_after(MINUTE).await;
    }
    w.recover();
    let warning = w.tick_after(MINUTE).await;
    assert_eq!((warning.effects(), &warning.last().pinged), (vec!["post", "delete"], &vec![mover.id()]));
    assert_says(warning.last(), &format!("your time runs out <t:{}:R>", w.now().0 + 75));
    assert_lost_after(&w, 75).await;
}

#[tokio::test]
async fn rule_3_a_ping_is_tried_again_with_growing_pauses_until_it_arrives() {
    let (w, [mover, _]) = under_way("clock:1d").await;
    w.fail(OUTAGE);
    w.tick_after(2 * MINUTE).await;
    for pause in [1, 2, 4, 8, 16] {
        w.tick_after(pause).await;
    }
    let w = w.restarted().await;
    assert_quiet_for(&w, 30).await;
    assert_eq!(w.tick_after(1).await.last().pinged, [mover.id()]);
    assert_quiet_for(&w, HOUR / 2).await;
}

#[tokio::test]
async fn rule_3_a_result_is_never_given_up() {
    let (w, [mover, waiter]) = under_way("").await;
    let question = w.slash(&mover, "resign").await;
    w.fail(OUTAGE);
    w.press(&mover, question.last(), "Resign").await;
    for _ in 0..200 {
        w.tick_after(HOUR).await;
    }
    w.recover();
    let end = w.tick_after(HOUR).await;
    assert_says(end.last(), "resigned");
    assert_eq!(end.last().pinged, [waiter.id()]);
    assert_quiet_for(&w, DAY).await;
}

#[tokio::test]
async fn rule_4_a_warning_stays_on_every_board_until_the_move_is_made() {
    let (w, [mover, waiter]) = under_way("clock:5m").await;
    w.tick_after(225).await;
    assert_says(w.press(&waiter, &w.board(1).await, "Repost").await.last(), "⏳");
    assert_says(w.slash(&waiter, "board").await.last(), "⏳");
    assert_says(w.slash(&mover.in_server(7), "board").await.last(), "⏳");
    let board = w.board(1).await;
    assert!(!w.press(&mover, &board, &blue(&board)[0].label).await.text().contains('⏳'));
}

#[tokio::test]
async fn rule_4_after_downtime_a_warned_player_is_warned_again_with_a_fresh_quarter() {
    let (w, [mover, _]) = under_way("clock:5m").await;
    w.tick_after(225).await;
    w.tick_after(70).await;
    let w = w.down_for(6 * HOUR).await;
    let warning = w.tick_after(0).await;
    assert_says(warning.last(), &format!("your time runs out <t:{}:R>", w.now().0 + 75));
    assert_eq!(warning.last().pinged, [mover.id()]);
    assert_lost_after(&w, 75).await;
}

#[tokio::test]
async fn rule_4_the_new_warning_does_not_wait_for_the_old_deadline() {
    let (w, [mover, _]) = under_way("clock:7d").await;
    w.tick_after(6 * DAY).await;
    assert_eq!(w.down_for(HOUR).await.tick_after(0).await.last().pinged, [mover.id()]);
}

#[tokio::test]
async fn time_that_the_bot_was_away_is_given_back_once() {
    let (w, [mover, _]) = under_way("clock:5m").await;
    let open = w.slash(&mover, "challenge").await.last().clone();
    w.tick_after(MINUTE).await;
    let w = w.down_for(3 * DAY).await;
    assert_quiet_for(&w, 0).await;
    let w = w.down_for(DAY).await;
    assert_quiet_for(&w, 0).await;
    assert_quiet_for(&w, MINUTE - 1).await;
    assert_eq!(w.tick_after(1).await.last().pinged, [mover.id()]);
    assert_lost_after(&w, 3 * MINUTE).await;
    assert_quiet_for(&w, 3 * DAY - 5 * MINUTE - 2).await;
    w.tick_after(1).await;
    assert_says(&w.room.message(open.id).unwrap(), "has expired");
}

#[tokio::test]
async fn a_press_before_the_first_heartbeat_sees_the_downtime() {
    let (w, [mover, _]) = under_way("clock:1h").await;
    let deadline = w.game(1).await.turn.deadline.unwrap();
    w.tick_after(10).await;
    let w = w.down_for(DAY).await;
    let shown = w.send_alone(&mover, Input::Command(invocation("board", Vec::new()))).await;
    assert_says(shown.first(), &format!("<t:{}:R>", (deadline + DAY).0));
    w.tick_after(0).await;
    assert_eq!(w.game(1).await.turn.deadline, Some(deadline + DAY));
}

#[tokio::test]
async fn rule_6_warnings_go_before_pings_and_pings_before_the_rest() {
    let w = World::new().await;
    w.slash(&person(9), "challenge").await;
    w.tick_after(3 * DAY - 225).await;
    for (nth, clock) in [(1, "1d"), (3, "5m"), (5, "1d")] {
        w.start(&person(nth), &person(nth + 1), &format!("clock:{clock}")).await;
    }
    let due = w.tick_after(225).await;
    assert_says(due.first(), "⏳");
    assert_eq!(due.effects()[..3], ["post"; 3]);
    assert!(due.sent[3..].iter().any(|(_, sent)| sent.message.text.contains("has expired")));
}

#[tokio::test]
async fn rule_7_whoever_left_the_throwing_to_the_other_is_pinged_with_the_result() {
    for pings in [true, false] {
        let (w, ana, ben) = (World::new().await, person(1), person(2));
        let game = w.start(&ana, &ben, "pieces:1").await;
        if !pings {
            w.press(&ben, w.slash(&ben, "settings").await.last(), "Turn pings off").await;
        }
        let first = w.board(game).await.id;
        w.play_out(game, [&ana, &ana]).await;
        let end = w.board(game).await;
        assert_says(&end, "took the last piece off");
        if pings {
            assert_eq!(end.pinged, [ben.id()]);
        } else {
            assert_eq!(end.id, first);
        }
        assert_quiet_for(&w, DAY).await;
    }
}

#[tokio::test]
async fn rule_7_someone_who_has_just_played_is_pinged_later_unless_they_show_up() {
    for shows_up in ["never", "Review", "Accept"] {
        let (w, players) = (World::new().await, [&person(1), &person(2)]);
        let game = w.start(players[0], players[1], "pieces:1").await;
        let end = w.play_out(game, players).await;
        let winner = end.game.board().winner();
        let [there, away] =
            if end.side_of(players[0].id()) == winner { players } else { [players[1], players[0]] };
        let board = w.board(game).await;
        match shows_up {
            "Review" => drop(w.press(away, &board, "Review").await),
            "Accept" => drop(w.press(away, w.press(there, &board, "Rematch").await.last(), "Accept").await),
            _ => {}
        }
        w.tick_after(2 * MINUTE).await;
        let now = w.board(game).await;
        assert_eq!(now.id != board.id && now.pinged == [away.id()], shows_up == "never", "{shows_up}");
    }
}

#[tokio::test]
async fn running_out_of_time_before_both_have_chosen_is_void() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    w.start(&ana, &ben, "clock:5m").await;
    w.tick_after(120).await;
    assert_says(w.tick_after(105).await.last(), "will be called off");
    assert_says(w.tick_after(76).await.last(), "No winner");
}

#[tokio::test]
async fn at_the_finish_the_bot_throws_on_after_two_minutes() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let game = w.start(&ana, &ben, "pieces:1").await;
    assert!(SavedGame::anyone_may_throw(&w.game(game).await));
    assert_quiet_for(&w, 2 * MINUTE - 1).await;
    let end = w.tick_after(1).await;
    assert_says(end.last(), "took the last piece off");
    assert_says(end.last(), "\nIn ");
}

#[tokio::test]
async fn a_game_against_the_computer_has_no_clock_and_is_void_after_thirty_days() {
    let (w, ana) = (World::new().await, person(1));
    let game = w.start_against_computer(&ana, "pieces:3").await;
    w.play_until(game, [&ana, &ana], |saved| saved.game.is_under_way()).await;
    assert!(!w.board(game).await.message.text.contains("<t:"));
    assert_quiet_for(&w, 30 * DAY - 1).await;
    assert_says(w.tick_after(1).await.last(), "nobody moved for 30 days");
}
