//! Going on from a backup, which concerns every feature.

use senet::game::{DAY, HOUR, MINUTE};

use super::tournaments::club::{self, posts_saying};
use crate::world::{World, assert_says, blue, labels, person};

const NOTE: &str = "restored from a backup";

#[tokio::test]
async fn a_game_that_had_ended_goes_on_for_nothing_and_both_players_are_told() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let (game, _) = w.under_way([&ana, &ben], "pieces:3").await;
    let (backup, log) = (w.back_up().await, w.game(game).await.game.log());
    w.play_out(game, [&ana, &ben]).await;

    let w = w.restored(&backup).await;
    w.tick_after(0).await;
    let [board] = &posts_saying(&w, NOTE)[..] else { panic!("one board") };
    assert_eq!((board.pinged.len(), w.game(game).await.game.log()), (2, log));
    assert!(w.play_out(game, [&ana, &ben]).await.winner().is_some());
    assert_says(&w.board(game).await, NOTE);
    assert_says(w.slash(&ana, "history").await.last(), "no winner");
    for table in ["ratings", "medals", "scores", "standings", "judgements", "meetings"] {
        assert_eq!(w.count(table).await, 0, "{table}");
    }
    w.beat(&ana, &ben, "").await;
    assert_eq!(w.count("ratings").await, 2, "a new game counts");
}

#[tokio::test]
async fn a_button_from_the_undone_moves_never_moves_a_piece() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let (game, _) = w.under_way([&ana, &ben], "").await;
    let (backup, revision) = (w.back_up().await, w.game(game).await.revision);
    w.play_until(game, [&ana, &ben], |saved| saved.revision == revision + 1).await;
    let undone = w.board(game).await;

    let w = w.restored(&backup).await;
    w.tick_after(0).await;
    let revision = w.game(game).await.revision;
    let log = w.play_until(game, [&ana, &ben], |saved| saved.revision == revision + 1).await.game.log();
    let [mover, _] = w.turn(game, [&ana, &ben]).await;
    w.press(mover, &undone, &blue(&undone)[0].label).await;
    assert_eq!(w.game(game).await.game.log(), log);
}

#[tokio::test]
async fn a_plain_copy_of_a_stopped_database_is_known_for_a_backup_but_a_restart_is_not() {
    let (w, ana) = (World::new().await, person(1));
    let game = w.start_against_computer(&ana, "level:pharaoh").await;
    let w = w.down_for(DAY).await;
    assert_eq!(w.count("games WHERE stakes = 'friendly'").await, 1);
    w.app.cx.database.empty_wal().await.unwrap();
    let copy = std::fs::read(w.database()).unwrap();
    w.tick_after(0).await;

    let w = w.restored(&copy).await;
    assert_eq!(w.tick_after(0).await.effects(), ["edit"]);
    assert_says(&w.board(game).await, NOTE);
    let later = w.start_against_computer(&ana, "pieces:3").await;
    let w = w.restarted().await;
    assert_eq!(w.count(&format!("games WHERE number = {later} AND stakes = 'friendly'")).await, 1);
}

#[tokio::test]
async fn an_open_challenge_is_closed_so_that_nobody_is_dealt_its_dice() {
    let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(person));
    let panel = w.panel().await;
    let waiting = w.press(&ana, &panel, "Quick game").await.first().clone();
    let backup = w.back_up().await;
    w.press(&ben, &panel, "Quick game").await;

    let w = w.restored(&backup).await;
    w.press(&cy, &panel, "Quick game").await;
    w.press(&cy, &waiting, "Accept").await.assert_private("no longer open");
    assert_eq!(w.count("games").await, 0);
    let closed = w.room.message(waiting.id).unwrap();
    assert_says(&closed, NOTE);
    assert_eq!(labels(&closed), [""; 0]);
}

