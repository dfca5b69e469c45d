//! Brisk games, speeding up, and what an invitation says of a game's length.

use senet::engine::{advise, best};
use senet::game::{Entry, HOUR, MINUTE, Pace, Phase};
use senet::internals::SavedGame;
use senet::rules::{Choice, Side};
use serde_json::Value;

use crate::world::{World, assert_says, labels, person};

fn first_choice(rules: senet::rules::RuleSet, entry: &Entry) -> Choice {
    Choice::new(rules, entry.play.before, entry.play.side, entry.play.throw)
}

#[tokio::test]
async fn the_bot_plays_the_best_move_where_little_is_at_stake_and_marks_it() {
    for rules in ["pharaohs", "scarabs", "kendall"] {
        let (w, ana, ben) = (World::new().await, person(1), person(2));
        w.press(&ana, w.slash(&ana, "settings").await.last(), "Turn Throw button on").await;
        let game = w.start(&ana, &ben, &format!("rules:{rules} pace:brisk")).await;
        let is_finishing = |saved: &SavedGame| matches!(saved.game.phase(), Phase::Throwing(_));
        let saved = w.play_until(game, [&ana, &ben], is_finishing).await;
        assert!(
            saved.ended.is_some() || saved.anyone_may_throw(),
            "nobody waits for a throw before the finish"
        );
        let end = w.play_out(game, [&ana, &ben]).await;
        assert_says(&w.board(game).await, "1500 → **");
        let (rules, entries) = (end.game.terms().rules(), end.game.entries());
        for entry in entries.iter().filter(|entry| entry.is_automatic(0)) {
            let (choice, advice) = (first_choice(rules, entry), advise(first_choice(rules, entry)));
            assert_eq!(Some(entry.play.moves[0]), best(choice));
            // By a deeper search than the one that decided.
            assert!(advice.len() > 1 && advice[0].chance - advice[advice.len() - 1].chance < 0.025);
        }
        for side in Side::BOTH {
            let mut own = entries.iter().filter(|entry| entry.play.side == side);
            assert!(own.clone().any(|entry| entry.automatic_moves() > 0), "{rules}");
            assert!(own.find(|entry| entry.chosen || entry.automatic_moves() > 0).unwrap().chosen);
        }

        let json = end.record().unwrap().to_json();
        let record: Value = serde_json::from_str(&json).unwrap();
        let marks = record["throws"].as_array().unwrap().iter().map(|throw| throw["auto"] == true);
        assert!(marks.eq(entries.iter().map(|entry| entry.automatic_moves() > 0)));
        assert!(record["pace"] == "brisk" && senet::verify(&json).is_ok());
        assert_says(w.press(&ana, &w.board(game).await, "Rematch").await.last(), "· brisk");
    }
}

#[tokio::test]
async fn a_full_game_has_no_such_moves_and_its_record_says_nothing_of_pace() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let end = w.play_out(w.start(&ana, &ben, "pieces:3").await, [&ana, &ben]).await;
    let record = end.record().unwrap().to_json();
    assert!(!record.contains("pace") && !record.contains("auto") && !end.game.log().contains('a'));
}

#[tokio::test]
async fn a_servers_pace_is_the_default_which_a_challenge_can_overrule() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    assert_says(w.slash(&ana.but(|it| it.manager = true), "config pace:brisk").await.last(), "Pace: brisk");
    let pace = async |game| w.game(game).await.game.terms().pace();
    assert_eq!(pace(w.start(&ana, &ben, "").await).await, Pace::Brisk);
    assert_eq!(pace(w.start_against_computer(&ana, "level:novice").await).await, Pace::Brisk);
    assert_eq!(pace(w.start(&ana, &ben, "pace:full").await).await, Pace::Full);
}

