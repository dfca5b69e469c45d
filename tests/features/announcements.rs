//! Each morning's message, and the champion of each month.

use senet::game::{DAY, HOUR, MINUTE};
use senet::internals::{Effect, Undelivered};

use crate::features::puzzles::daily::solve;
use crate::features::tournaments::club::{pass_days, posts_saying};
use crate::world::{World, assert_says, labels, manager, person, scene};

/// From the start of a test to February.
const REST_OF_JANUARY: i64 = 21 * DAY + 12 * HOUR;

#[tokio::test]
async fn one_message_a_morning_has_the_first_puzzle_and_yesterdays_scores_and_pings_nobody() {
    let mut w = World::new().await;
    w.panel().await;
    solve(&w, &person(3).in_server(7), &[true; 5]).await;
    for day in 1..=2 {
        solve(&w, &person(1), &[true; 5]).await;
        solve(&w, &person(2), &[false; 5]).await;
        w.fail(|effect| matches!(effect, Effect::Post(..)).then_some(Undelivered::Failed));
        w.tick_after(21 * HOUR).await;
        for seconds in [2 * HOUR, HOUR] {
            w = w.down_for(seconds).await;
            w.tick_after(0).await;
        }
        let mornings = posts_saying(&w, "Today's daily");
        let morning = &mornings[day - 1];
        assert_eq!((mornings.len(), morning.pinged.len(), labels(morning)), (day, 0, vec!["Play the daily"]));
        assert_says(morning, "scores**\n**5/5** Player1\n**0/5** Player2");
        assert_eq!(morning.message.text.contains("streak: 2 days"), day == 2);
        assert_eq!(scene(w.press(&person(4), morning, "Play the daily").await.last()), scene(morning));
    }
}

#[tokio::test]
async fn the_mornings_stop_after_a_week_in_which_nobody_played_and_come_back_when_somebody_does() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let mornings_in = async |days| {
        let before = posts_saying(&w, "Today's daily").len();
        pass_days(&w, days).await;
        posts_saying(&w, "Today's daily").len() - before
    };
    w.panel().await;
    assert_eq!(mornings_in(10).await, 7);
    w.beat(&ana, &ben, "").await;
    let game = w.start_against_computer(&ana, "pieces:3").await;
    assert_eq!(mornings_in(2).await, 2);
    w.play_until(game, [&ana, &ana], |saved| saved.revision > 0).await;
    assert_eq!(mornings_in(9).await, 7);
}

#[tokio::test]
async fn a_change_of_zone_never_makes_two_messages_in_a_day() {
    let w = World::new().await;
    w.panel().await;
    w.tick_after(21 * HOUR).await;
    w.slash(&manager(9), "config timezone:Honolulu").await;
    w.tick_after(11 * HOUR).await;
    assert_eq!(posts_saying(&w, "Today's daily").len(), 1);
    w.tick_after(DAY).await;
    assert_eq!(posts_saying(&w, "Today's daily").len(), 2);
}

#[tokio::test]
async fn nothing_is_posted_unasked_without_a_channel_or_once_it_is_turned_off() {
    let w = World::new().await;
    for has_had_one in [false, true] {
        if has_had_one {
            w.panel().await;
        }
        w.beat(&person(1), &person(2), "pieces:3").await;
        solve(&w, &person(1), &[true; 5]).await;
        if has_had_one {
            w.slash(&manager(9), "config announcements:false").await;
        }
        w.tick_after(10 * MINUTE).await;
        assert!(w.tick_after(31 * DAY).await.sent.is_empty());
    }
    assert_says(w.slash(&person(1), "leaderboard by:champions").await.last(), "champion of February 2027");
}

#[tokio::test]
async fn a_months_champion_is_announced_once_though_the_bot_was_down_and_the_month_can_be_looked_up() {
    let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(person));
    w.panel().await;
    for (winner, loser) in [(&ana, &ben), (&ana, &cy), (&ben, &cy)] {
        w.beat(winner, loser, "pieces:3").await;
    }
    w.tick_after(REST_OF_JANUARY - HOUR).await;
    assert_eq!(w.count("trophies").await, 0);
    let mut w = w;
    for _ in 0..2 {
        w = w.down_for(DAY).await;
        w.tick_after(0).await;
    }
    let [news] = &posts_saying(&w, "champion of")[..] else { panic!("one announcement") };
    assert_says(news, &format!("January 2027 is** {}, with 2 wins", ana.mention()));
    assert_eq!(news.pinged, []);
    assert_says(w.press(&cy, news, "Final table").await.last(), "Player1 · 2 wins");
    assert_says(w.slash(&cy, "leaderboard month:2027-01").await.last(), "Player2 · 1 win");
    assert!(!w.slash(&cy, "leaderboard by:month").await.text().contains("Player1"));
    assert_says(w.slash(&ana, "profile").await.last(), "champion of January 2027");
    w.slash(&cy, "leaderboard month:2027-13").await.assert_private("Write the month");
    w.slash(&cy, "leaderboard by:rating month:2027-01").await.assert_private("go by the month");

    w.void(&manager(9), 1).await;
    let hall = w.slash(&ben, "leaderboard by:champions").await;
    assert!(hall.text().contains("Player1") && hall.text().contains("Player2"), "{}", hall.text());
    w.erase(&ana).await;
    assert_eq!(w.count("trophies").await, 1);
}

#[tokio::test]
async fn a_hidden_member_is_neither_champion_nor_in_the_mornings_scores() {
    let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(person));
    w.panel().await;
    for (winner, loser) in [(&ana, &ben), (&ana, &cy), (&ben, &cy)] {
        w.beat(winner, loser, "pieces:3").await;
    }
    solve(&w, &ana, &[true; 5]).await;
    w.slash_with(&manager(9), "config", vec![ana.named("hide")]).await;
    w.tick_after(21 * HOUR).await;
    assert!(!posts_saying(&w, "Today's daily")[0].message.text.contains("Player1"));
    w.tick_after(REST_OF_JANUARY - 21 * HOUR).await;
    assert_eq!(posts_saying(&w, "champion of"), [], "it waits for the morning");
    w.tick_after(9 * HOUR).await;
    assert_says(&posts_saying(&w, "champion of")[0], &format!("{}, with 1 win", ben.mention()));
    assert_says(w.slash(&manager(9), "admin log").await.last(), &format!("hid {}", ana.mention()));

    // Voiding another's game does not take the title from someone who has been barred since.
    w.slash_with(&manager(9), "admin bar", vec![ben.named("user")]).await;
    w.void(&manager(9), 2).await;
    assert_eq!(w.count("trophies").await, 1);
}

#[tokio::test]
async fn a_daily_that_is_finished_before_a_late_morning_message_does_not_cancel_it() {
    let w = World::new().await;
    w.panel().await;
    w.wait(22 * HOUR);
    solve(&w, &person(1), &[true; 5]).await;
    w.tick_after(0).await;
    assert_eq!(posts_saying(&w, "Today's daily").len(), 1);
}
