//! A round's deadline, and tournaments when Discord or the bot is away.

use senet::game::{DAY, HOUR, MINUTE, Verdict};
use senet::internals::{Effect, Undelivered};

use crate::features::tournaments::club::{
    actors, begun, crownings, play_a_round, posts_saying, put_up, running, table,
};
use crate::world::{Actor, World, assert_says, blue, button, manager, person};

/// One game, whose clock cannot run out within its round.
const ONE_HOUR: &str = "rounds:1 round_length:1h clock:7d pace:full";

/// Plays until it is the other's turn.
async fn hand_over(w: &World, [mover, other]: [&Actor; 2]) {
    while w.game(1).await.is_waiting_for(mover.id()) {
        let board = w.board(1).await;
        w.press(mover, &board, &blue(&board)[0].label).await;
    }
    assert!(w.game(1).await.is_waiting_for(other.id()));
}

async fn first_game(w: &World) -> [Actor; 2] {
    let [one, other] = actors(&w.game(1).await);
    w.turn(1, [&one, &other]).await.map(Clone::clone)
}

#[tokio::test]
async fn at_the_deadline_whoever_kept_the_game_waiting_longer_loses_even_if_it_is_not_their_turn() {
    let w = World::new().await;
    begun(&w, ONE_HOUR, 3).await;
    let [slow, quick] = first_game(&w).await;
    w.press(&slow, w.slash(&slow, "settings").await.last(), "Turn pings off").await;
    w.tick_after(35 * MINUTE).await;
    hand_over(&w, [&slow, &quick]).await;
    assert_says(&w.board(1).await, "35 min 0 s");
    let reminded = w.tick_after(10 * MINUTE).await.last().pinged.clone();
    assert!(reminded.contains(&slow.id()) && reminded.contains(&quick.id()));
    w.tick_after(15 * MINUTE - 1).await;
    assert_eq!(w.game(1).await.ended, None);
    w.tick_after(1).await;

    let saved = w.game(1).await;
    assert_eq!(saved.game.verdict().and_then(Verdict::winner), saved.side_of(quick.id()));
    for words in ["kept the game waiting longer", "35 min 0 s", "25 min 0 s"] {
        assert_says(&w.board(1).await, words);
    }
    assert!(senet::verify(&saved.record().unwrap().to_json()).is_ok());
    assert_eq!(crownings(&w).len(), 1);
}

#[tokio::test]
async fn a_move_between_the_deadline_and_its_timer_saves_nobody() {
    let w = World::new().await;
    begun(&w, ONE_HOUR, 3).await;
    let ([mover, other], board) = (first_game(&w).await, w.board(1).await);
    w.wait(HOUR + 1);
    w.press(&mover, &board, &blue(&board)[0].label).await;
    let saved = w.game(1).await;
    assert_eq!(saved.game.verdict().and_then(Verdict::winner), saved.side_of(other.id()));
}

#[tokio::test]
async fn downtime_moves_the_deadline_and_counts_against_nobody() {
    let w = World::new().await;
    begun(&w, ONE_HOUR, 3).await;
    let [first, second] = first_game(&w).await;
    let w = w.down_for(DAY).await;
    w.tick_after(0).await;
    w.tick_after(10 * MINUTE).await;
    hand_over(&w, [&first, &second]).await;
    w.tick_after(49 * MINUTE).await;
    assert_eq!(w.game(1).await.ended, None);
    w.tick_after(MINUTE).await;
    let saved = w.game(1).await;
    assert_eq!(saved.game.verdict().and_then(Verdict::winner), saved.side_of(first.id()));
}

#[tokio::test]
async fn a_turn_that_was_never_shown_counts_against_nobody() {
    let w = World::new().await;
    let notice = put_up(&w, ONE_HOUR, 3).await;
    w.fail(|effect| match effect {
        Effect::Post(_, message, _) if message.text.contains("**Game 1**") => Some(Undelivered::Failed),
        _ => None,
    });
    w.press(&manager(99), &notice, "Start now").await;
    w.tick_after(HOUR).await;
    let saved = w.game(1).await;
    assert!(saved.ended.is_some() && saved.game.verdict().and_then(Verdict::winner).is_none());
}

#[tokio::test]
async fn someone_who_never_shows_up_loses_on_their_clock_is_withdrawn_and_may_return() {
    let w = World::new().await;
    let notice = begun(&w, "rounds:3 round_length:1d", 4).await;
    let [absent, _] = first_game(&w).await;
    w.resign(&actors(&w.game(2).await)[0], 2).await;
    for _ in 0..9 {
        w.tick_after(HOUR).await;
    }
    assert_eq!(w.game(1).await.game.verdict().map(Verdict::id), Some("timeout"));
    assert_says(&posts_saying(&w, "Withdrawn")[0], &absent.mention());
    assert!(running(&w).await.iter().all(|saved| saved.side_of(absent.id()).is_none()));
    w.press(&absent, &notice, "Join").await;
    play_a_round(&w).await;
    assert!(running(&w).await.iter().any(|saved| saved.side_of(absent.id()).is_some()));
}

#[tokio::test]
async fn a_stop_before_any_step_loses_and_doubles_nothing() {
    let mut w = World::new().await;
    let notice = put_up(&w, "rounds:2", 4).await;
    w.send_alone(&manager(99), button(&notice, "Start now")).await;
    for _ in 0..2 {
        w = w.restarted().await;
        w.fail(|_| Some(Undelivered::Failed));
        w.tick_after(0).await;
        w = w.restarted().await;
        w.tick_after(MINUTE).await;
        for saved in running(&w).await {
            let loser = &actors(&saved)[1];
            let question = w.slash(loser, "resign").await;
            w.send_alone(loser, button(question.first(), "Resign")).await;
        }
    }
    let w = w.restarted().await;
    w.tick_after(0).await;
    w.tick_after(DAY).await;
    assert_eq!((w.count("games").await, w.count("trophies").await), (4, 1));
    assert_eq!((posts_saying(&w, "games are starting").len(), crownings(&w).len()), (2, 1));
    assert!(table(&w).await.contains("1: Player1, 2 points"));
}

#[tokio::test]
async fn one_whose_channel_is_closed_to_the_bot_is_called_off_at_the_deadline() {
    let w = World::new().await;
    let notice = put_up(&w, "round_length:1h", 4).await;
    w.fail(|effect| matches!(effect, Effect::Post(..) | Effect::Edit(..)).then_some(Undelivered::NoAccess));
    w.press(&manager(99), &notice, "Start now").await;
    w.tick_after(HOUR).await;
    assert_says(w.slash(&person(1), "tournament").await.last(), "could not start its games");
    assert_eq!((w.count("games").await, w.count("trophies").await), (0, 0));
}

#[tokio::test]
async fn a_channel_that_is_closed_for_a_moment_only_delays_the_games() {
    let w = World::new().await;
    let notice = put_up(&w, "round_length:30m", 4).await;
    w.fail(|effect| matches!(effect, Effect::Post(..)).then_some(Undelivered::Forbidden));
    w.press(&manager(99), &notice, "Start now").await;
    w.recover();
    w.tick_after(3 * MINUTE).await;
    assert_eq!(running(&w).await.len(), 2);
}
