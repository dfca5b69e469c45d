//! A voided game leaves nothing behind.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use senet::game::{DAY, HOUR};
use senet::internals::{Chance, Room};

use super::puzzles::daily::solve;
use super::tournaments::club::posts_saying;
use crate::world::{START, World, assert_says, manager, person};

/// All that is kept of people's results, but for the arithmetic of ratings and the numbers of games.
const TOTALS: [&str; 8] = [
    "json_array(player, games, wins, streak, best_streak, opponents, days, last_day, rule_sets_won, run_level, run,
        analysed, round(mistakes, 6), round(computer_value, 6)) FROM careers WHERE player IN (SELECT player FROM scores)",
    "json_array(player, kind, wins, losses) FROM scores",
    "json_array(player, opponent, wins, losses, earned) FROM rivalries",
    "json_array(player, medal, earned_at) FROM medals",
    "json_array(player, server, board, iif(board = 'rating', played_at, score)) FROM standings",
    "json_array(player, server, wins, losses) FROM ratings",
    "json_array(player, round(mistakes, 6), round(at_stake, 6)) FROM judgements",
    "json_array(player, server, month, wins) FROM trophies",
];
const GAMES: u64 = 9;

/// Plays the games that `seed` decides, but for those `left_out`. Each has its own dice and its own time.
async fn history(seed: u64, left_out: &[u64]) -> World {
    let mut w = World::new().await;
    for number in 1..=3 {
        w.enrol(&person(number)).await;
    }
    for nth in (1..=GAMES).filter(|nth| !left_out.contains(nth)) {
        let mut rng = StdRng::seed_from_u64(seed * 100 + nth);
        w.tick_after(START + nth as i64 * 9 * HOUR - w.now()).await;
        (w.app.cx.chance, w.room) = (Chance::seeded(rng.random()), Room::new(nth << 40));
        let (server, first) = (rng.random_range(900..902), rng.random_range(0..3));
        let [one, other] = [first, (first + 1) % 3].map(|index| person(index + 1).in_server(server));
        let terms = format!(
            "pieces:{} rules:{}",
            rng.random_range(1..4),
            ["pharaohs", "kendall"][rng.random_range(0..2)]
        );
        match rng.random_range(0..5) {
            0 => drop(
                w.play_out(
                    w.start_against_computer(&one, &format!("{terms} level:novice")).await,
                    [&one, &one],
                )
                .await,
            ),
            1 => drop(w.resign(&one, w.under_way([&one, &other], "").await.0).await),
            kind => drop(
                w.play_out(
                    w.start(&one, &other, &format!("{terms} rated:{}", kind > 2)).await,
                    [&one, &other],
                )
                .await,
            ),
        }
    }
    w.tick_after(30 * DAY).await;
    w
}

#[tokio::test]
async fn a_history_with_games_voided_equals_the_history_without_them() {
    for seed in 1..=4 {
        let mut rng = StdRng::seed_from_u64(seed);
        let voided = [rng.random_range(1..=3), rng.random_range(4..=6), rng.random_range(7..=GAMES)];
        let (with, without) = (history(seed, &[]).await, history(seed, &voided).await);
        for game in voided {
            with.void(&manager(9).in_server(with.game(game).await.place.venue.server.unwrap().get()), game)
                .await;
        }
        for totals in TOTALS {
            let query = format!("SELECT {totals} ORDER BY 1");
            assert_eq!(with.texts(&query).await, without.texts(&query).await, "seed {seed}: {totals}");
        }
        assert!(without.count("medals").await > 0);
    }
}

async fn medals(w: &World) -> Vec<String> {
    w.texts("SELECT medal FROM medals WHERE player = 1 ORDER BY 1").await
}

