//! A game whose row cannot be read harms nothing but itself.

use senet::game::{DAY, MINUTE};
use senet::internals::inspect;

use crate::world::{World, assert_says, blue, file, labels, person};

const DAMAGE: [&str; 7] = [
    "log = 'nonsense'",
    "log = 'x3 0 0 20-23'",
    "seed = x'00'",
    "rules = 'ur'",
    "pieces = 300",
    "clock = ''",
    "ended_at = 1, ending = NULL, mover = 'x'",
];

#[tokio::test]
async fn a_damaged_game_is_reported_and_keeps_nobody_from_their_history_or_from_erasing() {
    for damage in DAMAGE {
        let (w, ana, ben) = (World::new().await, person(1), person(2));
        w.beat(&ana, &ben, "").await;
        w.beat(&ana, &ben, "").await;
        let board = w.board(w.start(&ana, &ben, "").await).await;
        w.run_sql(&format!("UPDATE games SET {damage} WHERE number IN (2, 3)")).await;
        w.slash(&ana, "challenge").await;
        w.run_sql("UPDATE challenges SET rules = 'ur'").await;
        let unreadable = inspect(&w.database()).await.unwrap().unwrap().unreadable;
        assert!(unreadable.len() == 2 && unreadable[1].starts_with("game 3 "), "{damage}: {unreadable:?}");

        let question = w.slash(&ana, "forget").await;
        assert!(file(question.last()).contains("\"game\":1,"));
        assert_says(w.press(&ana, question.last(), "Erase").await.first(), "has been erased");
        let history = w.slash(&ben, "history").await;
        assert_eq!(labels(history.last()), ["Game 1"]);
        assert_says(history.last(), "**3** · cannot be read");
        w.press(&ben, &board, &blue(&board)[0].label).await.assert_private("Game 3 is damaged");
        w.slash(&ben, "board").await.assert_private("no game going");
    }
}

#[tokio::test]
async fn its_own_timer_voids_a_damaged_game_and_frees_its_place_in_the_day() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    for _ in 0..3 {
        w.start(&ana, &ben, "").await;
    }
    w.run_sql("UPDATE games SET log = 'nonsense' WHERE number = 1").await;
    assert_eq!(w.tick_after(2 * MINUTE).await.effects(), ["post", "post", "delete", "delete"]);
    assert_says(w.challenge(&ana, &ben, "").await.last(), "· rated");
}

#[tokio::test]
async fn a_game_of_later_rules_waits_untouched_for_the_version_that_knows_them() {
    let w = World::new().await;
    let (game, [mover, waiter]) = w.under_way([&person(1), &person(2)], "clock:5m").await;
    let (before, board) = (w.game(game).await, w.board(game).await);
    w.run_sql("UPDATE games SET rules_revision = 2").await;
    w.press(&mover, &board, &blue(&board)[0].label).await.assert_private("newer version");
    w.tick_after(DAY).await;
    w.run_sql("UPDATE games SET rules_revision = 1").await;
    assert_eq!(w.game(game).await, before);

    w.run_sql("UPDATE games SET rules_revision = 2").await;
    assert_says(w.erase(&waiter).await.first(), "has been erased");
}

#[tokio::test]
async fn a_job_that_cannot_be_read_holds_up_no_other() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let (game, _) = w.under_way([&ana, &ben], "clock:5m").await;
    w.run_sql("INSERT INTO jobs (kind, subject, priority, due_at) VALUES ('smudged', 1, 0, 0)").await;
    for _ in 0..4 {
        w.tick_after(300).await;
    }
    assert!(w.game(game).await.winner().is_some());
}
