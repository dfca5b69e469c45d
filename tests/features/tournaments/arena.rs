//! Arenas. `tests/rhythm/arena.rs` plays a full one against the clock.

use senet::game::{Clock, HOUR, MINUTE, Pace};
use senet::internals::{Effect, Undelivered};

use super::club::{actors, begun, crownings, pair, put_up, running, win};
use crate::world::{World, assert_says, labels, manager, person};

async fn pairs(w: &World) -> Vec<[u64; 2]> {
    let mut pairs: Vec<_> = running(w).await.iter().map(pair).collect();
    pairs.sort_unstable();
    pairs
}

#[tokio::test]
async fn by_default_it_starts_soon_and_lasts_a_lesson_with_short_brisk_games() {
    let w = World::new().await;
    let notice = w.slash(&manager(99), "admin tournament format:arena").await.last().clone();
    assert_says(&notice, "It lasts **45 minutes**");
    for number in 1..=2 {
        w.press(&person(number), &notice, "Join").await;
    }
    w.tick_after(10 * MINUTE).await;
    let game = w.game(1).await;
    assert_eq!(
        (game.game.terms().pieces(), game.game.terms().pace(), game.clock),
        (3, Pace::Brisk, Clock::FiveMinutes)
    );
    assert_says(&w.room.message(notice.id).unwrap(), &format!("It ends <t:{}:R>", w.now().0 + 45 * MINUTE));

    win(&w, &game, 2).await;
    assert_eq!(pairs(&w).await, [[1, 2]], "two who are alone meet again");
}

#[tokio::test]
async fn the_free_are_paired_but_not_with_their_last_opponent_and_people_come_and_go() {
    let w = World::new().await;
    let notice = begun(&w, "format:arena", 4).await;
    let mut games = running(&w).await;
    games.sort_by_key(pair);
    assert_eq!(pairs(&w).await, [[1, 2], [3, 4]]);
    win(&w, &games[0], 2).await;
    assert_eq!(pairs(&w).await, [[3, 4]]);
    let waiting = w.board(games[0].number.get()).await;
    assert_says(w.press(&person(1), &waiting, "A puzzle meanwhile").await.first(), "Find the best move");
    assert!(
        labels(w.press(&person(1), &waiting, "Watch a game").await.first())
            .contains(&&*format!("Watch {}", games[1].number))
    );
    assert_says(&w.room.message(notice.id).unwrap(), &format!("` 1.` {} · 1 win", person(2).mention()));

    w.press(&person(5), &notice, "Join").await;
    assert_eq!(pairs(&w).await, [[1, 5], [3, 4]]);
    w.press(&person(2), &notice, "Leave").await;
    win(&w, &games[1], 3).await;
    assert_eq!(pairs(&w).await, [[1, 5]]);
    w.press(&person(2), &notice, "Join").await;
    assert_eq!(pairs(&w).await, [[1, 5], [2, 3]]);
    assert_says(&w.room.message(notice.id).unwrap(), &format!("` 1.` {} · 1 win", person(2).mention()));
}

#[tokio::test]
async fn whoever_lets_a_clock_run_out_is_paused_until_they_join_again() {
    let w = World::new().await;
    let notice = begun(&w, "format:arena", 3).await;
    let [one, other] = actors(&w.game(1).await);
    w.play_until(1, [&one, &other], |saved| saved.game.is_under_way()).await;
    let [idler, stayer] = w.turn(1, [&one, &other]).await;
    for _ in 0..6 {
        w.tick_after(MINUTE).await;
    }
    let next = &running(&w).await[0];
    assert!(next.side_of(stayer.id()).is_some() && next.side_of(person(3).id()).is_some());
    let page = w.press(idler, &w.board(1).await, "Standings").await;
    assert_says(page.last(), "You are paused");
    assert_says(&w.room.message(notice.id).unwrap(), &format!("{} · 0 wins · not playing", idler.mention()));

    w.press(idler, page.last(), "Join").await;
    win(&w, next, 3).await;
    assert!(running(&w).await[0].side_of(idler.id()).is_some());
}

#[tokio::test]
async fn at_the_bell_open_games_are_played_out_and_most_wins_takes_it() {
    let w = World::new().await;
    let notice = begun(&w, "format:arena clock:1h", 2).await;
    for winner in [1, 1, 2, 1] {
        win(&w, &running(&w).await[0], winner).await;
    }
    let last = running(&w).await[0].number.get();
    w.play_until(last, [&person(1), &person(2)], |saved| saved.game.is_under_way()).await;
    w.tick_after(45 * MINUTE).await;
    assert!(w.game(last).await.game.was_played_out() && running(&w).await.is_empty());
    assert_says(&crownings(&w)[0], &format!("{} **is the champion!**", person(1).mention()));
    w.press(&person(3), &notice, "Join").await.assert_private("over");
}

#[tokio::test]
async fn an_arena_in_which_nobody_presses_crowns_nobody() {
    let w = World::new().await;
    begun(&w, "format:arena", 4).await;
    for _ in 0..50 {
        w.tick_after(MINUTE).await;
    }
    assert_eq!(
        [
            w.count("games").await,
            w.count("trophies").await,
            w.count("tournaments WHERE stage = 'running'").await
        ],
        [2, 0, 0]
    );
}

#[tokio::test]
async fn downtime_moves_the_bell_and_a_failed_post_pairs_nobody_twice() {
    let w = World::new().await;
    let notice = put_up(&w, "format:arena", 4).await;
    w.fail(|effect| matches!(effect, Effect::Post(..)).then_some(Undelivered::Failed));
    w.press(&manager(99), &notice, "Start now").await;
    w.tick_after(MINUTE).await;
    let w = w.down_for(2 * HOUR).await;
    w.tick_after(0).await;
    assert_eq!((pairs(&w).await.len(), w.count("pairings").await), (2, 2));
    assert!(crownings(&w).is_empty());
}

#[tokio::test]
async fn a_bar_frees_the_opponent_and_a_void_takes_the_win_away() {
    let w = World::new().await;
    let notice = begun(&w, "format:arena", 3).await;
    w.set_barred(&person(2), true).await;
    assert_eq!(pairs(&w).await, [[1, 3]]);
    win(&w, &running(&w).await[0], 3).await;
    w.void(&manager(99), 2).await;
    assert_says(&w.room.message(notice.id).unwrap(), &format!("{} · 0 wins", person(3).mention()));
}
