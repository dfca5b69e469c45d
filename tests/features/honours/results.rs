//! Results that cannot be gamed, and that every screen gives alike.

use senet::game::{DAY, Verdict};
use senet::internals::Career;
use serde_json::Value;

use crate::world::{Actor, World, assert_says, button, file, person};

async fn career(w: &World, actor: &Actor) -> Career {
    let mut rows = w.rows().await;
    let player = rows.person(actor.id()).await.unwrap().key;
    rows.career(player).await
}

async fn walk_out(w: &World, leaver: &Actor, other: &Actor) -> Option<&'static str> {
    let game = w.start(leaver, other, "").await;
    w.resign(leaver, game).await;
    w.game(game).await.game.verdict().map(Verdict::id)
}

#[tokio::test]
async fn a_game_with_one_piece_is_unrated_and_adds_to_no_total() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let challenge = w.challenge(&ana, &ben, "pieces:1 rated:true").await;
    assert_says(challenge.last(), "· unrated");
    assert_says(challenge.last(), "nothing to choose");
    w.press(&ben, challenge.last(), "Accept").await;
    assert_says(w.tick_after(DAY).await.last(), "took the last piece off");
    w.play_out(w.start_against_computer(&ana, "pieces:1").await, [&ana, &ana]).await;

    assert_says(w.slash(&ana, "leaderboard").await.last(), "Nobody is here yet");
    for actor in [&ana, &ben] {
        let Career { games, wins, days, best_streak, .. } = career(&w, actor).await;
        assert_eq!([games, wins, days, best_streak], [0; 4]);
    }
    assert_says(w.slash(&ana, "profile").await.last(), "2 of these games add nothing");
}

#[tokio::test]
async fn the_third_walkout_in_a_day_is_a_loss() {
    let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(person));
    assert_eq!([walk_out(&w, &ana, &ben).await, walk_out(&w, &ana, &cy).await], [Some("void"); 2]);
    assert_eq!(walk_out(&w, &ben, &ana).await, Some("void"), "being left is no walkout");

    let game = w.start(&ana, &ben, "").await;
    let question = w.slash(&ana, "resign").await;
    assert_says(question.last(), "counts as a loss, and lowers your rating");
    let end = w.press(&ana, question.last(), "Resign").await;
    assert_says(end.last(), &format!("{} 1500 → **14", ana.mention()));
    assert_says(end.last(), "pick their dice");
    assert!(!end.text().contains(&format!("{} 1500", ben.mention())), "the winner earns nothing");
    assert_eq!(senet::verify(&w.game(game).await.record().unwrap().to_json()).unwrap().by, "resignation");

    w.erase(&ana).await;
    assert_eq!(walk_out(&w, &ana, &cy).await, Some("resignation"));
    w.wait(DAY);
    assert_eq!(walk_out(&w, &ana, &cy).await, Some("void"));
}

#[tokio::test]
async fn walking_out_of_many_games_at_once_is_no_way_round_the_limit() {
    let (w, ana) = (World::new().await, person(1));
    let mut questions = Vec::new();
    for other in 2..8 {
        let game = w.start(&ana, &person(other), "").await;
        questions.push(w.slash(&ana, &format!("resign game:{game}")).await.last().clone());
    }
    let presses = questions.iter().map(|question| w.send_alone(&ana, button(question, "Resign")));
    let replies = futures_util::future::join_all(presses).await;
    assert_eq!(replies.iter().filter(|reply| reply.text().contains("No winner")).count(), 2);
}

#[tokio::test]
async fn a_question_that_promised_no_loss_is_asked_again_once_it_would_be_one() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let game = w.start(&ana, &ben, "").await;
    let question = w.slash(&ana, "resign").await;
    question.assert_private("ends with no winner");
    for _ in 0..2 {
        w.resign(&ana, w.start_against_computer(&ana, "pieces:5").await).await;
    }
    assert_says(w.press(&ana, question.last(), "Resign").await.last(), "counts as a loss");
    assert!(w.game(game).await.ended.is_none());
}

