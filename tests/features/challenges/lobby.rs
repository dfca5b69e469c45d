//! The panel, Quick game, the lobby and its pings.

use senet::game::HOUR;
use senet::internals::{Effect, Undelivered};

use crate::world::{World, assert_says, button, labels, manager, person, picture};

#[tokio::test]
async fn the_panel_is_for_managers_and_every_button_on_it_works_after_a_restart() {
    let w = World::new().await;
    w.slash(&person(1), "admin panel").await.assert_private("Manage Server");
    let posted = w.slash(&manager(9), "admin panel").await;
    assert_eq!(posted.effects(), ["answer", "whisper"]);
    let (panel, w) = (posted.first().clone(), w.restarted().await);
    picture(&panel);
    assert_eq!(
        labels(&panel),
        ["Quick game", "Daily", "Learn in 3 minutes", "Play the computer", "Lobby", "Tournament"]
    );
    let ways_in = ["is up", "Daily 1/5", "1/", "computer", "Lobby"];
    for (number, (label, words)) in (1..).zip(labels(&panel).into_iter().zip(ways_in)) {
        assert_says(w.press(&person(number), &panel, label).await.last(), words);
    }
    assert_eq!(w.room.message(panel.id).unwrap(), panel);
}

#[tokio::test]
async fn quick_game_leaves_one_challenge_and_pairs_whoever_comes_next_on_its_sealed_dice() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let panel = w.panel().await;
    let waiting = w.press(&ana, &panel, "Quick game").await;
    assert_eq!(labels(waiting.last()), ["Play the computer meanwhile", "Ping me for games"]);
    assert_says(w.press(&ana, &panel, "Quick game").await.last(), "still up");
    w.press(&ana, waiting.last(), "Play the computer").await;

    assert_says(w.press(&ben, &panel, "Quick game").await.first(), "has begun");
    let (game, challenge) = (w.game(1).await.game, waiting.first());
    assert_eq!((game.terms().pieces(), game.salt()), (3, challenge.id.get()));
    assert!(challenge.message.text.contains(&game.commitment()));
    assert!(w.board(1).await.pinged.contains(&ana.id()));
    let record = w.play_out(1, [&ana, &ben]).await.record().unwrap().to_json();
    assert!(senet::verify(&record).is_ok());
}

#[tokio::test]
async fn two_who_press_at_once_meet_and_of_three_one_is_left_waiting() {
    let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(person));
    let panel = w.panel().await;
    let quick = |actor| w.send_alone(actor, button(&panel, "Quick game"));
    tokio::join!(quick(&ana), quick(&ben), quick(&cy));
    assert_eq!([w.count("games").await, w.count("challenges").await], [1, 1]);
}

#[tokio::test]
async fn quick_game_pairs_across_channels_in_the_home_and_never_across_servers() {
    let (w, ana, ben) = (World::new().await, person(1).in_channel(11), person(2).in_channel(12));
    let (home, abroad) = (w.panel().await.channel, person(3).in_server(7));
    for actor in [&ana, &abroad, &ben] {
        w.press(actor, w.slash(actor, "lobby").await.last(), "Quick game").await;
    }
    let saved = w.game(1).await;
    assert!(saved.side_of(ana.id()).is_some() && saved.side_of(ben.id()).is_some());
    assert_eq!(w.board(1).await.channel, home);

    // A channel that only takes announcements may be a private one.
    w.slash(&manager(9).in_channel(13), "config announcements:true").await;
    for actor in [&ana, &ben] {
        w.press(actor, w.slash(actor, "lobby").await.last(), "Quick game").await;
    }
    assert_eq!(w.board(2).await.channel, home);
}

#[tokio::test]
async fn an_open_challenge_that_matches_one_waiting_offers_that_one() {
    let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(person));
    w.slash(&ana, "challenge rules:kendall").await;
    assert_eq!(w.slash(&cy, "challenge rules:scarabs").await.effects(), ["answer"]);
    let offer = w.slash(&ben, "challenge rules:kendall").await;
    offer.assert_private("already waiting");
    assert_says(w.press(&cy, offer.last(), "Post mine anyway").await.first(), "Kendall");
    w.press(&ben, offer.last(), "Accept").await;
    assert!(w.game(1).await.side_of(ana.id()).is_some());
    assert_says(w.press(&ben, offer.last(), "Accept").await.last(), "already");
}

#[tokio::test]
async fn the_lobby_lists_only_what_its_reader_can_see() {
    let (w, [ana, ben, cy, dee]) = (World::new().await, [1, 2, 3, 4].map(person));
    w.start(&ana, &ben, "").await;
    w.start(&ana.in_channel(11), &ben.in_channel(11), "").await;
    w.slash(&cy, "challenge").await;
    w.slash(&ben.in_channel(11), "challenge").await;
    w.challenge(&ben, &cy, "").await;

    let lobby = w.slash(&dee, "lobby").await;
    lobby.assert_private(&format!("{} is waiting", cy.mention()));
    assert_eq!(labels(lobby.last()), ["Accept 1", "Watch 1", "Quick game", "Ping me for games"]);
    assert!(crate::world::blue(w.press(&dee, lobby.last(), "Watch").await.last()).is_empty());
    let elsewhere = w.slash(&dee.in_channel(11), "lobby").await;
    w.press(&dee, elsewhere.last(), "Accept").await;
    assert_eq!(w.count("games").await, 2);
    w.press(&dee, lobby.last(), "Accept").await;
    assert_eq!(w.board(3).await.channel, lobby.last().channel);
}

#[tokio::test]
async fn whoever_asks_is_pinged_for_an_open_challenge_at_most_once_in_four_hours() {
    let (w, ana) = (World::new().await, person(1));
    let lobby = w.press(&ana, w.slash(&ana, "lobby").await.last(), "Ping me").await;
    let pinged = async |actor| {
        let challenge = w.slash(&actor, "challenge").await.first().clone();
        w.press(&actor, &challenge, "Cancel").await;
        challenge.pinged
    };
    assert_eq!(pinged(ana.clone()).await, []);
    assert_eq!(pinged(person(2).in_server(7)).await, []);
    assert_eq!(pinged(person(2).in_channel(11)).await, []);
    assert_eq!(pinged(person(2)).await, [ana.id()]);
    w.wait(4 * HOUR - 1);
    assert_eq!(pinged(person(3)).await, []);
    w.wait(2);
    assert_eq!(pinged(person(3)).await, [ana.id()]);
    w.press(&ana, lobby.last(), "Stop pinging").await;
    w.wait(5 * HOUR);
    assert_eq!(pinged(person(3)).await, []);
}

#[tokio::test]
async fn a_quick_game_whose_first_board_fails_is_shown_later() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let panel = w.panel().await;
    w.press(&ana, &panel, "Quick game").await;
    w.fail(|effect| matches!(effect, Effect::Post(..)).then_some(Undelivered::Failed));
    w.press(&ben, &panel, "Quick game").await;
    let w = w.restarted().await;
    w.tick_after(60).await;
    assert!(w.board(1).await.pinged.contains(&ana.id()));
}
