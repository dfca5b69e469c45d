//! A round's deadline, and tournaments when Discord or the bot is away.

use senet::engine::best;
use senet::game::{DAY, HOUR, MINUTE, Verdict};
use senet::internals::{Effect, Undelivered};
use senet::rules::Choice;

use crate::features::tournaments::club::{
    actors, begun, crownings, pair, play_a_round, posts_saying, put_up, running, table, win,
};
use crate::world::{Actor, World, assert_says, blue, button, manager, person};

/// The clock cannot run out before the deadline.
const ONE_HOUR: &str = "round_length:1h clock:7d pace:full";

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
async fn at_the_deadline_the_bot_plays_the_game_out_for_nothing_but_the_point() {
    let w = World::new().await;
    begun(&w, ONE_HOUR, 2).await;
    let [slow, quick] = first_game(&w).await;
    w.tick_after(35 * MINUTE).await;
    hand_over(&w, [&slow, &quick]).await;
    hand_over(&w, [&quick, &slow]).await;
    w.tick_after(25 * MINUTE - 1).await;
    let before = w.game(1).await;
    assert_eq!(before.ended, None);
    w.tick_after(1).await;

    let (saved, board) = (w.game(1).await, w.board(1).await);
    for entry in &saved.game.entries()[before.game.entries().len() - 1..] {
        let choice =
            Choice::new(saved.game.terms().rules(), entry.play.before, entry.play.side, entry.play.throw);
        assert_eq!((entry.play.moves.first().copied(), entry.chosen), (best(choice), false));
    }
    assert_says(&board, "I played this game out");
    assert_eq!((board.pinged.len(), w.count("ratings").await, w.count("medals").await), (2, 0, 0));
    let json = saved.record().unwrap().to_json();
    assert!(json.contains("\"played_out\": true") && senet::verify(&json).unwrap().winner == saved.winner());
    let winner = saved.seats[saved.winner().unwrap()].user().unwrap();
    assert_eq!(crownings(&w)[0].pinged, [winner]);
    assert_says(w.press(&slow, &board, "Review").await.last(), "Review of game 1");
    w.void(&manager(99), 1).await;
    assert_eq!([w.count("trophies").await, w.count("careers").await], [0, 0]);
}

#[tokio::test]
async fn downtime_moves_the_deadline() {
    let w = World::new().await;
    begun(&w, ONE_HOUR, 2).await;
    let w = w.down_for(DAY).await;
    w.tick_after(0).await;
    w.tick_after(HOUR - 1).await;
    assert_eq!(w.game(1).await.ended, None);
    w.tick_after(1).await;
    assert!(w.game(1).await.game.was_played_out());
}

#[tokio::test]
async fn a_game_that_was_never_shown_is_played_out_too_and_a_damaged_one_holds_nothing_up() {
    let w = World::new().await;
    let notice = put_up(&w, ONE_HOUR, 3).await;
    w.fail(|effect| match effect {
        Effect::Post(_, message, _) if message.text.contains("**Game 1**") => Some(Undelivered::Failed),
        _ => None,
    });
    w.press(&manager(99), &notice, "Start now").await;
    w.run_sql("UPDATE games SET log = 'nonsense' WHERE number = 2").await;
    w.tick_after(HOUR).await;
    assert!(w.game(1).await.game.was_played_out());
    assert_eq!(w.count("tournaments WHERE stage = 'finished'").await, 1);
}

#[tokio::test]
async fn someone_who_never_shows_up_loses_once_the_opponent_has_moved_is_withdrawn_and_may_return() {
    let w = World::new().await;
    let notice = begun(&w, "rounds:3 round_length:1d", 4).await;
    let [absent, present] = first_game(&w).await;
    win(&w, &w.game(2).await, pair(&w.game(2).await)[0]).await;
    let pass_a_clock = async || {
        for _ in 0..9 {
            w.tick_after(HOUR).await;
        }
    };
    pass_a_clock().await;
    assert!(w.game(1).await.is_waiting_for(present.id()));
    hand_over(&w, [&present, &absent]).await;
    pass_a_clock().await;
    assert_eq!(w.game(1).await.game.verdict().map(Verdict::id), Some("timeout"));
    assert_says(&posts_saying(&w, "Withdrawn")[0], &absent.mention());
    assert!(running(&w).await.iter().all(|saved| saved.side_of(absent.id()).is_none()));
    w.press(&absent, &notice, "Join").await;
    play_a_round(&w).await;
    assert!(running(&w).await.iter().any(|saved| saved.side_of(absent.id()).is_some()));
}

#[tokio::test]
async fn waiting_for_a_busy_channel_never_lengthens_the_next_wait() {
    let w = World::new().await;
    let notice = put_up(&w, "", 2).await;
    w.fail(|_| Some(Undelivered::HeldBack));
    w.press(&manager(99), &notice, "Start now").await;
    for _ in 0..10 {
        w.tick_after(MINUTE).await;
    }
    w.recover();
    w.tick_after(2).await;
    assert_eq!(running(&w).await.len(), 1);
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
            let [winner, loser] = &actors(&saved);
            w.play_until(saved.number.get(), [winner, loser], |saved| saved.game.is_under_way()).await;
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
async fn one_whose_channel_is_closed_to_the_bot_is_called_off_at_the_deadline_or_after_a_day() {
    for (options, wait) in [("round_length:1h", HOUR), ("", DAY)] {
        let w = World::new().await;
        let notice = put_up(&w, options, 4).await;
        w.fail(|effect| {
            matches!(effect, Effect::Post(..) | Effect::Edit(..)).then_some(Undelivered::NoAccess)
        });
        w.press(&manager(99), &notice, "Start now").await;
        w.tick_after(wait - 1).await;
        assert_eq!(w.count("tournaments WHERE stage = 'running'").await, 1);
        w.tick_after(1).await;
        assert_says(w.slash(&person(1), "tournament").await.last(), "could not start its games");
        assert_eq!((w.count("games").await, w.count("trophies").await), (0, 0));
    }
}

#[tokio::test]
async fn a_final_that_only_one_player_moved_in_is_theirs_whoever_the_bot_wins_it_for() {
    let mut was_won_for_the_other = false;
    let w = World::new().await;
    for cup in 0..20 {
        begun(&w, &format!("format:knockout {ONE_HOUR}"), 4).await;
        play_a_round(&w).await;
        let last = running(&w).await.pop().unwrap();
        let (game, [one, other]) = (last.number.get(), actors(&last));
        let [mover, absent] = w.turn(game, [&one, &other]).await;
        w.play_until(game, [&one, &other], |saved| saved.is_waiting_for(absent.id())).await;
        w.tick_after(HOUR).await;
        assert_eq!(crownings(&w)[cup].pinged, [mover.id()]);
        was_won_for_the_other = w.game(game).await.winner() == last.side_of(absent.id());
        if was_won_for_the_other {
            break;
        }
    }
    assert!(was_won_for_the_other);
}

#[tokio::test]
async fn a_channel_that_is_closed_for_a_moment_only_delays_the_games() {
    let w = World::new().await;
    let notice = put_up(&w, "format:swiss round_length:30m", 4).await;
    w.fail(|effect| matches!(effect, Effect::Post(..)).then_some(Undelivered::Forbidden));
    w.press(&manager(99), &notice, "Start now").await;
    w.recover();
    w.tick_after(3 * MINUTE).await;
    assert_eq!(running(&w).await.len(), 2);
}
