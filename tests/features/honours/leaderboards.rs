//! Ratings, leaderboards, profiles and the rule against farming.

use senet::game::DAY;
use senet::render::Picture;

use crate::world::{Actor, Reply, SERVER, World, assert_says, labels, person, picture};

/// The rank and name of each row.
fn rows(reply: &Reply) -> Vec<(u32, String)> {
    let rows = reply
        .text()
        .lines()
        .filter_map(|line| line.trim_start_matches('*').strip_prefix('`')?.split_once(".` "));
    rows.map(|(rank, rest)| (rank.trim().parse().unwrap(), rest.split(" · ").next().unwrap().into()))
        .collect()
}

async fn points(w: &World, actor: &Actor) -> Option<i64> {
    let person = w.rows().await.person(actor.id()).await?;
    w.rows().await.standing(person.key, SERVER).await.map(|standing| standing.rating.points())
}

#[tokio::test]
async fn everyone_appears_once_ties_share_a_rank_and_the_callers_row_is_always_there() {
    let w = World::new().await;
    for pair in 0..12 {
        w.beat(&person(1 + pair), &person(101 + pair), "").await;
    }
    let (reader, other) = (person(112), person(1));
    let first = w.slash(&reader, "leaderboard").await;
    assert_eq!(rows(&first).last(), Some(&(13, "Player112".into())));
    assert_says(first.last(), "(new)");

    let w = w.restarted().await;
    w.wait(7 * DAY);
    let second = w.press(&reader, first.last(), "Next").await;
    let third = w.press(&reader, second.last(), "Next").await;
    let all = [&rows(&first)[..10], &rows(&second)[..10], &rows(&third)[..]].concat();
    let expected = (1..=12)
        .map(|n| (1, n))
        .chain((101..=112).map(|n| (13, n)))
        .map(|(rank, n)| (rank, format!("Player{n}")));
    assert_eq!((all, third.effects()), (expected.collect(), vec!["update"]));

    w.press(&other, third.last(), "◀").await.assert_private("**` 1.` Player1 ·");
    assert_says(w.slash(&other, "leaderboard page:99").await.last(), "page 3 of 3");
    assert_says(w.slash(&other, "leaderboard page:-4").await.last(), "page 1 of 3");
    assert_says(w.slash(&person(50), "leaderboard").await.last(), "You are not here yet");
    assert_says(w.slash(&other.in_server(7), "leaderboard").await.last(), "Nobody is here yet. To get on it");
    w.slash(&other.but(|request| request.venue.server = None), "leaderboard")
        .await
        .assert_private("only in a server");
}

#[tokio::test]
async fn names_appear_as_typed_and_a_nickname_only_in_its_server() {
    let w = World::new().await;
    let called = |number, name: &str| person(number).but(|request| request.user.name = name.into());
    w.beat(&called(1, "_a_"), &called(2, "||b"), "").await;
    let nicknamed = called(3, "@everyone").but(|request| request.user.nickname = Some("نفر".into()));
    w.beat(&nicknamed, &called(4, "# [x](y)"), "").await;
    w.beat(&called(3, "@everyone").in_server(7), &person(5).in_server(7), "").await;

    let here = w.slash(&person(9), "leaderboard").await;
    let names: Vec<_> = rows(&here).into_iter().map(|(_, name)| name).collect();
    assert_eq!(names, [r"\_a\_", "\u{2068}نفر\u{2069}", r"\|\|b", r"\# \[x\](y)"]);
    assert!(here.last().message.pings.is_empty());
    assert_eq!(rows(&w.slash(&person(9).in_server(7), "leaderboard").await)[0].1, "@\u{200b}everyone");
}

#[tokio::test]
async fn the_months_board_starts_afresh_and_medals_count_in_every_server() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    w.beat(&ana, &ben, "").await;
    w.wait(25 * DAY);
    w.beat(&ben, &ana, "").await;
    assert_eq!(
        rows(&w.slash(&ben, "leaderboard by:wins").await),
        [(1, "Player1".into()), (1, "Player2".into())]
    );
    assert_eq!(rows(&w.slash(&ben, "leaderboard by:month").await), [(1, "Player2".into())]);

    w.beat(&ben.in_server(7), &ana.in_server(7), "rules:kendall").await;
    let key = w.rows().await.person(ben.id()).await.unwrap().key;
    let held = w.rows().await.medals(key).await.len();
    assert_says(w.slash(&ana, "leaderboard by:medals").await.last(), &format!("Player2 · {held} medals"));
}

