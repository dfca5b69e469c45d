//! Five puzzles a day.

use senet::engine;
use senet::game::{DAY, HOUR};
use senet::internals::{Posted, Style};
use senet::rules::Choice;

use crate::world::{Actor, World, assert_says, blue, file, labels, manager, person, scene};

/// Answers the puzzle on `page`, with the best move or the worst.
pub async fn answer(w: &World, actor: &Actor, page: &Posted, well: bool) -> Posted {
    let (scene, thrown) = (scene(page), scene(page).throw.unwrap());
    assert!(scene.best.is_none() && page.only_for == Some(actor.id()));
    let choice = Choice::new(scene.rules, scene.board, scene.turn.unwrap(), thrown.throw);
    let advice = engine::advise(choice);
    let from = if well { advice[0] } else { advice[advice.len() - 1] }.mv.from;
    w.wait(3);
    w.press(actor, page, &format!("{from} →")).await.first().clone()
}

/// Answers the next puzzles as `well` says, and returns the page after them.
pub async fn solve(w: &World, actor: &Actor, well: &[bool]) -> Posted {
    let mut page = w.slash(actor, "daily").await.first().clone();
    for &well in well {
        let answered = answer(w, actor, &page, well).await;
        page = w.press(actor, &answered, labels(&answered)[0]).await.first().clone();
    }
    page
}

#[tokio::test]
async fn each_answer_shows_the_best_move_its_cost_and_why_and_the_end_can_be_shared() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let first = w.slash(&ana, "daily").await.last().clone();
    assert_eq!(blue(&first).len(), 3);
    let missed = answer(&w, &ana, &first, false).await;
    for words in ["❌", "in winning chance. **The best move is", "💡"] {
        assert_says(&missed, words);
    }
    assert!(scene(&missed).best.is_some() && scene(&missed).played.is_some());
    assert_eq!(
        missed.message.buttons().map(|it| (&*it.label, it.style)).collect::<Vec<_>>(),
        [("Next", Style::Green)]
    );

    let end = solve(&w, &ana, &[true; 4]).await;
    assert_says(&end, "🟩🟩🟩🟩 **4/5**");
    assert_says(&end, "Streak: 1 day");
    let shared = w.press(&ana, &end, "Share").await;
    assert_eq!(shared.effects(), ["answer"]);
    assert!(
        !shared.text().contains('→')
            && shared.last().message.attachment.is_none()
            && shared.last().pinged.is_empty()
    );
    w.press(&ana, &end, "Share").await.assert_private("already shared");

    let bens = w.press(&ben, shared.last(), "Play the daily").await;
    assert_eq!((bens.effects(), scene(bens.last())), (vec!["whisper"], scene(&first)));
    assert_says(w.slash(&ana, "medals").await.last(), "Akhet");
}

#[tokio::test]
async fn only_the_first_try_counts_across_devices_and_restarts() {
    let (w, ana) = (World::new().await, person(1));
    let (phone, laptop) = (solve(&w, &ana, &[]).await, solve(&w, &ana, &[]).await);
    answer(&w, &ana, &phone, false).await;
    let again = answer(&w, &ana, &laptop, true).await;
    assert_says(&again, "only the first try counts");
    assert_says(&again, "❌");

    let second = solve(&w, &ana, &[]).await;
    let w = w.restarted().await;
    assert_eq!(scene(&solve(&w, &ana.in_server(7), &[]).await), scene(&second));
    assert_says(&solve(&w, &ana, &[true; 4]).await, "**4/5**");
    assert_says(&solve(&w, &ana, &[]).await, "**4/5**");
    assert_says(w.slash(&ana, "leaderboard by:daily").await.last(), "Player1 · 4 puzzles");
}

#[tokio::test]
async fn the_five_are_the_servers_rules_and_change_at_midnight_but_a_run_that_has_begun_can_be_finished() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let elsewhere = ben.in_server(7).but(|request| request.manager = true);
    w.slash(&elsewhere, "config rules:kendall").await;
    assert_says(&solve(&w, &elsewhere, &[]).await, "2027-01-10 · Kendall");

    let first = solve(&w, &ben, &[]).await;
    solve(&w, &ana, &[true; 2]).await;
    w.wait(12 * HOUR);
    let end = solve(&w, &ana, &[true; 3]).await;
    assert_says(&end, "2027-01-10 · Game of Pharaohs");
    assert_says(&end, "**5/5**");
    let today = w.press(&ana, &end, "Today's five").await;
    assert_says(today.last(), "2027-01-11");
    assert_ne!(scene(today.last()).board, scene(&first).board);
    assert_says(&solve(&w, &ana, &[false; 5]).await, "Streak: 2 days");

    w.wait(2 * DAY);
    w.press(&ben, &first, labels(&first)[0]).await.assert_private("That daily is over");
}