#[tokio::test]
async fn a_tournaments_unfinished_games_are_dealt_afresh_and_its_results_stand() {
    let w = World::new().await;
    club::begun(&w, "", 3).await;
    let games = club::running(&w).await;
    club::win(&w, &games[0], club::pair(&games[0])[0]).await;
    let backup = w.back_up().await;
    w.tick_after(2 * DAY).await;

    let w = w.restored(&backup).await;
    w.tick_after(0).await;
    let again = club::running(&w).await;
    assert_eq!(
        again.iter().map(club::pair).collect::<Vec<_>>(),
        games[1..].iter().map(club::pair).collect::<Vec<_>>()
    );
    assert!(again.iter().all(|new| games.iter().all(|old| old.game.commitment() != new.game.commitment())));
    assert!(again.iter().all(|new| new.round.as_ref().unwrap().ends == w.now() + 21 * DAY));
    assert_says(&w.board(2).await, NOTE);
    club::play_a_round(&w).await;
    assert_says(&club::crownings(&w)[0], &person(1).mention());
}

#[tokio::test]
async fn an_erasure_outlives_the_loss_of_the_database_and_spares_whoever_comes_later() {
    let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(person));
    w.beat(&ana, &ben, "pieces:3").await;
    w.start(&ana, &ben, "").await;
    let backup = w.back_up().await;
    w.beat(&cy, &ben, "").await;
    w.erase(&ana).await;
    w.erase(&cy).await;
    std::fs::remove_file(w.folder.path().join("senet.db.heartbeat")).unwrap();

    let w = w.restored(&backup).await;
    assert!(w.rows().await.person(ana.id()).await.is_none());
    assert!(!w.slash(&ben, "leaderboard").await.first().message.text.contains("Player1"));
    assert_eq!(w.count("games WHERE ended_at IS NULL").await, 0);
    for comer in [&cy, &ana] {
        w.beat(comer, &ben, "").await;
    }
    assert_eq!(w.restarted().await.rows().await.count_people().await, 3);
}

#[tokio::test]
async fn someone_who_was_erased_twice_can_come_back_after_a_restore() {
    let (w, ana) = (World::new().await, person(1));
    w.set_barred(&ana, true).await;
    w.erase(&ana).await;
    let backup = w.back_up().await;
    w.slash(&ana, "settings language:en").await;
    w.erase(&ana).await;

    let w = w.restored(&backup).await;
    w.slash(&ana, "settings language:en").await;
    let w = w.restarted().await;
    assert!(w.rows().await.person(ana.id()).await.is_some());
    w.slash(&ana, "play").await.assert_private("barred");
}

#[tokio::test]
async fn the_morning_is_not_posted_twice_and_a_title_that_a_restore_moves_is_announced() {
    let w = World::new().await;
    w.tick_after(21 * DAY).await;
    w.panel().await;
    w.beat(&person(1), &person(2), "pieces:3").await;
    let backup = w.back_up().await;
    for loser in [3, 4] {
        w.beat(&person(2), &person(loser), "").await;
    }
    w.tick_after(22 * HOUR).await;
    let counts = |w: &World| ["Today's daily", "champion of"].map(|words| posts_saying(w, words).len());
    assert_eq!(counts(&w), [1, 1]);

    let w = w.restored(&backup).await;
    w.tick_after(0).await;
    w.tick_after(10 * MINUTE).await;
    assert_eq!((counts(&w), w.count("trophies").await), ([1, 1], 1));
    assert_says(&posts_saying(&w, NOTE)[0], &format!("goes to** {}.", person(1).mention()));
    w.tick_after(DAY).await;
    assert_eq!(counts(&w), [2, 1]);
}

#[tokio::test]
async fn the_file_that_a_restore_replaced_is_itself_known_for_an_older_one() {
    let (w, ana) = (World::new().await, person(1));
    let backup = w.back_up().await;
    w.start_against_computer(&ana, "pieces:3").await;
    for _ in 0..8 {
        w.tick_after(20).await;
    }
    let replaced = std::fs::read(w.database()).unwrap();
    let w = w.restored(&backup).await;
    w.tick_after(0).await;
    assert_eq!(w.restored(&replaced).await.count("games WHERE stakes = 'exposed'").await, 1);
}
