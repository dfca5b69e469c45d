//! A channel keeps one board, and the latest, however deliveries fail or cross.

use std::sync::Mutex;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use senet::game::{DAY, MINUTE, Phase};
use senet::internals::{Courier, Effect, Input, MessageId, Posted, Request, Undelivered};
use senet::rules::Side;
use tokio::sync::Notify;

use crate::features::play::time::{assert_lost_after, assert_quiet_for, under_way};
use crate::world::{Actor, World, assert_says, blue, button, invocation, labels, person, scene};

/// Holds a request's first effect back, before it lands or before it is confirmed.
#[derive(Default)]
struct Gate {
    lands_first: bool,
    reached: Notify,
    opened: Notify,
    is_passed: Mutex<bool>,
}

struct Gated<'a>(&'a Gate, &'a dyn Courier);

#[async_trait::async_trait]
impl Courier for Gated<'_> {
    async fn deliver(&self, effect: Effect<'_>) -> Result<Option<MessageId>, Undelivered> {
        let Self(gate, courier) = *self;
        if std::mem::replace(&mut *gate.is_passed.lock().unwrap(), true) {
            return courier.deliver(effect).await;
        }
        let landed = if gate.lands_first { Some(courier.deliver(effect).await) } else { None };
        gate.reached.notify_one();
        gate.opened.notified().await;
        match landed {
            Some(delivered) => delivered,
            None => courier.deliver(effect).await,
        }
    }
}

/// Runs `meanwhile` while Discord sits on the answer to `input`.
async fn while_waiting(
    w: &World,
    actor: &Actor,
    input: Input,
    lands_first: bool,
    meanwhile: impl Future<Output = ()>,
) {
    let (request, gate) = (Request { input, ..actor.0.clone() }, Gate { lands_first, ..Gate::default() });
    let visit = w.room.courier_for(&request);
    let gated = Gated(&gate, &visit);
    tokio::join!(Box::pin(w.app.handle(&request, &gated)), async {
        gate.reached.notified().await;
        Box::pin(meanwhile).await;
        gate.opened.notify_one();
    });
}

fn boards(w: &World) -> Vec<Posted> {
    w.public().into_iter().filter(|posted| posted.message.attachment.is_some()).collect()
}

async fn assert_one_current_board(w: &World) {
    let (saved, boards) = (w.game(1).await, boards(w));
    assert_eq!(boards.iter().map(|board| Some(board.id)).collect::<Vec<_>>(), [saved.place.board]);
    assert_eq!(scene(&boards[0]).board, saved.game.board());
    let revision = boards[0].message.rows[0][0].custom_id.split(':').nth(3).unwrap();
    assert_eq!(revision, saved.revision.to_string());
}

/// `/senet move`, by whoever is to move.
async fn any_move(w: &World) -> (Actor, Input) {
    let line = match w.game(1).await.game.phase() {
        Phase::Choosing(choice) => format!("move from:{}", choice.moves()[0].from),
        _ => "move".into(),
    };
    (w.turn(1, [&person(1), &person(2)]).await[0].clone(), Input::Command(invocation(&line, Vec::new())))
}

#[tokio::test]
async fn rule_6_an_answer_that_discord_sits_on_holds_up_no_timer() {
    for label in ["Why", "Repost", "Resign"] {
        let (w, [mover, _]) = under_way("clock:5m").await;
        let press = button(&w.board(1).await, label);
        while_waiting(&w, &mover, press, false, assert_lost_after(&w, 5 * MINUTE)).await;
        w.tick_after(0).await;
        assert_one_current_board(&w).await;
    }
}

#[tokio::test]
async fn an_old_board_that_lands_on_a_newer_one_is_put_right() {
    let (w, [mover, _]) = under_way("").await;
    let board = w.board(1).await;
    let twice = button(&board, &blue(&board)[0].label);
    w.send(&mover, twice.clone()).await;
    let overtaking = async {
        let (board, [mover, _]) =
            (w.board(1).await, w.turn(1, [&person(1), &person(2)]).await.map(Clone::clone));
        assert_eq!(w.press(&mover, &board, &blue(&board)[0].label).await.effects(), ["update"]);
    };
    while_waiting(&w, &mover, twice, false, overtaking).await;
    assert_eq!(w.tick_after(0).await.effects(), ["edit"]);
    assert_one_current_board(&w).await;
}

#[tokio::test]
async fn a_press_that_comes_before_discords_confirmation_costs_no_second_upload() {
    let (w, [mover, _]) = under_way("").await;
    let board = w.board(1).await;
    let quick = async {
        let (board, [mover, _]) =
            (w.board(1).await, w.turn(1, [&person(1), &person(2)]).await.map(Clone::clone));
        w.press(&mover, &board, &blue(&board)[0].label).await;
    };
    while_waiting(&w, &mover, button(&board, &blue(&board)[0].label), true, quick).await;
    assert_quiet_for(&w, 0).await;
    assert_one_current_board(&w).await;
}

#[tokio::test]
async fn a_press_proves_nothing_about_a_later_edition_of_its_board() {
    let (w, [mover, _]) = under_way("rated:false").await;
    let board = w.board(1).await;
    w.send_alone(&mover, button(&board, "Hint")).await;
    let (gate, play) = (Gate::default(), button(&board, &blue(&board)[0].label));
    let gated = Gated(&gate, &w.room);
    let (ran, ()) = tokio::join!(w.app.run_due_jobs(&gated), async {
        gate.reached.notified().await;
        w.send_alone(&mover, play).await;
        gate.opened.notify_one();
    });
    ran.unwrap();
    assert_one_current_board(&w).await;
}

