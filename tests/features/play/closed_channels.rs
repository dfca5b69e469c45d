//! The fifth rule of time: closing a channel neither strands a game nor saves its loser.

use senet::game::{DAY, MINUTE};
use senet::internals::{ChannelId, Effect, OptionValue, Undelivered};

use crate::features::play::time::{assert_lost_after, ending, finish_turn, under_way};
use crate::world::{Actor, World, assert_says, blue, manager, person};

const ELSEWHERE: u64 = 8;

const DELETED: fn(&Effect) -> Option<Undelivered> = |effect| match effect {
    Effect::Post(channel, ..) | Effect::Edit(channel, ..) | Effect::Delete(channel, _) => {
        (channel.get() != ELSEWHERE).then_some(Undelivered::NoAccess)
    }
    _ => None,
};

/// Without Send Messages, the bot can still edit and answer.
const MUTED: fn(&Effect) -> Option<Undelivered> = |effect| {
    matches!(effect, Effect::Post(channel, ..) if channel.get() != ELSEWHERE)
        .then_some(Undelivered::Forbidden)
};

fn muted(actor: &Actor) -> Actor {
    actor.but(|request| request.venue.can_post = false)
}

/// A game with a clock of five minutes, in a server whose panel is in the other channel.
async fn under_way_and_known_elsewhere() -> (World, [Actor; 2]) {
    let (w, players) = under_way("clock:5m").await;
    w.slash(&manager(99).in_channel(ELSEWHERE), "admin panel").await;
    (w, players)
}

async fn assert_has_moved(w: &World, pinging: &Actor) {
    let board = w.board(1).await;
    assert_eq!((board.channel.get(), &board.pinged), (ELSEWHERE, &vec![pinging.id()]));
    assert_says(&board, "has moved here");
}

#[tokio::test]
async fn a_player_who_has_seen_the_turn_gets_one_more_clock_in_place_of_the_warning() {
    for trouble in [DELETED, MUTED] {
        let (w, _) = under_way("clock:5m").await;
        w.fail(trouble);
        assert_lost_after(&w, 10 * MINUTE).await;
        assert_says(w.slash(&person(1), "leaderboard").await.last(), "Player");
    }
}

#[tokio::test]
async fn taking_the_permission_away_does_not_take_the_clock_away() {
    let (w, [mover, _]) = under_way("clock:5m").await;
    w.fail(MUTED);
    while w.game(1).await.is_waiting_for(mover.id()) {
        let board = w.board(1).await;
        assert_says(w.press(&muted(&mover), &board, &blue(&board)[0].label).await.last(), "(due <t:");
    }
    assert_lost_after(&w, 10 * MINUTE).await;
    assert_says(&w.board(1).await, "ran out of time");
}

#[tokio::test]
async fn a_game_begun_without_a_clock_never_gains_one() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let challenge = w.challenge(&muted(&ana), &ben, "clock:5m").await;
    assert_says(challenge.last(), "no clock");
    w.press(&ben, challenge.last(), "Accept").await;
    w.play_until(1, [&ana, &ben], |saved| saved.game.is_under_way()).await;
    for _ in 0..5 {
        w.tick_after(DAY).await;
    }
    assert_eq!(ending(&w).await, None);
}

#[tokio::test]
async fn a_game_whose_channel_is_gone_moves_to_where_it_is_next_asked_for() {
    for is_known_to_the_bot in [false, true] {
        let (w, [mover, waiter]) = under_way("clock:1d").await;
        let sealed = w.public()[0].clone();
        w.fail(DELETED);
        w.tick_after(if is_known_to_the_bot { 2 * MINUTE } else { 0 }).await;
        w.slash(&waiter.in_channel(ELSEWHERE), "board").await;
        assert_has_moved(&w, &mover).await;
        assert_eq!(w.game(1).await.sealed_in, sealed.channel);

        let players = [&mover.in_channel(ELSEWHERE), &waiter.in_channel(ELSEWHERE)];
        w.play_out(1, players).await;
        assert_says(&w.board(1).await, "1500 → **");
    }
}

#[tokio::test]
async fn a_move_made_elsewhere_takes_the_game_along_and_starts_the_others_clock() {
    let (w, [mover, waiter]) = under_way_and_known_elsewhere().await;
    w.fail(DELETED);
    finish_turn(&w, &mover.in_channel(ELSEWHERE)).await;
    assert!(w.public().iter().any(|posted| posted.channel.get() == ELSEWHERE));
    assert_lost_after(&w, 5 * MINUTE).await;
    assert_says(&w.board(1).await, &format!("{} ran out of time", waiter.mention()));
}