#[tokio::test]
async fn after_an_hours_wait_both_players_can_speed_the_game_up() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let (game, [mover, waiter]) = w.under_way([&ana, &ben], "pace:full").await;
    let is_offered = async |w: &World| labels(&w.board(game).await).contains(&"Speed up");
    w.tick_after(HOUR - 1).await;
    assert!(!is_offered(&w).await);
    let offer = w.tick_after(1).await;
    assert_eq!(offer.effects(), ["edit"]);
    w.press(&person(3), offer.last(), "Speed up").await.assert_private("not playing");
    let wanted = w.press(&mover, offer.last(), "Speed up").await;
    assert_says(w.press(&waiter, wanted.last(), "Keep every choice").await.last(), "Slow going?");
    let asked = w.press(&waiter, offer.last(), "Speed up").await;
    assert_says(asked.last(), &format!("{} can agree with **Speed up**", mover.mention()));
    w.press(&waiter, offer.last(), "Speed up").await.assert_private("your own offer");
    let revision = w.game(game).await.revision;
    let saved = w.play_until(game, [&ana, &ben], |saved| saved.revision > revision).await;
    assert_eq!(saved.game.terms().pace(), Pace::Full);

    let w = w.restarted().await;
    assert_says(w.press(&mover, &w.board(game).await, "Speed up").await.last(), "I picked some moves");
    assert!(!is_offered(&w).await);
    w.press(&waiter, offer.last(), "Speed up").await;
    let end = w.play_out(game, [&ana, &ben]).await;
    assert!(end.game.entries().iter().any(|entry| entry.automatic_moves() > 0));
    assert_says(&w.board(game).await, "1500 → **");
}

#[tokio::test]
async fn speeding_up_is_not_offered_where_it_could_not_help() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let games = [
        w.start(&ana, &ben, "pace:brisk").await,
        w.start(&ana, &ben, "clock:1h").await,
        w.start_against_computer(&ana, "level:novice").await,
    ];
    w.tick_after(HOUR).await;
    for game in games {
        assert!(!labels(&w.board(game).await).contains(&"Speed up"), "{game}");
    }
}

#[tokio::test]
async fn the_clocks_of_one_and_eight_hours_warn_and_run_out() {
    for (clock, seconds) in [("1h", HOUR), ("8h", 8 * HOUR)] {
        let (w, ana, ben) = (World::new().await, person(1), person(2));
        let (game, _) = w.under_way([&ana, &ben], &format!("clock:{clock}")).await;
        w.tick_after(seconds * 3 / 4 - 1).await;
        assert!(!w.board(game).await.message.text.contains('⏳'));
        assert_says(w.tick_after(1).await.last(), "⏳");
        w.tick_after(seconds / 4).await;
        assert!(w.game(game).await.ended.is_none());
        assert_says(w.tick_after(1).await.last(), "ran out of time");
    }
}

#[tokio::test]
async fn an_invitation_says_how_long_it_takes_and_its_sender_can_make_it_quicker() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let slow = w.challenge(&ana, &ben, "clock:7d streak_limit:true pace:full").await.last().clone();
    assert_says(&slow, "about 20 minutes in one sitting, or **6 weeks** if");
    w.press(&ben, &slow, "Quicker").await.assert_private("can change that challenge");

    let quick = w.press(&ana, &slow, "Quicker: brisk pace").await.first().clone();
    assert_says(&quick, "5 pieces a side · brisk · five throws a turn at most · 7 days a move · rated");
    assert_says(&quick, " days** if you each");
    assert!(quick.pinged.is_empty() && !labels(&quick).iter().any(|label| label.starts_with("Quicker")));
    w.press(&ana, &slow, "Quicker").await.assert_private("no longer open");
    w.press(&ben, &slow, "Accept").await.assert_private("no longer open");
    assert_eq!(w.press(&ben, &quick, "Accept").await.game(), 1);

    for (clock, days) in
        [("8h", "**4 days** if you each look in three"), ("1h", "**43 hours** if you each look in every")]
    {
        assert_says(w.challenge(&ana, &ben, &format!("clock:{clock}")).await.first(), days);
    }
    let long = w.challenge(&ana, &ben, "rules:scarabs clock:5m").await;
    assert!(
        labels(long.first()).contains(&"Quicker: brisk, 3 pieces")
            && !long.first().message.text.contains("look in")
    );
}

#[tokio::test]
async fn throw_on_goes_to_the_next_choice_or_the_end_for_either_player() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    for pieces in [2, 3, 1] {
        let game = w.start(&ana, &ben, &format!("pieces:{pieces}")).await;
        let mut saved = w.play_until(game, [&ana, &ben], SavedGame::anyone_may_throw).await;
        while saved.ended.is_none() {
            let (board, [_, waiter]) = (w.board(game).await, w.turn(game, [&ana, &ben]).await);
            w.press(&person(3), &board, "Throw for both sides").await.assert_private("not playing");
            w.press(waiter, &board, "Throw for both sides").await;
            let after = w.game(game).await;
            assert!(
                !matches!(after.game.phase(), Phase::Throwing(_)) && after.revision == saved.revision + 1
            );
            assert_says(w.press(waiter, &board, "Throw for both sides").await.last(), "out of date");
            w.wait(MINUTE);
            saved = w.play_until(game, [&ana, &ben], SavedGame::anyone_may_throw).await;
        }
    }
}
