//! What managers and members can do about others, and what keeps anyone from flooding a channel.

use senet::game::MINUTE;
use senet::internals::{ChannelId, OptionValue};

use crate::world::{Actor, SERVER, World, assert_says, blue, file, labels, manager, person};

async fn points(w: &World, actor: &Actor) -> Option<i64> {
    let mut rows = w.rows().await;
    let key = rows.person(actor.id()).await?.key;
    rows.standing(key, SERVER).await.map(|standing| standing.rating.points())
}

async fn leaderboards(w: &World) -> Vec<String> {
    let mut texts = Vec::new();
    for by in ["wins", "month", "medals"] {
        texts.push(w.slash(&person(9), &format!("leaderboard by:{by}")).await.text().into());
        w.wait(MINUTE);
    }
    texts
}

#[tokio::test]
async fn every_managers_command_is_refused_to_others() {
    let (w, ana) = (World::new().await, person(1));
    w.start(&ana, &person(2), "").await;
    for line in ["panel", "tournament", "void game:1", "reset_ratings", "log"] {
        w.slash(&ana, &format!("admin {line}")).await.assert_private("Manage Server");
    }
    for line in ["admin bar", "admin unbar"] {
        w.slash_with(&ana, line, vec![person(2).named("user")]).await.assert_private("Manage Server");
    }
    let question = w.slash(&manager(1), "admin void game:1").await;
    assert_says(w.press(&ana, question.last(), "Void").await.last(), "Manage Server");
    assert_says(w.press(&manager(1).in_server(7), question.last(), "Void").await.last(), "no game");
    assert_eq!(w.game(1).await.ended, None);
}

#[tokio::test]
async fn a_voided_game_ends_and_its_board_and_the_log_say_who_did_it_to_their_own() {
    let (w, boss, ben) = (World::new().await, manager(1), person(2));
    let (game, [mover, _]) = w.under_way([&boss, &ben], "").await;
    let before = w.board(game).await;
    assert_eq!(w.void(&boss, game).await.last().pinged.iter().filter(|&&user| user == ben.id()).count(), 1);
    assert_says(&w.board(game).await, &format!("voided by {}, **who played in it**", boss.mention()));
    assert_says(w.slash(&manager(3), "admin log").await.last(), "voided **their own** game 1");
    let log = w.game(game).await.game.log();
    w.press(&mover, &before, &blue(&before)[0].label).await;
    assert_eq!((w.game(game).await.game.log(), points(&w, &ben).await), (log, None));
    w.slash(&boss, "admin void game:1").await.assert_private("already counts for nothing");
}

#[tokio::test]
async fn voiding_a_finished_game_takes_back_its_rating_standings_and_medals_once() {
    let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(person));
    w.beat(&ana, &ben, "pieces:3").await;
    let before = (points(&w, &ana).await, leaderboards(&w).await);
    w.beat(&cy, &ana, "pieces:3").await;
    assert_ne!((points(&w, &ana).await, leaderboards(&w).await), before);

    let question = w.slash(&manager(9), "admin void game:2").await;
    for _ in 0..2 {
        w.press(&manager(9), question.last(), "Void").await;
        assert_eq!((points(&w, &ana).await, leaderboards(&w).await), before);
    }
    assert_says(&w.board(2).await, "Voided by a manager");
    assert!(senet::verify(file(w.slash(&cy, "record game:2").await.last())).is_ok());
}

#[tokio::test]
async fn a_medal_of_a_voided_game_stays_while_another_game_has_earned_it() {
    let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(person));
    w.beat(&ana, &ben, "").await;
    w.beat(&cy, &ana, "").await;
    w.beat(&ana, &cy, "").await;
    for (game, left) in [(1, [true, true]), (3, [true, false]), (2, [false, false])] {
        w.void(&manager(9), game).await;
        let mut rows = w.rows().await;
        let key = rows.person(ana.id()).await.unwrap().key;
        let medals = rows.medals(key).await;
        assert_eq!(["first-game", "first-win"].map(|id| medals.iter().any(|it| it.id == id)), left, "{game}");
    }
}

#[tokio::test]
async fn voiding_asks_afresh_if_the_game_has_ended_since() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let (game, [mover, _]) = w.under_way([&ana, &ben], "").await;
    let question = w.slash(&manager(9), "admin void game:1").await;
    w.resign(&mover, game).await;
    assert_says(w.press(&manager(9), question.last(), "Void").await.last(), "are taken back");
    assert_says(&w.board(game).await, "resigned");
}

#[tokio::test]
async fn a_barred_member_starts_nothing_here_even_after_erasing_until_unbarred() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let (panel, open) = (w.panel().await, w.slash(&ben, "challenge pieces:4").await);
    let own = w.slash(&ana, "challenge").await;
    w.set_barred(&ana, true).await;
    assert_eq!(labels(&w.room.message(own.last().id).unwrap()), [""; 0]);
    let question = w.slash(&ana, "forget").await;
    let data: serde_json::Value = serde_json::from_str(file(question.last())).unwrap();
    assert_eq!(data["club"]["barred_in"][0], "900");
    w.press(&ana, question.last(), "Erase").await;

    w.challenge(&ana, &ben, "").await.assert_private("barred");
    w.challenge(&ben, &ana, "").await.assert_private("barred");
    w.slash(&ana, "play").await.assert_private("barred");
    w.slash(&ana, "medals").await.assert_private("barred");
    w.press(&ana, open.last(), "Accept").await.assert_private("barred");
    w.press(&ana, &panel, "Quick game").await.assert_private("barred");
    w.start(&ana.in_server(7), &ben.in_server(7), "").await;

    w.set_barred(&ana, false).await;
    assert_eq!(w.press(&ana, open.last(), "Accept").await.game(), 2);
}

