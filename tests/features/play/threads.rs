//! A thread for each game.

use senet::game::MINUTE;
use senet::internals::{Effect, Threads, Undelivered};

use crate::world::{Actor, World, assert_says, manager, person};

async fn with_threads() -> World {
    let w = World::new().await;
    w.slash(&manager(9), "config threads:true").await;
    w
}

fn in_the_thread(w: &World, actor: &Actor) -> Actor {
    let thread = w.room.threads().pop().unwrap();
    actor.but(|request| {
        (request.venue.channel, request.thread_of) = (thread.id, Some(thread.parent));
        request.threads = Threads::Needless;
    })
}

#[tokio::test]
async fn a_game_is_played_in_its_thread_and_its_result_shows_in_the_channel_once() {
    let (w, ben) = (with_threads().await, person(2));
    let ana = person(1).but(|request| request.user.name = "@everyone\n*A*\u{202e}".into());
    w.start(&ana, &ben, "pieces:2").await;
    let [thread] = &w.room.threads()[..] else { panic!("one thread") };
    assert!(thread.name.starts_with("Game 1 · ") && thread.name.contains("@everyone*A*"), "{}", thread.name);
    let board = w.board(1).await;
    assert_eq!((board.channel, board.pinged.len()), (thread.id, 2));
    assert_says(w.slash(&person(3), "lobby").await.last(), &format!("<#{}>", thread.id));

    w.play_out(1, [&in_the_thread(&w, &ana), &in_the_thread(&w, &ben)]).await;
    let w = w.restarted().await;
    w.tick_after(10 * MINUTE).await;
    let in_the_channel: Vec<_> = w.public().into_iter().filter(|it| it.channel == thread.parent).collect();
    let [_challenge, result] = &in_the_channel[..] else { panic!("{in_the_channel:#?}") };
    assert_says(result, "won");
    assert_says(result, &format!("<#{}>", thread.id));
    assert_eq!(result.pinged, []);
}

#[tokio::test]
async fn where_no_thread_can_be_had_the_game_stays_in_the_channel_and_says_why() {
    let w = with_threads().await;
    let cases =
        [(Threads::NoPermission, "Create Public Threads"), (Threads::WrongChannel, "cannot have threads")];
    for (threads, why) in cases {
        let [ana, ben] = [person(1), manager(2)].map(|actor| actor.but(|request| request.threads = threads));
        let game = w.start(&ana, &ben, "").await;
        assert_eq!(w.board(game).await.channel, ana.0.venue.channel);
        assert_says(&w.board(game).await, why);
        assert_says(w.slash(&ben, "config").await.last(), why);
    }
    w.fail(|effect| matches!(effect, Effect::OpenThread(..)).then_some(Undelivered::Rejected));
    let game = w.start(&person(3), &person(4), "").await;
    assert_says(&w.board(game).await, "would not open a thread");
    assert_eq!(w.room.threads(), []);
}

#[tokio::test]
async fn a_thread_that_fails_for_a_while_is_made_once_and_the_clock_waits_for_it() {
    let (w, ana, ben) = (with_threads().await, person(1), person(2));
    w.fail(|effect| matches!(effect, Effect::OpenThread(..)).then_some(Undelivered::Failed));
    w.start(&ana, &ben, "clock:5m").await;
    for _ in 0..4 {
        w.tick_after(5 * MINUTE).await;
    }
    let w = w.restarted().await;
    w.tick_after(30 * MINUTE).await;
    assert_eq!(w.room.threads().len(), 1);
    assert_eq!((w.board(1).await.channel, w.game(1).await.ended), (w.room.threads()[0].id, None));
}

#[tokio::test]
async fn a_game_whose_thread_is_locked_goes_on_where_a_player_asks_for_it() {
    let (w, ana, ben) = (with_threads().await, person(1), person(2));
    w.start(&ana, &ben, "pieces:2").await;
    w.fail(|effect| match effect {
        Effect::Post(channel, ..) | Effect::Edit(channel, ..) if *channel != person(1).0.venue.channel => {
            Some(Undelivered::NoAccess)
        }
        _ => None,
    });
    w.slash(&ana, "board").await;
    w.tick_after(MINUTE).await;
    assert_eq!(w.board(1).await.channel, ana.0.venue.channel);
    assert!(w.play_out(1, [&ana, &ben]).await.ended.is_some());
}

#[tokio::test]
async fn a_thread_counts_as_its_allowed_channel_and_a_game_begun_in_one_gets_no_other() {
    let (w, ana, ben) = (with_threads().await, person(1), person(2));
    let allowed = ("add_channel".into(), senet::internals::OptionValue::Channel(ana.0.venue.channel));
    w.slash_with(&manager(9), "config", vec![allowed]).await;
    w.start(&ana, &ben, "").await;
    let second = w.start(&in_the_thread(&w, &ana), &in_the_thread(&w, &ben), "").await;
    assert_eq!(w.room.threads().len(), 1);
    assert_eq!(w.board(second).await.channel, w.room.threads()[0].id);
}

#[tokio::test]
async fn quick_game_names_the_games_thread() {
    let w = World::new().await;
    w.slash(&manager(99), "config threads:true").await;
    let panel = w.panel().await;
    w.press(&person(1), &panel, "Quick game").await;
    let told = w.press(&person(2), &panel, "Quick game").await;
    assert_says(told.first(), &format!("in <#{}>", w.room.threads()[0].id));
}