#[tokio::test]
async fn a_board_that_is_waiting_to_be_deleted_cannot_take_the_last_one_with_it() {
    let (w, [mover, waiter]) = under_way("").await;
    let board = w.board(1).await;
    let moving = async { drop(w.send_alone(&mover, button(&board, &blue(&board)[0].label)).await) };
    while_waiting(&w, &waiter, button(&board, "Repost"), false, moving).await;
    for left in boards(&w) {
        w.send_alone(&mover, button(&left, &blue(&left)[0].label)).await;
    }
    w.tick_after(0).await;
    assert_one_current_board(&w).await;
}

#[tokio::test]
async fn however_requests_cross_and_fail_one_current_board_is_left() {
    let mut rng = StdRng::seed_from_u64(1);
    let troubles: [fn(&Effect) -> Option<Undelivered>; 4] = [
        |_| None,
        |_| None,
        |_| Some(Undelivered::Failed),
        |effect| matches!(effect, Effect::Post(..) | Effect::Delete(..)).then_some(Undelivered::Failed),
    ];
    let (w, players) = under_way("pieces:7 clock:7d").await;
    let any_request = async |rng: &mut StdRng| {
        let (board, anyone) = (boards(&w).choose(rng).unwrap().clone(), players.choose(rng).unwrap().clone());
        let (mover, command) = any_move(&w).await;
        match rng.random_range(0..5) {
            0 => (anyone, button(&board, "Repost")),
            1 => (mover.in_channel(8), command),
            2 => (mover, command),
            _ => (mover, button(&board, &blue(&board)[0].label)),
        }
    };
    while w.game(1).await.game.pieces_off(Side::X) + w.game(1).await.game.pieces_off(Side::O) < 4 {
        let ((actor, input), lands_first) = (any_request(&mut rng).await, rng.random());
        let meanwhile = async {
            w.fail(*troubles.choose(&mut rng).unwrap());
            w.tick_after(*[0, 0, 2 * MINUTE].choose(&mut rng).unwrap()).await;
            let (actor, input) = any_request(&mut rng).await;
            w.send(&actor, input).await;
        };
        while_waiting(&w, &actor, input, lands_first, meanwhile).await;
        w.recover();
        w.tick_after(MINUTE).await;
        assert_one_current_board(&w).await;
    }
    assert!(w.game(1).await.revision > 50);
}

#[tokio::test]
async fn a_hint_costs_nothing_unless_it_arrives_and_moving_on_does_not_shake_it_off() {
    let (w, [mover, _]) = under_way("rated:false").await;
    let side = w.game(1).await.side_of(mover.id()).unwrap();
    w.fail(|effect| matches!(effect, Effect::Whisper(_)).then_some(Undelivered::Failed));
    w.slash(&mover, "hint").await;
    assert_eq!(w.game(1).await.game.hints(side), 0);

    w.recover();
    let board = w.board(1).await;
    let moving_on = async { drop(w.press(&mover, &board, &blue(&board)[0].label).await) };
    while_waiting(&w, &mover, button(&board, "Hint"), true, moving_on).await;
    assert_eq!(w.game(1).await.game.hints(side), 1);
    assert_says(w.tick_after(0).await.last(), "has taken a hint");
}

#[tokio::test]
async fn a_game_begun_while_discord_fails_is_shown_after_a_crash_with_its_ping() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let challenge = w.challenge(&ana, &ben, "").await.last().clone();
    w.fail(|_| Some(Undelivered::Failed));
    w.send_alone(&ben, button(&challenge, "Accept")).await;
    let w = w.restarted().await;
    w.tick_after(0).await;
    assert_eq!(w.board(1).await.pinged, [ana.id()]);
    let challenge = w.room.message(challenge.id).unwrap();
    assert!(challenge.message.text.contains("has begun") && labels(&challenge).is_empty());
}

#[tokio::test]
async fn an_ending_that_was_saved_but_never_shown_is_analysed_and_shown_after_a_crash() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let game = w.start(&ana, &ben, "pieces:3").await;
    w.play_until(game, [&ana, &ben], |saved| saved.game.throws_made() > 40).await;
    let question = w.slash(&ben, "resign").await;
    w.fail(|_| Some(Undelivered::Failed));
    w.send_alone(&ben, button(question.last(), "Resign")).await;

    let w = w.restarted().await;
    assert_says(w.tick_after(0).await.last(), "True of Voice");
    assert_quiet_for(&w, DAY).await;
    let key = w.game(game).await.seats.x.person().unwrap().key;
    assert_eq!(w.rows().await.career(key).await.analysed, 1);
}

#[tokio::test]
async fn one_games_panic_does_not_stop_anothers_job_nor_its_own_for_good() {
    let (w, _) = under_way("").await;
    let game = w.start(&person(3).in_channel(7), &person(4).in_channel(7), "").await;
    w.fail(|effect| {
        matches!(effect, Effect::Post(channel, ..) if channel.get() != 7).then(|| panic!("on purpose"))
    });
    assert_eq!(w.tick_after(2 * MINUTE).await.game(), game);
    w.recover();
    assert_eq!(w.tick_after(1).await.game(), 1);
}