#[tokio::test]
async fn a_reset_clears_this_servers_ratings_and_keeps_its_wins() {
    let (w, boss, ana, ben) = (World::new().await, manager(9), person(1), person(2));
    w.slash(&boss, "admin reset_ratings").await.assert_private("Nobody has a rating");
    w.beat(&ana, &ben, "pieces:3").await;
    w.beat(&ana.in_server(7), &ben.in_server(7), "pieces:3").await;
    let question = w.slash(&boss, "admin reset_ratings").await;
    w.beat(&person(3), &ben, "pieces:3").await;
    let again = w.press(&boss, question.last(), "Reset").await;
    assert_says(again.last(), "3 rated players");
    w.press(&boss, again.last(), "Reset").await;
    assert_eq!((points(&w, &ana).await, w.count("ratings").await), (None, 2));
    assert_says(w.slash(&ana, "leaderboard by:wins").await.last(), "Player1 · 1 win");

    w.beat(&ben, &ana, "pieces:3").await;
    let since = points(&w, &ana).await;
    w.void(&boss, 1).await;
    assert_eq!(points(&w, &ana).await, since);
    assert_says(w.slash(&boss, "admin log").await.last(), "reset the ratings");
}

#[tokio::test]
async fn a_block_stops_one_persons_challenges_and_outlasts_their_erasure() {
    let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(person));
    let panel = w.panel().await;
    w.slash_with(&ana, "block", vec![ben.named("user")]).await;
    w.erase(&ben).await;
    w.challenge(&ben, &ana, "").await.assert_private("is not taking challenges");
    assert_eq!(w.challenge(&cy, &ana, "").await.effects(), ["answer"]);
    let waiting = w.press(&ana, &panel, "Quick game").await;
    w.press(&ben, waiting.first(), "Accept").await.assert_private("no longer open");
    w.press(&ben, waiting.first(), "Cancel").await.assert_private("no longer open");
    w.press(&ben, &panel, "Quick game").await;
    assert_eq!(w.count("games").await, 0);

    w.press(&ana, w.slash(&ana, "block").await.last(), "Unblock 1").await;
    assert_eq!(w.start(&ben, &ana, "").await, 1);
}

#[tokio::test]
async fn past_a_few_pictures_answers_turn_private() {
    let w = World::new().await;
    for _ in 0..40 {
        w.slash(&person(1), "medals").await;
    }
    assert_eq!(w.public().len(), 4);
    for number in 2..=40 {
        w.slash(&person(number), "help share:true").await;
    }
    assert_eq!(w.public().len(), 12);
    w.wait(MINUTE);
    assert_eq!(w.slash(&person(1), "rules share:true").await.effects(), ["answer"]);
    w.slash(&person(1), "medals").await.assert_private("a lot has been shown");
}

#[tokio::test]
async fn challenging_and_cancelling_soon_has_to_wait_but_playing_does_not() {
    let (w, ana) = (World::new().await, person(1));
    for number in 2..=21 {
        let challenge = w.challenge(&ana, &person(number), "").await;
        if challenge.effects() == ["answer"] {
            w.press(&ana, challenge.last(), "Cancel").await;
        } else {
            challenge.assert_private("a lot of challenges");
        }
    }
    assert_eq!(w.public().len(), 6);
    w.wait(2 * MINUTE);
    for number in 2..=10 {
        assert_eq!(w.start(&ana, &person(number), "").await, number - 1);
    }
    for _ in 0..6 {
        w.start_against_computer(&person(2), "pieces:3").await;
    }
    w.slash(&person(2), "play").await.assert_private("a lot of challenges");
}

#[tokio::test]
async fn nothing_done_in_a_dm_refills_the_limit_on_challenges() {
    let (w, ana) = (World::new().await, person(1));
    for number in 2..=7 {
        w.press(&ana, w.challenge(&ana, &person(number), "").await.last(), "Cancel").await;
    }
    let [in_dm, friend] = [&ana, &person(8)]
        .map(|actor| actor.but(|request| (request.venue.server, request.venue.has_bot) = (None, false)));
    w.start(&in_dm, &friend, "").await;
    assert_eq!(w.challenge(&in_dm, &in_dm, "").await.effects(), ["whisper"]);
    w.challenge(&ana, &person(9), "").await.assert_private("a lot of challenges");
}

#[tokio::test]
async fn outside_the_allowed_channels_answers_are_private_and_a_deleted_one_can_be_removed() {
    let (w, boss) = (World::new().await, manager(9));
    for channel in [11, 12] {
        let option = ("add_channel".into(), OptionValue::Channel(ChannelId::new(channel)));
        w.slash_with(&boss, "config streak_limit:true", vec![option]).await;
    }
    w.slash(&person(1), "leaderboard").await.assert_private("other channels");
    let after = w.press(&boss, w.slash(&boss, "config").await.last(), "Remove channel 1").await;
    assert!(after.text().contains("<#12>") && !after.text().contains("<#11>"));
    let game = w.start_against_computer(&person(1).in_channel(12), "pieces:3").await;
    assert!(w.game(game).await.game.terms().streak_limit());
}