#[tokio::test]
async fn a_week_in_a_row_earns_a_medal_and_two_missed_days_end_the_streak() {
    let (w, ana) = (World::new().await, person(1));
    for day in 1..=7 {
        assert_says(&solve(&w, &ana, &[day == 1; 5]).await, &format!("Streak: {day} day"));
        assert_eq!(w.slash(&ana, "medals").await.text().contains("Eye of Horus · Star of Sopdet"), day == 7);
        w.tick_after(DAY).await;
    }
    let streak = async || w.slash(&ana, "profile").await.last().message.attachment.clone().unwrap().alt;
    w.wait(DAY);
    assert!(streak().await.contains("Daily streak: 7 days"));
    w.wait(DAY);
    assert!(streak().await.contains("Daily streak: 0 days"));
    assert_says(&solve(&w, &ana, &[true; 5]).await, "Streak: 1 day");
}

#[tokio::test]
async fn puzzles_are_exported_and_erasing_leaves_nothing_of_them() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    for actor in [&ana, &ben] {
        solve(&w, actor, &[false; 5]).await;
        answer(&w, actor, w.slash(actor, "practice").await.last(), true).await;
        let question = w.slash(actor, "forget").await;
        let data: serde_json::Value = serde_json::from_str(file(question.last())).unwrap();
        assert_eq!(
            (&data["dailies"][0]["date"], &data["dailies"][0]["solved"]),
            (&"2027-01-10".into(), &0.into())
        );
        assert!(
            data["practice"]["rating"].is_f64() && data["practice"]["waiting"].as_array().unwrap().len() == 5
        );
        w.press(actor, question.last(), "Erase").await;
    }
    for table in ["solvers", "drills", "daily_runs", "daily_entries", "careers", "standings", "reserved_keys"]
    {
        assert_eq!(w.count(table).await, 0, "{table}");
    }
}

#[tokio::test]
async fn the_thirtieth_day_in_a_row_and_the_hundredth_puzzle_earn_medals() {
    let (w, ana) = (World::new().await, person(1));
    solve(&w, &ana, &[true; 5]).await;
    w.run_sql(
        "WITH RECURSIVE back (days) AS (SELECT 1 UNION ALL SELECT days + 1 FROM back WHERE days < 27)
         INSERT INTO daily_runs SELECT player, day - days, rules, answers, solved, NULL FROM daily_runs, back;
         UPDATE careers SET puzzles_solved = 90",
    )
    .await;
    for has_them in [false, true] {
        w.wait(DAY);
        solve(&w, &ana, &[true; 5]).await;
        assert_eq!(w.slash(&ana, "medals").await.text().contains("Moon of Khonsu · Sphinx"), has_them);
    }
}

#[tokio::test]
async fn someone_in_tokyo_who_comes_at_eight_and_then_at_ten_keeps_their_streak() {
    let (w, ana) = (World::new().await, person(1));
    w.wait(11 * HOUR);
    solve(&w, &ana, &[true; 5]).await;
    w.wait(26 * HOUR);
    let missed = solve(&w, &ana, &[true; 5]).await;
    assert_says(&missed, "2027-01-11");
    assert_says(&missed, "Streak: 2 days");
    assert_says(&solve(&w, &ana, &[true; 5]).await, "Streak: 3 days");
    assert_says(&solve(&w, &person(2), &[]).await, "2027-01-12");
}

#[tokio::test]
async fn the_day_is_the_servers_and_nothing_strands_a_run_that_is_half_done() {
    let (w, ana) = (World::new().await, person(1));
    solve(&w, &ana, &[true; 2]).await;
    w.slash(&manager(9), "config rules:kendall timezone:Auckland").await;
    assert_says(&solve(&w, &person(2), &[]).await, "2027-01-11 · Kendall");
    let late = solve(&w, &ana, &[]).await;
    answer(&w, &ana, w.press(&ana, &late, "Today's five").await.last(), true).await;
    w.wait(DAY);
    assert_says(&solve(&w, &ana, &[true; 3]).await, "**Daily done!** 2027-01-10 · Game of Pharaohs");
    assert_says(&solve(&w, &ana, &[true; 4]).await, "Streak: 2 days");
}
