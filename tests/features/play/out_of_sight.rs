//! The eighth rule of time: a clock runs only where its player can be reached.

use senet::game::{HOUR, MINUTE};
use senet::internals::{Effect, Undelivered};

use crate::features::play::time::{assert_lost_after, ending, under_way};
use crate::features::tournaments::club::posts_saying;
use crate::world::{Actor, World, manager};

const HIDDEN: u64 = 8;
const PANEL: u64 = 9;

const SHUT: fn(&Effect) -> Option<Undelivered> = |effect| match effect {
    Effect::Post(channel, ..) | Effect::Edit(channel, ..) | Effect::Delete(channel, _) => {
        (![HIDDEN, PANEL].contains(&channel.get())).then_some(Undelivered::NoAccess)
    }
    _ => None,
};

/// The game's channel is shut for a moment, in which `asker` asks for the board in a hidden one.
async fn take_away(w: &World, asker: &Actor) {
    w.fail(SHUT);
    w.slash(&asker.in_channel(HIDDEN), "board game:1").await;
    w.recover();
}

async fn channel(w: &World) -> u64 {
    w.board(1).await.channel.get()
}

#[tokio::test]
async fn nobody_loses_on_time_in_a_channel_where_they_have_not_been_seen() {
    let (w, [mover, waiter]) = under_way("clock:5m").await;
    let home = channel(&w).await;
    take_away(&w, &waiter).await;
    for _ in 0..5 {
        w.tick_after(HOUR).await;
    }
    assert_eq!((channel(&w).await, ending(&w).await), (HIDDEN, None));

    let [notice] = &posts_saying(&w, "Your clock waits")[..] else { panic!("one notice") };
    assert_eq!((notice.channel.get(), &notice.pinged), (home, &vec![mover.id()]));
    w.press(&mover, notice, "Game 1").await;
    assert_eq!(channel(&w).await, home);
    assert_lost_after(&w, 5 * MINUTE).await;
}

#[tokio::test]
async fn the_clock_runs_again_once_its_player_has_followed_the_game() {
    let (w, [mover, waiter]) = under_way("clock:5m").await;
    take_away(&w, &waiter).await;
    w.press(&mover.in_channel(HIDDEN), &w.board(1).await, "Why").await;
    assert_lost_after(&w, 5 * MINUTE).await;
}

#[tokio::test]
async fn the_game_goes_to_the_panel_rather_than_to_a_channel_that_may_be_hidden() {
    let (w, [_, waiter]) = under_way("clock:5m").await;
    w.slash(&manager(99).in_channel(PANEL), "admin panel").await;
    take_away(&w, &waiter).await;
    assert_eq!(channel(&w).await, PANEL);
    assert_lost_after(&w, 5 * MINUTE).await;
}

#[tokio::test]
async fn a_channel_in_which_the_opponent_has_played_is_no_hiding_place() {
    let (w, [mover, waiter]) = under_way("clock:5m").await;
    w.start_against_computer(&mover.in_channel(HIDDEN), "pieces:3").await;
    take_away(&w, &waiter).await;
    assert_lost_after(&w, 5 * MINUTE).await;
}

#[tokio::test]
async fn a_losing_manager_does_not_escape_by_closing_the_channel() {
    let (w, [mover, waiter]) = under_way("clock:5m").await;
    w.press(&mover.but(|request| request.manager = true), &w.board(1).await, "Why").await;
    take_away(&w, &waiter).await;
    assert_eq!(channel(&w).await, HIDDEN);
    assert_lost_after(&w, 5 * MINUTE).await;
}

#[tokio::test]
async fn a_panel_whose_channel_is_gone_does_not_hold_the_game() {
    let (w, [mover, waiter]) = under_way("clock:5m").await;
    let home = channel(&w).await;
    w.slash(&manager(99).in_channel(PANEL + 1), "admin panel").await;
    w.fail(SHUT);
    for _ in 0..2 {
        w.slash(&waiter.in_channel(HIDDEN), "board game:1").await;
    }
    w.recover();
    w.tick_after(HOUR).await;
    assert_eq!(channel(&w).await, HIDDEN);
    let notice = &posts_saying(&w, "Your clock waits")[0];
    assert_eq!((notice.channel.get(), &notice.pinged), (home, &vec![mover.id()]));
}

#[tokio::test]
async fn a_manager_is_told_where_the_game_has_gone_but_not_that_their_clock_waits() {
    let (w, [mover, waiter]) = under_way("").await;
    w.press(&mover.but(|request| request.manager = true), &w.board(1).await, "Why").await;
    take_away(&w, &waiter).await;
    w.tick_after(HOUR).await;
    assert_eq!(posts_saying(&w, "brings the game back")[0].pinged, [mover.id()]);
    assert!(posts_saying(&w, "Your clock waits").is_empty());
}