#[tokio::test]
async fn an_early_resignation_is_a_loss_that_earns_the_winner_nothing() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let game = w.start(&ana, &ben, "").await;
    w.play_until(game, [&ana, &ben], |saved| saved.game.is_under_way()).await;
    let end = w.resign(&ben, game).await;
    assert_says(end.last(), "earns the winner nothing");
    assert!(!end.text().contains('🏅'));
    assert!(points(&w, &ana).await.is_none() && points(&w, &ben).await < Some(1500));
    for by in ["wins", "month", "medals"] {
        assert_eq!(rows(&w.slash(&ana, &format!("leaderboard by:{by}")).await), []);
    }
}

#[tokio::test]
async fn only_three_games_a_day_between_the_same_two_count_and_they_are_told_beforehand() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let void = w.start(&ana, &ben, "").await;
    w.resign(&ben, void).await;
    for _ in 0..3 {
        assert_says(w.beat(&ana, &ben, "").await.last(), "Ratings: ");
    }
    let before = (points(&w, &ana).await, points(&w, &ben).await);
    assert_says(w.challenge(&ben, &ana, "").await.last(), "just for fun");
    let fourth = w.beat(&ana, &ben, "rules:kendall").await;
    assert_says(fourth.last(), "just for fun");
    assert!(!fourth.text().contains('🏅') && before == (points(&w, &ana).await, points(&w, &ben).await));
    assert_says(w.slash(&ben, "leaderboard by:wins").await.last(), "Player1 · 3 wins");

    w.tick_after(DAY).await;
    assert_says(w.beat(&ana, &ben, "").await.last(), "Ratings: ");
}

#[tokio::test]
async fn erasing_oneself_does_not_reset_the_days_count() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    w.slash(&person(3), "challenge").await;
    for _ in 0..3 {
        w.beat(&ana, &ben, "").await;
        w.erase(&ben).await;
    }
    assert_says(w.beat(&ben, &ana, "").await.last(), "just for fun");
    assert_says(w.beat(&ana, &person(3), "").await.last(), "Ratings: ");
}

#[tokio::test]
async fn what_was_offered_as_unrated_stays_so_and_a_game_with_no_clock_is_unrated() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    for _ in 0..3 {
        w.start(&ana, &ben, "").await;
    }
    let for_fun = w.challenge(&ana, &ben, "").await;
    w.resign(&ana, 1).await;
    assert_says(&w.press(&ben, for_fun.last(), "Accept").await.sent[0].1, "unrated");

    let shut_out = person(3).but(|request| request.venue.can_post = false);
    assert_says(w.slash(&shut_out, "challenge").await.last(), "no clock · unrated");
    assert_says(
        &w.press(&shut_out, w.slash(&ana, "challenge").await.last(), "Accept").await.sent[0].1,
        "unrated",
    );
    assert_says(w.resign(&shut_out.in_server(7), 5).await.last(), "Game 5 has ended");
}

#[tokio::test]
async fn unrated_games_and_the_computer_move_no_rating() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    w.beat(&ana, &ben, "rated:false").await;
    w.play_out(w.start_against_computer(&ana, "level:novice pieces:3").await, [&ana, &ana]).await;
    assert_eq!((points(&w, &ana).await, points(&w, &ben).await), (None, None));
}

#[tokio::test]
async fn a_profile_shows_the_rating_its_curve_the_results_and_the_score_against_the_caller() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    w.slash(&ana, "profile").await.assert_private("has not played here yet");
    w.beat(&ben, &ana, "").await;
    w.beat(&ana, &ben, "rules:kendall").await;
    w.beat(&ana, &ben, "rules:kendall").await;
    let reply = w.slash_with(&ben, "profile", vec![ana.named("user")]).await;
    let Picture::Profile(card) = picture(reply.last()) else { panic!("no card") };
    assert_eq!(
        (card.rating.parse().ok(), &*card.rating_caption),
        (points(&w, &ana).await, "rank 1, still new")
    );
    assert!(
        matches!(card.curve[..], [1500.0, fell, rose, again] if fell < 1500.0 && rose > fell && again > rose)
    );
    let tallies: Vec<_> =
        card.tallies.iter().map(|tally| (&*tally.label, tally.wins, tally.losses)).collect();
    assert_eq!(tallies, [("Game of Pharaohs", 0, 1), ("Kendall (modern)", 2, 0)]);
    for (label, value) in [("Wins in a row", "2"), ("Against Player2", "won 2, lost 1")] {
        assert!(card.facts.contains(&(label.into(), value.into())), "{:?}", card.facts);
    }
    assert_eq!(labels(reply.last()), ["History"]);
}
