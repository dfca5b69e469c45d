//! Practice, trying a mistake again, what a review and a profile say of one's play, and strategy.

use senet::game::DAY;
use senet::internals::Posted;

use crate::features::puzzles::daily::answer;
use crate::world::{Actor, World, assert_says, blue, file, labels, person, scene};

async fn next(w: &World, actor: &Actor, page: &Posted) -> Posted {
    w.press(actor, page, "Next").await.last().clone()
}

fn rating(page: &Posted) -> i64 {
    page.message.text.split("Puzzle rating: **").nth(1).unwrap().split('*').next().unwrap().parse().unwrap()
}

#[tokio::test]
async fn the_rating_follows_the_first_try_and_a_miss_comes_back_after_three_days() {
    let (w, ana) = (World::new().await, person(1));
    let first = w.slash(&ana, "practice rules:scarabs").await.last().clone();
    assert_eq!(scene(w.slash(&ana, "practice").await.last()), scene(&first));
    let missed = answer(&w, &ana, &first, false).await;
    assert_eq!(rating(&answer(&w, &ana, &first, true).await), rating(&missed));

    let second = next(&w, &ana, &missed).await;
    assert_says(&second, "Scarabs and Suns · for your puzzle rating");
    w.press(&ana, &first, labels(&first)[0]).await.assert_private("no longer open");
    let solved = answer(&w, &ana, &second, true).await;
    assert!(rating(&missed) < 1150 && rating(&solved) > rating(&missed));

    w.wait(3 * DAY);
    let back = next(&w, &ana, &solved).await;
    assert_says(&back, "one that you missed before");
    assert_eq!(scene(&back), scene(&first));
    let mended = answer(&w, &ana, &back, true).await;
    assert!(!mended.message.text.contains("Puzzle rating"));
    assert_eq!(w.count("drills").await, 0);
}

#[tokio::test]
async fn practice_begins_with_the_costliest_mistake_even_of_a_game_from_before_reviews_were_kept() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let game = w.start(&ana, &ben, "pieces:3").await;
    let side = w.play_out(game, [&ana, &ben]).await.side_of(ana.id()).unwrap();
    let review = w.slash(&ana, "review").await;
    let mark = if side == senet::rules::Side::X { "🔴" } else { "🔵" };
    let worst = w.press(&ana, review.last(), &format!("{mark} Mistake 1")).await.last().clone();
    w.run_sql("DELETE FROM reviews; DELETE FROM drills; DELETE FROM judgements").await;

    let first = w.slash(&ana, "practice").await.last().clone();
    assert_says(&first, "your own mistake in game 1");
    assert_eq!((scene(&first).board, scene(&first).turn), (scene(&worst).board, Some(side)));
    assert_says(&answer(&w, &ana, &first, true).await, "✅");

    let retry = w.press(&ana, &worst, "Try again").await.last().clone();
    assert_eq!(scene(&retry), scene(&first));
    let verdict = answer(&w, &ana, &retry, false).await;
    assert_says(&verdict, "❌");
    assert_says(w.press(&ana, &verdict, "Back to the review").await.last(), "Review of game 1");
}

#[tokio::test]
async fn a_review_is_worked_out_once_and_again_only_if_it_is_damaged() {
    let (w, ana) = (World::new().await, person(1));
    w.play_out(w.start_against_computer(&ana, "pieces:3").await, [&ana, &ana]).await;
    let text = async || w.slash(&ana, "review").await.text().to_owned();
    let whole = text().await;
    assert_eq!(whole.matches("accuracy **").count(), 2);
    w.run_sql("UPDATE reviews SET review = json_set(review, '$.sides[0].luck', 9.87)").await;
    assert!(text().await.contains("+987.0"));
    w.run_sql("UPDATE reviews SET review = '{'").await;
    assert_eq!(text().await, whole);

    let question = w.slash(&ana, "forget").await;
    let data: serde_json::Value = serde_json::from_str(file(question.last())).unwrap();
    assert!(data["accuracy"][0]["mistakes"].as_f64().unwrap() > 0.0);
    w.press(&ana, question.last(), "Erase").await;
    assert_eq!([w.count("reviews").await, w.count("judgements").await, w.count("drills").await], [0; 3]);
}

#[tokio::test]
async fn a_profile_shows_the_trend_and_the_costliest_kind_of_mistake() {
    let (w, ana) = (World::new().await, person(1));
    w.slash(&ana, "daily").await;
    w.run_sql(
        r#"INSERT INTO judgements VALUES (1, 1, 0.3, 0.5, '{"water":0.2,"race":0.1}'), (1, 2, 0.15, 0.5, '{"race":0.15}')"#,
    )
    .await;
    let profile = w.slash(&ana, "profile").await;
    assert_says(profile.last(), "**strong** (70%), up from 40%");
    assert_says(profile.last(), "costliest mistakes: giving up ground");
}

#[tokio::test]
async fn each_lesson_on_strategy_goes_through_in_each_language() {
    for language in senet::internals::Language::all() {
        let (w, locale) = (World::new().await, language.locales().next().unwrap());
        let ana = person(1).but(|request| request.locale = locale.into());
        for rules in ["pharaohs", "scarabs", "kendall"] {
            let (mut page, mut steps) =
                (w.slash(&ana, &format!("learn rules:{rules} strategy:true")).await.last().clone(), 0);
            while !blue(&page).is_empty() {
                let verdict = answer(&w, &ana, &page, steps % 2 == 0).await;
                assert_says(&verdict, "💡");
                page = w.press(&ana, &verdict, labels(&verdict)[0]).await.last().clone();
                steps += 1;
            }
            assert!(steps >= 4);
        }
    }
}
