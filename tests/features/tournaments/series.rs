//! Tournaments that repeat, their starts, and their channels.

use senet::game::{DAY, HOUR, MINUTE};
use senet::internals::{ChannelId, Effect, Input, OptionValue, Posted, Undelivered};

use crate::features::tournaments::club::{
    begun, crownings, pair, pass_days, play_a_round, posts_saying, put_up, running, win,
};
use crate::world::{START, World, assert_says, invocation, manager, person};

fn next_notice(w: &World) -> Posted {
    posts_saying(w, "It starts on").pop().unwrap()
}

fn starts(text: &str) -> Vec<(String, OptionValue)> {
    vec![("starts".into(), OptionValue::Text(text.into()))]
}

#[tokio::test]
async fn entrants_are_pinged_half_an_hour_before_the_start() {
    let w = World::new().await;
    put_up(&w, "starts:2h", 2).await;
    assert!(w.tick_after(90 * MINUTE - 1).await.sent.is_empty());
    assert_eq!(w.tick_after(1).await.last().pinged, [person(1).id(), person(2).id()]);
}

#[tokio::test]
async fn an_entry_stands_until_its_member_leaves_or_misses_one() {
    let w = World::new().await;
    let first = begun(&w, "repeat:monthly", 4).await;
    assert_says(&next_notice(&w), "Players (4 of 64)");
    assert_says(&next_notice(&w), &format!("<t:{}:f>", (START + 34 * DAY).0));
    w.press(&person(2), w.press(&person(2), &first, "Leave").await.last(), "Leave").await;
    for saved in running(&w).await.iter().filter(|saved| pair(saved)[1] < 4) {
        win(&w, saved, pair(saved)[0]).await;
    }
    pass_days(&w, 21).await;
    let crowning = &crownings(&w)[0];
    assert_says(crowning, &format!("made no move in this one: {}", person(4).mention()));
    assert_says(&next_notice(&w), &format!("(2 of 64):** {}, {}", person(1).mention(), person(3).mention()));
    assert_says(w.press(&person(4), crowning, "Join the next").await.first(), "You are in");
}

#[tokio::test]
async fn a_weekly_one_keeps_its_local_hour_when_the_clocks_change() {
    // New York's clocks go forward on 14 March 2027, and London's on the 28th.
    for (typed, utc_hours) in
        [("2027-03-10 19:00", [19, 19, 18]), ("2027-03-10 09:00 New York", [13, 13, 13])]
    {
        let (w, boss) = (World::new().await, manager(99));
        assert_says(w.slash(&boss, "config timezone:london").await.last(), "Europe/London · 12:00");
        w.slash_with(&boss, "admin tournament repeat:weekly", starts(typed)).await;
        w.tick_after(53 * DAY).await;
        for (week, hour) in (1..).zip(utc_hours) {
            w.tick_after(7 * DAY).await;
            let midnight = START + (59 + 7 * week) * DAY + -12 * HOUR;
            assert_says(&next_notice(&w), &format!("<t:{}:f>", (midnight + hour * HOUR).0));
        }
    }
}

#[tokio::test]
async fn a_series_that_stops_says_why() {
    let stopped = |w: &World| posts_saying(w, "No more will follow").pop().unwrap();
    let w = World::new().await;
    put_up(&w, "repeat:weekly starts:1d", 0).await;
    pass_days(&w, 40).await;
    assert_says(&stopped(&w), "too few have joined");
    assert_eq!(w.count("tournaments").await, 4);

    let w = World::new().await;
    for _ in 0..4 {
        put_up(&w, "", 0).await;
    }
    begun(&w, "repeat:weekly", 2).await;
    assert_says(&stopped(&w), "5 tournaments open or running");

    let w = World::new().await;
    put_up(&w, "repeat:weekly", 2).await;
    w.slash_with(
        &manager(99),
        "config",
        vec![("add_channel".into(), OptionValue::Channel(ChannelId::new(11)))],
    )
    .await;
    w.tick_after(3 * DAY).await;
    assert_says(&stopped(&w), "can no longer start in its channel");
    assert_eq!(w.count("tournaments").await, 1);
}

fn old_channel_is_gone(effect: &Effect) -> Option<Undelivered> {
    matches!(effect, Effect::Post(channel, ..) | Effect::Edit(channel, ..) if *channel == person(1).0.venue.channel)
        .then_some(Undelivered::NoAccess)
}