#[tokio::test]
async fn letting_the_clock_run_out_is_a_walkout_too_and_the_warning_says_what_it_costs() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    for (warning, result) in
        [("called off", "No winner"), ("called off", "No winner"), ("loses the game", "ran out of time")]
    {
        let game = loop {
            let other = person(10 + w.public().len() as u64);
            let game = w.start(&ana, &other, "clock:5m").await;
            if w.game(game).await.is_waiting_for(ana.id()) {
                break game;
            }
            w.resign(&other, game).await;
        };
        assert_says(w.tick_after(225).await.last(), warning);
        w.tick_after(76).await;
        assert_says(&w.board(game).await, result);
    }
    assert_eq!(walk_out(&w, &ben, &ana).await, Some("void"));
}

#[tokio::test]
async fn erasing_limits_the_same_pair_and_nobody_else() {
    let (w, [ana, ben, newcomer]) = (World::new().await, [1, 2, 3].map(person));
    for _ in 0..3 {
        w.beat(&ana, &ben, "").await;
    }
    w.erase(&ben).await;
    assert_says(w.challenge(&ana, &newcomer, "").await.last(), "· rated");
    assert_says(w.challenge(&ben, &ana, "").await.last(), "just for fun");
    w.erase(&ben).await;
    w.erase(&ana).await;
    assert_says(w.challenge(&ana, &ben, "").await.last(), "just for fun");
    w.tick_after(DAY).await;
    assert_says(w.challenge(&ana, &ben, "").await.first(), "· rated");
}

#[tokio::test]
async fn coming_back_after_erasing_is_no_new_opponent() {
    let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(person));
    w.beat(&ana, &cy, "").await;
    for _ in 0..5 {
        w.beat(&ana, &ben, "").await;
        assert_eq!(career(&w, &ana).await.opponents, 2);
        w.erase(&ben).await;
        w.tick_after(2 * DAY).await;
    }
}

#[tokio::test]
async fn erasing_is_no_way_out_of_being_hidden() {
    let (w, ana, ben) = (World::new().await, person(1).but(|request| request.manager = true), person(2));
    w.slash_with(&ana, "config", vec![ben.named("hide")]).await;
    for _ in 0..2 {
        w.erase(&ben).await;
        w.tick_after(400 * DAY).await;
        w.beat(&ben, &ana, "").await;
        assert!(!w.slash(&ana, "leaderboard").await.text().contains("Player2"));
    }
    w.beat(&ben.in_server(7), &ana.in_server(7), "").await;
    assert_says(w.slash(&ana.in_server(7), "leaderboard").await.last(), "Player2");
    w.slash_with(&ana, "config", vec![ben.named("unhide")]).await;
    assert_says(w.slash(&ana, "leaderboard").await.last(), "Player2");
}

#[tokio::test]
async fn losing_the_days_fourth_game_ends_a_run_of_wins() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    for _ in 0..3 {
        w.beat(&ana, &ben, "").await;
    }
    assert_says(w.beat(&ben, &ana, "").await.last(), "just for fun");
    let card = w.slash(&ana, "profile").await;
    let alt = &card.last().message.attachment.as_ref().unwrap().alt;
    assert!(alt.contains("3 won, 1 lost. Wins in a row: 0. Best run: 3"), "{alt}");
    assert_says(card.last(), "1 of these games adds nothing");
}

#[tokio::test]
async fn the_winner_of_an_early_resignation_is_told_why_they_have_no_rating() {
    let w = World::new().await;
    let (game, [loser, winner]) = w.under_way([&person(1), &person(2)], "").await;
    w.resign(&loser, game).await;
    let card = w.slash(&winner, "profile").await;
    assert_says(card.last(), "no rating here yet");
    assert_says(card.last(), "cut short early");
}

#[tokio::test]
async fn a_replay_counts_the_throws_that_the_record_has() {
    let (w, players) = (World::new().await, [&person(1), &person(2)]);
    for rules in ["pharaohs", "scarabs"] {
        let (game, [mover, _]) = w.under_way(players, &format!("rules:{rules}")).await;
        w.resign(&mover, game).await;
        let record: Value = serde_json::from_str(file(w.slash(&mover, "record").await.last())).unwrap();
        let throws = record["throws"].as_array().unwrap().len();
        assert_says(w.slash(&mover, "replay").await.last(), &format!("all {throws} throws"));
    }
}
