//! The default game between people who come and go: its pace, its clock, and more time.

use senet::game::{DAY, HOUR, MINUTE, Pace, Verdict};

use crate::world::{World, assert_says, labels, person};

async fn pace(w: &World, game: u64) -> Pace {
    w.game(game).await.game.terms().pace()
}

#[tokio::test]
async fn the_default_game_asks_every_choice_until_a_turn_has_waited_an_hour() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let invitation = w.challenge(&ana, &ben, "").await;
    for words in
        ["5 pieces a side · 3 days a move", "Once a turn has waited an hour", "**12 days** if you each"]
    {
        assert_says(invitation.last(), words);
    }
    let game = w.press(&ben, invitation.last(), "Accept").await.game();
    let waiting = w.play_until(game, [&ana, &ben], |saved| saved.revision == 30).await;
    assert!(waiting.game.entries().iter().all(|entry| entry.automatic_moves() == 0));
    w.tick_after(HOUR - 1).await;
    assert_eq!(pace(&w, game).await, Pace::Adaptive);
    let adapted = w.tick_after(1).await;
    assert_eq!((adapted.effects(), w.game(game).await.revision), (vec!["edit"], waiting.revision));
    assert_says(adapted.last(), "I now play the moves that hardly matter");

    let w = w.restarted().await;
    let end = w.play_out(game, [&ana, &ben]).await;
    assert!(end.game.entries().iter().any(|entry| entry.automatic_moves() > 0));
    assert!(senet::verify(&end.record().unwrap().to_json()).is_ok());
    assert_says(&w.board(game).await, "1500 → **");
    assert_says(w.press(&ana, &w.board(game).await, "Rematch").await.first(), "Once a turn has waited");
}

#[tokio::test]
async fn it_takes_both_players_to_keep_every_choice_before_or_after_it_turns_brisk() {
    for waited in [0, HOUR] {
        let (w, ana, ben) = (World::new().await, person(1), person(2));
        let game = w.start(&ana, &ben, "").await;
        w.tick_after(waited).await;
        let press = async |actor, label| w.press(actor, &w.board(game).await, label).await;
        press(&ana, "Keep every choice").await;
        press(&ben, "Keep this pace").await;
        assert_says(press(&ben, "Keep every choice").await.last(), "would like you both");
        press(&ben, "Keep every choice").await.assert_private("your own offer");
        assert_ne!(pace(&w, game).await, Pace::Full);
        press(&ana, "Keep every choice").await;
        w.tick_after(2 * HOUR).await;
        assert_eq!(pace(&w, game).await, Pace::Full);
    }
}

#[tokio::test]
async fn a_game_in_which_no_turn_can_wait_an_hour_says_nothing_of_it() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    for offer in [w.slash(&ana, "play").await, w.challenge(&ana, &ben, "clock:5m").await] {
        assert!(!offer.first().message.text.contains('⚡'), "{}", offer.text());
    }
}

#[tokio::test]
async fn the_default_clock_has_one_reminder_after_a_day_and_runs_out_after_three() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let (game, [mover, _]) = w.under_way([&ana, &ben], "").await;
    let mut pinged_at = Vec::new();
    for hour in 1..=72 {
        pinged_at.extend(
            w.tick_after(HOUR)
                .await
                .sent
                .iter()
                .any(|(how, it)| *how == "post" && it.pinged == [mover.id()])
                .then_some(hour),
        );
    }
    assert_eq!((pinged_at, w.game(game).await.ended), (vec![1, 24], None));
    assert_says(w.tick_after(1).await.last(), "ran out of time");
}

#[tokio::test]
async fn the_waiting_player_can_give_a_friend_on_holiday_a_week() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let (game, [away, waiting]) = w.under_way([&ana, &ben], "").await;
    let warning = w.tick_after(DAY).await.last().clone();
    w.press(&away, &warning, "Give more time").await.assert_private("Only the player who is waiting");
    w.press(&person(3), &warning, "Give more time").await.assert_private("not playing");
    for _ in 0..2 {
        let given = w.press(&waiting, &warning, "Give more time").await;
        assert_says(given.last(), &format!("has until <t:{}:f>", (w.now() + 7 * DAY).0));
    }
    assert!(!labels(&w.board(game).await).contains(&"Give more time"));
    assert!(w.tick_after(5 * DAY - 1).await.sent.is_empty());
    assert_eq!(w.tick_after(1).await.last().pinged, [away.id()]);
    w.tick_after(2 * DAY).await;
    assert_eq!(w.game(game).await.ended, None);
    w.tick_after(1).await;
    assert_eq!(w.game(game).await.game.verdict().map(Verdict::id), Some("timeout"));
    w.press(&waiting, &warning, "Give more time").await.assert_private("is over");
}

#[tokio::test]
async fn more_time_on_a_short_clock_is_one_more_clock_and_an_old_button_gives_none() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let (game, [_, waiting]) = w.under_way([&ana, &ben], "clock:5m").await;
    let warning = w.tick_after(4 * MINUTE).await.last().clone();
    w.press(&waiting, &warning, "Give more time").await;
    let saved = w.game(game).await;
    assert_eq!(saved.turn.deadline, Some(w.now() + 5 * MINUTE));
    w.play_until(game, [&ana, &ben], |next| next.revision > saved.revision).await;
    assert_says(w.press(&waiting, &warning, "Give more time").await.last(), "out of date");
}

#[tokio::test]
async fn an_invitation_says_so_where_no_ping_can_be_sent() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let in_a_dm = ana.but(|it| (it.venue.server, it.venue.has_bot, it.venue.can_post) = (None, false, false));
    assert_says(w.challenge(&in_a_dm, &ben, "").await.last(), "I cannot ping you here");
    assert!(!w.challenge(&ana, &ben, "").await.text().contains("cannot ping"));
}
