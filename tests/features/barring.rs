//! What a bar does to a member's games and places.

use senet::game::{DAY, HOUR};

use super::puzzles::daily::solve;
use super::tournaments::club::{self, posts_saying};
use crate::world::{World, assert_says, manager, person};

#[tokio::test]
async fn a_bar_voids_the_members_running_games_in_that_server_alone() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let (here, _) = w.under_way([&ana, &ben], "").await;
    let (elsewhere, _) = w.under_way([&ana.in_server(7), &ben.in_server(7)], "").await;
    assert_says(w.set_barred(&ana, true).await.first(), "voided their running games: 1.");
    let board = w.board(here).await;
    assert_says(&board, "Voided by a manager");
    assert!(board.pinged.contains(&ben.id()) && w.game(elsewhere).await.ended.is_none());
    assert_eq!([w.count("scores").await, w.count("jobs WHERE kind = 'bar'").await], [0, 0]);
}

#[tokio::test]
async fn the_games_are_voided_even_if_the_bot_dies_just_after_the_bar() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let (game, _) = w.under_way([&ana, &ben], "").await;
    w.run_sql("CREATE TRIGGER dies BEFORE UPDATE OF voided_by ON games WHEN new.voided_by BEGIN SELECT raise(FAIL, ''); END").await;
    w.set_barred(&ana, true).await;
    assert_eq!((w.count("bars").await, w.game(game).await.ended), (1, None));
    w.run_sql("DROP TRIGGER dies").await;
    let w = w.restarted().await;
    w.tick_after(5).await;
    assert!(w.game(game).await.voided.is_some());
}

#[tokio::test]
async fn in_a_tournament_the_opponent_has_the_point() {
    let w = World::new().await;
    club::begun(&w, "", 2).await;
    w.play_until(1, [&person(1), &person(2)], |saved| saved.game.is_under_way()).await;
    w.set_barred(&person(1), true).await;
    let [crowning] = &club::crownings(&w)[..] else { panic!("one crowning") };
    assert_eq!(crowning.pinged, [person(2).id()]);
}

#[tokio::test]
async fn a_barred_member_is_on_no_leaderboard_and_in_no_morning_until_unbarred() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    w.panel().await;
    w.beat(&ana, &ben, "").await;
    for solver in [&ana, &ben] {
        solve(&w, solver, &[true; 5]).await;
    }
    for barred in [true, false] {
        w.set_barred(&ana, barred).await;
        for by in ["rating", "wins", "month", "medals", "daily"] {
            w.wait(60);
            assert_eq!(
                w.slash(&ben, &format!("leaderboard by:{by}")).await.first().message.text.contains("Player1"),
                !barred,
                "{by}"
            );
        }
        w.tick_after(22 * HOUR).await;
    }
    assert!(posts_saying(&w, "Today's daily")[0].message.text.ends_with("**5/5** Player2"));
}

#[tokio::test]
async fn the_rating_board_leaves_out_whoever_has_not_played_for_ninety_days() {
    let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(person));
    w.beat(&ana, &ben, "").await;
    w.tick_after(89 * DAY).await;
    w.beat(&ben, &cy, "").await;
    assert_says(w.slash(&ana, "leaderboard").await.last(), "Player1");
    w.tick_after(2 * DAY).await;
    let board = w.slash(&ana, "leaderboard").await;
    assert!(!board.text().contains("Player1") && board.text().contains("` 1.` Player2"), "{}", board.text());
    assert_says(board.last(), "last 90 days");
    assert_says(w.slash(&ana, "leaderboard by:wins").await.last(), "Player1");
}

#[tokio::test]
async fn a_manager_gets_no_point_by_barring_their_own_opponent() {
    let w = World::new().await;
    club::begun(&w, "", 2).await;
    w.play_until(1, [&person(1), &person(2)], |saved| saved.game.is_under_way()).await;
    w.slash_with(&manager(2), "admin bar", vec![person(1).named("user")]).await;
    assert!(w.game(1).await.voided.is_some());
    assert_eq!(w.count("trophies").await, 0);
}

#[tokio::test]
async fn the_honest_finalist_is_crowned_though_the_final_is_voided_before_the_bar() {
    let w = World::new().await;
    club::begun(&w, "format:knockout", 4).await;
    club::play_a_round(&w).await;
    let [winner, honest] = club::play_a_round(&w).await[0];
    w.void(&manager(99), 3).await;
    assert_eq!(w.count("trophies").await, 0);
    w.set_barred(&person(winner), true).await;
    assert_eq!(club::crownings(&w).last().unwrap().pinged, [person(honest).id()]);
}
