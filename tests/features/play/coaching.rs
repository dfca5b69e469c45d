//! The computer, hints, reviews and replays.

use senet::game::Phase;
use senet::render::Picture;
use senet::rules::Side;

use crate::world::{World, assert_says, blue, labels, person, picture, scene};

#[tokio::test]
async fn the_computers_whole_turn_comes_with_the_players_move_in_a_dm_too() {
    for (level, rules) in
        [("novice", "pharaohs"), ("scribe", "scarabs"), ("vizier", "kendall"), ("pharaoh", "scarabs")]
    {
        let (w, ana) = (World::new().await, person(1).but(|request| request.venue.server = None));
        let game = w.start_against_computer(&ana, &format!("level:{level} rules:{rules} pieces:3")).await;
        let end = w.play_until(game, [&ana, &ana], |saved| !saved.is_waiting_for(ana.id())).await;
        assert!(end.game.board().winner().is_some());
        assert!(end.record().unwrap().to_json().contains(&format!("cpu:{level}")));
        assert!(!w.board(game).await.message.text.contains("Ratings"));
    }
}

#[tokio::test]
async fn three_losses_in_a_row_suggest_the_level_below() {
    let (w, ana) = (World::new().await, person(1));
    for losses in 1..=3 {
        let game = w.start_against_computer(&ana, "level:vizier").await;
        w.play_until(game, [&ana, &ana], |saved| saved.game.is_under_way()).await;
        let end = w.resign(&ana, game).await;
        assert_eq!(end.text().contains("The Scribe is gentler"), losses == 3);
    }
    assert_says(w.press(&ana, &w.board(3).await, "Play the Scribe").await.last(), "Scribe (computer)");
}

#[tokio::test]
async fn three_wins_in_a_row_suggest_the_level_above() {
    let (w, ana) = (World::new().await, person(1));
    let mut run = 0;
    while run < 3 {
        let game = w.start_against_computer(&ana, "level:novice pieces:1").await;
        let end = w.play_out(game, [&ana, &ana]).await;
        run = if end.game.board().winner() == end.side_of(ana.id()) { run + 1 } else { 0 };
        assert_eq!(labels(&w.board(game).await).contains(&"Play the Scribe"), run == 3);
    }
}

#[tokio::test]
async fn a_hint_is_private_for_unrated_games_only_and_the_opponent_is_told() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let rated = w.start(&ana, &ben, "").await;
    assert!(!labels(&w.board(rated).await).contains(&"Hint"));
    w.slash(w.turn(rated, [&ana, &ben]).await[0], "hint").await.assert_private("unrated games");

    let game = w.start(&ana, &ben, "rated:false").await;
    let (board, [mover, waiter]) = (w.board(game).await, w.turn(game, [&ana, &ben]).await);
    w.press(waiter, &board, "Hint").await.assert_private("not your turn");
    let reply = w.press(mover, &board, "Hint").await;
    assert_eq!(reply.effects(), ["whisper", "edit"]);
    let (hint, Phase::Choosing(choice)) = (&reply.sent[0].1, w.game(game).await.game.phase()) else {
        panic!()
    };
    assert_eq!(
        (scene(hint).best, hint.message.text.lines().filter(|line| line.ends_with('%')).count()),
        (senet::engine::best(choice), blue(&board).len())
    );
    assert_says(reply.last(), &format!("{} has taken a hint", mover.mention()));
    assert_eq!(w.press(mover, &board, &blue(&board)[0].label).await.effects(), ["update"]);
}

#[tokio::test]
async fn a_review_splits_luck_from_mistakes_and_shows_the_better_moves() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    w.slash(&ana, "review").await.assert_private("not finished a game");
    let game = w.start(&ana, &ben, "rules:scarabs").await;
    w.slash(&ana, "review game:1").await.assert_private("still going on");
    let end = w.play_out(game, [&ana, &ben]).await;

    let review = w.press(&person(3), &w.board(game).await, "Review").await;
    review.assert_private("luck **");
    let Picture::Chart(chart) = picture(review.last()) else { panic!("no chart") };
    let result = if end.game.board().winner() == Some(Side::X) { 1.0 } else { 0.0 };
    assert_eq!((chart.chances.len(), chart.chances.last()), (end.game.plays().count() + 1, Some(&result)));

    let mistake = w.press(&ana, review.last(), "🪲 Mistake 1").await;
    let (shown, play) = (scene(mistake.last()), end.game.plays().nth(chart.marks[0].index - 1).unwrap());
    assert!(
        play.side == Side::X && play.moves.contains(&shown.played.unwrap()) && shown.best != shown.played
    );

    let dice = w.press(&ana, mistake.last(), "Were the dice fair?").await;
    assert_eq!(dice.text().lines().filter(|line| line.starts_with("- ")).count(), 6);
    assert_says(dice.last(), &end.game.revealed_seed().unwrap());
}

#[tokio::test]
async fn history_leads_to_each_games_replay_and_keeps_other_servers_games_private() {
    let (w, ana, ben, cy) = (World::new().await, person(1), person(2), person(3));
    w.slash(&ana, "history").await.assert_private("no finished games");
    for server in [7; 11].into_iter().chain([8]) {
        let game = w.start(&ana.in_server(server), &ben.in_server(server), "").await;
        w.resign(&ana.in_server(server), game).await;
    }
    let own = w.slash(&ana, "history").await;
    assert_eq!(labels(own.last())[..2], ["Game 12", "Game 11"]);
    assert_eq!(labels(w.press(&ana, own.last(), "Next").await.last())[..2], ["Game 2", "Game 1"]);
    let seen = w.slash_with(&cy.in_server(8), "history", vec![ana.named("user")]).await;
    assert_eq!(labels(seen.last()), ["Game 12"]);
    w.slash(&cy.in_server(8), "replay game:11").await.assert_private("no game 11");

    let opened = w.press(&cy.in_server(8), seen.last(), "Game 12").await;
    assert_eq!(labels(opened.last()), ["Review", "Highlights", "Replay", "Record"]);
    assert!(matches!(picture(w.press(&cy, opened.last(), "Replay").await.last()), Picture::Replay(_)));
    assert_eq!(w.slash(&ana.in_server(8), "replay").await.effects(), ["answer"]);
    assert_eq!(w.slash(&ana.in_server(7), "replay").await.effects(), ["whisper"]);
}

#[tokio::test]
async fn replay_after_replay_is_slowed_while_moves_and_other_people_are_not() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    w.beat(&ana, &ben, "").await;
    let game = w.start(&ana, &ben, "").await;
    for _ in 0..6 {
        w.slash(&ana, "replay").await;
    }
    w.slash(&ana, "replay").await.assert_private("try again in");
    assert_eq!(w.slash(&ben, "replay").await.effects(), ["answer"]);
    assert_eq!(w.slash(&ana, "board").await.game(), game);
}

#[tokio::test]
async fn an_onlooker_is_throttled_where_a_player_is_not() {
    let (w, ana, ben, cy) = (World::new().await, person(1), person(2), person(3));
    w.start(&ana, &ben, "").await;
    for _ in 0..120 {
        w.slash(&cy, "board game:1").await.assert_private("Game 1");
        assert_eq!(w.slash(&ana, "board").await.game(), 1);
    }
    w.slash(&cy, "board game:1").await.assert_private("try again in");
    assert_eq!(w.slash(&ana, "board").await.game(), 1);
}