#[tokio::test]
async fn farmed_wins_leave_no_streak_and_no_opponents_but_puzzles_keep_their_medals() {
    let (w, ana) = (World::new().await, person(1));
    solve(&w, &ana, &[false; 5]).await;
    for number in 2..=6 {
        w.beat(&ana, &person(number), "").await;
    }
    assert!(medals(&w).await.contains(&"five-in-a-row".into()));
    for game in 1..=5 {
        w.void(&manager(9), game).await;
    }
    assert_eq!(medals(&w).await, ["first-daily"]);
    w.beat(&person(7), &ana, "").await;
    assert!(medals(&w).await.iter().all(|medal| !["five-in-a-row", "opponents"].contains(&&**medal)));
    assert_says(w.slash(&ana, "leaderboard by:daily").await.last(), "Player1");
}

#[tokio::test]
async fn a_void_takes_no_medal_that_was_earned_against_someone_who_has_since_been_erased() {
    let (w, ana) = (World::new().await, person(1));
    for number in [2, 3, 4, 5, 6, 2] {
        w.beat(&ana, &person(number), "").await;
    }
    w.erase(&person(3)).await;
    w.void(&manager(9), 6).await;
    assert!(medals(&w).await.contains(&"opponents".into()));
}

#[tokio::test]
async fn a_voided_game_is_not_one_of_the_days_three_and_its_review_changes_no_accuracy() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    w.play_out(w.start(&ana, &ben, "pieces:3").await, [&ana, &ben]).await;
    for _ in 0..2 {
        w.beat(&ana, &ben, "").await;
    }
    let repeat = w.play_out(w.start(&ana, &ben, "pieces:3").await, [&ana, &ben]).await.number;
    assert_eq!(w.count("judgements WHERE game = 1").await, 2);
    w.void(&manager(9), 1).await;
    assert!(!w.challenge(&ana, &ben, "").await.text().contains("just for fun"));
    for game in [1, repeat.get()] {
        w.slash(&person(3), &format!("review game:{game}")).await;
        assert_eq!(w.count(&format!("judgements WHERE game = {game}")).await, 0);
    }
}

#[tokio::test]
async fn a_title_moves_only_for_its_holders_own_wins_with_a_warning_and_an_announcement() {
    let (w, [ana, ben, cy, dee]) = (World::new().await, [1, 2, 3, 4].map(person));
    w.panel().await;
    for (winner, loser) in
        [(&ana, &dee), (&ana, &dee), (&ana, &cy), (&ben, &dee), (&ben, &cy), (&cy, &dee), (&dee, &cy)]
    {
        w.beat(winner, loser, "").await;
    }
    w.set_barred(&ana, true).await;
    w.tick_after(23 * DAY).await;
    w.set_barred(&ana, false).await;
    let champions = async || w.texts("SELECT player || ':' || wins FROM trophies ORDER BY 1").await;
    let key = async |number| w.rows().await.person(person(number).id()).await.unwrap().key;
    w.void(&manager(9), 7).await;
    assert_eq!(champions().await, [format!("{}:2", key(2).await)]);
    assert!(posts_saying(&w, "has been voided, so").is_empty());

    assert_says(w.slash(&manager(9), "admin void game:4").await.last(), "champion of January 2027");
    for game in [4, 5] {
        w.void(&manager(9), game).await;
    }
    assert_eq!(champions().await, [format!("{}:1", key(3).await)]);
    assert_says(
        posts_saying(&w, "has been voided, so").last().unwrap(),
        &format!("now goes to** {}.", cy.mention()),
    );
    w.void(&manager(9), 6).await;
    assert_eq!(posts_saying(&w, "no longer has a champion").len(), 1);
}

#[tokio::test]
async fn a_title_that_moves_before_it_is_announced_is_announced_once() {
    let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(person));
    w.panel().await;
    w.beat(&ana, &cy, "").await;
    w.beat(&ben, &cy, "").await;
    w.tick_after(21 * DAY + 13 * HOUR).await;
    assert_eq!(w.count("trophies").await, 2);
    w.void(&manager(9), 1).await;
    w.tick_after(DAY).await;
    let [post] = &posts_saying(&w, "January 2027")[..] else { panic!("one announcement") };
    assert_says(post, &format!("is** {},", ben.mention()));
}