#[tokio::test]
async fn a_muted_channel_that_still_takes_edits_is_left_at_the_first_post_that_it_refuses() {
    let (w, [mover, waiter]) = under_way_and_known_elsewhere().await;
    w.fail(MUTED);
    w.slash(&waiter.in_channel(ELSEWHERE), "board").await;
    w.tick_after(2 * MINUTE).await;
    assert_has_moved(&w, &mover).await;
    assert_eq!(w.public().len(), 3);
    assert_lost_after(&w, 3 * MINUTE).await;
}

#[tokio::test]
async fn a_game_moves_only_for_a_player_in_its_server_where_games_are_allowed() {
    let (w, [mover, _]) = under_way("").await;
    let (home, here) = (w.board(1).await.id, mover.in_channel(ELSEWHERE));
    w.slash(&here, "board").await;
    assert_eq!(w.board(1).await.id, home, "its channel is open");
    w.press(&mover, &w.board(1).await, "Why").await;

    w.fail(DELETED);
    w.tick_after(2 * MINUTE).await;
    w.slash(&person(3).in_channel(ELSEWHERE), "board game:1").await;
    w.slash(&mover.in_server(ELSEWHERE), "board").await;
    w.slash(&muted(&here), "board").await;
    let only_there = vec![("add_channel".into(), OptionValue::Channel(ChannelId::new(99)))];
    w.slash_with(&mover.but(|request| request.manager = true), "config", only_there).await;
    w.slash(&here, "board").await;
    assert_eq!(w.board(1).await.id, home);

    w.slash(&here.but(|request| request.thread_of = Some(ChannelId::new(99))), "board").await;
    assert_eq!(w.board(1).await.channel.get(), ELSEWHERE);
}

#[tokio::test]
async fn only_a_turn_that_can_be_shown_nowhere_is_void_after_thirty_days() {
    for reopens in [false, true] {
        let (w, [mover, _]) = under_way("clock:5m").await;
        w.fail(DELETED);
        finish_turn(&w, &mover.in_server(7)).await;
        for _ in 0..28 {
            w.tick_after(DAY).await;
        }
        if reopens {
            w.recover();
            w.tick_after(DAY).await;
            assert_lost_after(&w, 5 * MINUTE).await;
        } else {
            w.tick_after(2 * DAY - 1).await;
            assert_eq!(ending(&w).await, None);
            w.tick_after(1).await;
            assert_eq!(ending(&w).await, Some("void"));
        }
    }
}

#[tokio::test]
async fn a_press_in_a_channel_that_is_open_again_shows_the_unseen_turn_at_once() {
    let (w, [mover, _]) = under_way("clock:5m").await;
    let old = w.board(1).await;
    w.fail(DELETED);
    finish_turn(&w, &mover.in_server(7)).await;
    w.recover();
    assert_eq!(w.press(&mover, &old, "Why").await.effects(), ["whisper", "edit"]);
    assert_lost_after(&w, 5 * MINUTE).await;
}

#[tokio::test]
async fn a_board_emptied_by_move_down_is_restored_if_the_new_one_fails() {
    let (w, [mover, _]) = under_way("").await;
    w.fail(|effect| matches!(effect, Effect::Answer(_)).then_some(Undelivered::Failed));
    let reply = w.press(&muted(&mover), &w.board(1).await, "Repost").await;
    assert_eq!(reply.effects(), ["update", "edit"]);
    assert_says(&w.board(1).await, "choose");
}

#[tokio::test]
async fn where_the_bot_cannot_post_the_answer_itself_pings_with_the_result_and_only_once() {
    let (w, ana, ben) = (World::new().await, muted(&person(1)), muted(&person(2)));
    w.play_out(w.start(&ana, &ben, "pieces:1").await, [&ana, &ana]).await;
    let told = w.public().pop().unwrap();
    assert_says(&told, "took the last piece off");
    assert_eq!(told.pinged, [ben.id()]);
    assert_eq!(w.press(&person(1), &w.board(1).await, "Record").await.effects(), ["whisper"]);
}

#[tokio::test]
async fn a_warning_that_discord_rejects_for_a_month_ends_the_game_with_no_loser() {
    let (w, _) = under_way("clock:5m").await;
    w.fail(|_| Some(Undelivered::Rejected));
    for _ in 0..30 {
        w.tick_after(DAY).await;
    }
    assert_eq!(ending(&w).await, None);
    w.tick_after(DAY).await;
    assert_eq!(ending(&w).await, Some("void"));
}