#[tokio::test]
async fn when_its_channel_is_gone_a_manager_can_cancel_it_and_its_entrants_are_told_by_the_panel() {
    let (w, boss) = (World::new().await, manager(99).in_channel(11));
    w.slash(&boss, "admin panel").await;
    put_up(&w, "", 2).await;
    w.fail(old_channel_is_gone);
    let question = w.press(&boss, w.slash(&boss, "tournament").await.last(), "Cancel").await;
    let told = w.press(&boss, question.last(), "Cancel the").await;
    let (_, news) = told.sent.iter().find(|(effect, _)| *effect == "post").unwrap();
    assert_eq!((news.channel.get(), news.pinged.len()), (11, 2));
}

#[tokio::test]
async fn a_series_stops_with_a_tournament_that_could_start_no_game() {
    let w = World::new().await;
    w.slash(&manager(99).in_channel(11), "admin panel").await;
    put_up(&w, "repeat:weekly starts:1h round_length:1h", 2).await;
    w.fail(old_channel_is_gone);
    for _ in 0..2 {
        w.tick_after(HOUR).await;
    }
    assert_says(&posts_saying(&w, "could not start its games")[0], "No more will follow");
    assert_eq!(w.count("tournaments WHERE stage != 'stranded'").await, 0);
}

#[tokio::test]
async fn a_champion_is_announced_once_a_closed_channel_is_opened() {
    let w = World::new().await;
    begun(&w, "", 2).await;
    w.fail(|effect| matches!(effect, Effect::Post(..)).then_some(Undelivered::Forbidden));
    play_a_round(&w).await;
    w.tick_after(DAY).await;
    w.recover();
    w.tick_after(HOUR).await;
    assert_eq!(crownings(&w).len(), 1);
}

#[tokio::test]
async fn the_suggestions_show_how_a_start_and_a_zone_are_read() {
    let (w, boss) = (World::new().await, manager(99));
    let suggested = async |line: &str, option: &str, typed: &str| {
        let typing = Input::Typing {
            invocation: invocation(line, Vec::new()),
            option: option.into(),
            typed: typed.into(),
        };
        w.send(&boss, typing).await.suggestions.into_iter().map(|it| it.label).collect::<Vec<_>>()
    };
    assert_eq!(suggested("config", "timezone", "toky").await, ["Asia/Tokyo · 21:00"]);
    assert_eq!(suggested("config", "timezone", "").await.len(), 25);
    w.slash(&boss, "config timezone:CST").await.assert_private("stand for several zones");
    w.slash(&boss, "config timezone:Asia/Tokyo").await;
    assert_eq!(
        suggested("admin tournament", "starts", "tomorrow 7pm").await,
        ["Monday 2027-01-11 19:00 Asia/Tokyo"]
    );
    assert!(suggested("admin tournament", "starts", "friday").await[0].starts_with("At what time of day?"));
    let made = w.slash_with(&boss, "admin tournament", starts("tomorrow 7pm")).await;
    assert_says(made.first(), &format!("<t:{}:f>", (START + 22 * HOUR).0));
}

#[tokio::test]
async fn a_round_is_as_long_as_its_games_need_and_a_manager_who_picks_less_is_told() {
    let (w, boss) = (World::new().await, manager(99));
    for (options, length, is_told) in [
        ("format:swiss", "3 rounds of up to 3 weeks take at most **9 weeks**", false),
        ("format:knockout clock:5m", "2 rounds of up to 30 minutes take at most **1 hour**", false),
        ("format:swiss round_length:2d", "3 rounds of up to 2 days take at most **6 days**", true),
    ] {
        let made = w.slash(&boss, &format!("admin tournament {options}")).await;
        assert_says(made.last(), length);
        assert_eq!(made.first().message.text.contains("get only 2 days"), is_told, "{options}");
    }
}

#[tokio::test]
async fn a_late_joiner_and_a_winner_who_never_had_a_turn_stay_in_the_series() {
    let w = World::new().await;
    let first = begun(&w, "format:swiss repeat:monthly", 4).await;
    w.press(&person(5), &first, "Join").await;
    assert_says(&next_notice(&w), "Players (5 of 64)");

    let w = World::new().await;
    begun(&w, "repeat:monthly", 2).await;
    let (one, other) = (person(1), person(2));
    w.play_until(1, [&one, &other], |saved| saved.revision > 0).await;
    let first_mover = w.game(1).await.game.entries().iter().find(|it| it.chosen).unwrap().play.side;
    w.resign(if w.game(1).await.side_of(one.id()) == Some(first_mover) { &one } else { &other }, 1).await;
    assert_says(&next_notice(&w), "Players (2 of 64)");
}
