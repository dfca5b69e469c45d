//! Leagues, and how a title is decided.

use std::collections::HashSet;

use senet::game::{DAY, HOUR};

use crate::features::tournaments::club::{
    actors, begun, crownings, pair, pass_days, posts_saying, put_up, running, table, win,
};
use crate::world::{World, assert_says, labels, manager, person};

/// Finishes the league's games between these players, the winner first.
async fn play(w: &World, results: &[[u64; 2]]) {
    for saved in running(w).await {
        let result = results.iter().find(|result| pair(&saved).iter().all(|player| result.contains(player)));
        if let Some(&[winner, _]) = result {
            win(w, &saved, winner).await;
        }
    }
}

#[tokio::test]
async fn by_default_all_games_begin_at_once_and_the_most_wins_take_the_title() {
    let w = World::new().await;
    let notice = put_up(&w, "", 3).await;
    for words in ["· league", "3 days a move", "at most **3 weeks**"] {
        assert_says(&notice, words);
    }
    w.tick_after(3 * DAY).await;
    let pairs: HashSet<_> = running(&w).await.iter().map(pair).collect();
    assert_eq!(pairs, HashSet::from([[1, 2], [1, 3], [2, 3]]));
    assert_eq!(w.slash(&person(1), "tournament").await.text().matches("Your game").count(), 2);
    w.press(&person(4), &notice, "Join").await.assert_private("too late");
    play(&w, &[[3, 1], [3, 2], [1, 2]]).await;
    let [crowning] = &crownings(&w)[..] else { panic!("one crowning") };
    assert_eq!(crowning.pinged, [person(3).id()]);
    assert_says(crowning, "the most points: 2");
    assert!(table(&w).await.contains("1: Player3, 2 points, 2 played. 2: Player1, 1 point"));
}

#[tokio::test]
async fn two_players_are_enough_and_nine_play_four_games_each() {
    for (players, games) in [(2, 1), (9, 18)] {
        let w = World::new().await;
        begun(&w, "", players).await;
        assert_eq!(running(&w).await.len(), games);
    }
}

#[tokio::test]
async fn a_tie_goes_to_the_game_between_those_tied_and_not_to_whoever_joined_first() {
    let w = World::new().await;
    begun(&w, "", 4).await;
    play(&w, &[[2, 1], [1, 3], [1, 4], [2, 3], [4, 2], [3, 4]]).await;
    assert_eq!(crownings(&w)[0].pinged, [person(2).id()]);
    assert_says(&crownings(&w)[0], "the games between them decided it");
    assert!(table(&w).await.contains("3: Player3, 1 point, 3 played. 4: Player4"));
}

#[tokio::test]
async fn a_tie_that_no_game_settles_is_shared_and_a_void_can_settle_it() {
    let w = World::new().await;
    begun(&w, "", 3).await;
    let first = running(&w).await.into_iter().find(|saved| pair(saved) == [1, 2]).unwrap();
    play(&w, &[[1, 2], [2, 3], [3, 1]]).await;
    assert_says(&crownings(&w)[0], "share the title");
    assert_eq!((crownings(&w)[0].pinged.len(), w.count("trophies").await), (3, 3));
    assert_eq!(table(&w).await.matches("1: Player").count(), 3);
    w.void(&manager(99), first.number.get()).await;
    assert_eq!((&crownings(&w)[1].pinged[..], w.count("trophies").await), (&[person(2).id()][..], 1));
}

#[tokio::test]
async fn a_bye_costs_no_tie_break() {
    let w = World::new().await;
    begun(&w, "rounds:1", 5).await;
    for saved in running(&w).await {
        win(&w, &saved, pair(&saved)[0]).await;
    }
    let table = table(&w).await;
    assert_eq!((table.matches("1: Player").count(), table.matches("4: Player").count()), (3, 2), "{table}");
    assert_eq!(crownings(&w)[0].pinged.len(), 2, "the player with the bye never moved");
}

#[tokio::test]
async fn where_nobody_presses_anything_nobody_is_champion_or_goes_through() {
    for format in ["league", "swiss", "knockout"] {
        for timing in ["round_length:7d", "round_length:1d clock:7d"] {
            let w = World::new().await;
            begun(&w, &format!("format:{format} {timing}"), 4).await;
            pass_days(&w, 8).await;
            assert_eq!(w.count("trophies").await, 0, "{format} {timing}");
            assert!(!posts_saying(&w, "ended with no champion").is_empty(), "{format} {timing}");
            assert!(format != "knockout" || w.count("games").await == 2, "{timing}");
        }
    }
}

#[tokio::test]
async fn end_now_crowns_the_leader_and_asks_again_if_that_has_changed() {
    let (w, boss) = (World::new().await, manager(99));
    let notice = begun(&w, "", 4).await.id;
    let notice = w.room.message(notice).unwrap();
    w.press(&person(1), &notice, "End now").await.assert_private("Manage Server");
    let question = w.press(&boss, &notice, "End now").await;
    assert_says(question.last(), "no champion");
    play(&w, &[[2, 1]]).await;
    let again = w.press(&boss, question.last(), "End now").await;
    assert_says(again.last(), &format!("{} leads", person(2).mention()));
    w.press(&boss, again.last(), "End now").await;
    assert_says(w.press(&boss, again.last(), "End now").await.last(), "is over");
    assert_says(&crownings(&w)[0], "ended it early");
    assert_says(w.slash(&boss, "admin log").await.last(), "ended **Cup** early");

    let left = running(&w).await;
    assert!(left.len() == 5 && left.iter().all(|saved| saved.round.is_none()));
    play(&w, &[[3, 1], [3, 2], [3, 4]]).await;
    let [crowning] = &crownings(&w)[..] else { panic!("later results change nothing") };
    assert_eq!((&crowning.pinged[..], w.count("trophies").await), (&[person(2).id()][..], 1));
    assert_eq!(labels(&w.room.message(notice.id).unwrap()), ["Standings"]);
}

#[tokio::test]
async fn a_barred_player_gains_no_title_from_a_void_and_an_honest_finalist_does() {
    for (barred, champions) in [(2, vec![]), (1, vec![person(2).id()])] {
        let (w, boss) = (World::new().await, manager(99));
        begun(&w, "format:knockout", 4).await;
        for _ in 0..2 {
            for saved in running(&w).await {
                win(&w, &saved, pair(&saved)[0]).await;
            }
        }
        assert_eq!(actors(&w.game(3).await).map(|it| it.id()), [person(1).id(), person(2).id()]);
        w.slash_with(&boss, "admin bar", vec![person(barred).named("user")]).await;
        w.void(&boss, 3).await;
        w.tick_after(HOUR).await;
        let later: Vec<_> = crownings(&w)[1..].iter().flat_map(|it| it.pinged.clone()).collect();
        assert_eq!(later, champions);
    }
}
