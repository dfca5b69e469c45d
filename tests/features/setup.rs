//! The welcome, and Set up.

use senet::game::{DAY, HOUR};
use senet::internals::{Effect, Invite, MenuOptions, Posted, Undelivered};

use crate::features::tournaments::club::posts_saying;
use crate::world::{SERVER, START, World, assert_says, labels, manager, person};

async fn invite(w: &World, joined_after: i64) -> usize {
    let (joined_at, channel) = (START + joined_after, person(1).0.venue.channel);
    w.app.welcome(&Invite { server: SERVER, joined_at, channel, locale: "en-US".into() }).await.unwrap();
    w.tick_after(0).await.sent.len()
}

/// The question about the zone, for channel 11.
async fn last_question(w: &World) -> Posted {
    let channels = w.press(&manager(9), &w.public()[0], "Set up").await;
    assert_eq!(channels.last().message.menu.as_ref().unwrap().options, MenuOptions::Channels);
    w.pick(&manager(9), channels.last(), "11").await.last().clone()
}

#[tokio::test]
async fn each_invitation_gets_one_welcome_unless_the_server_is_set_up() {
    let w = World::new().await;
    assert_eq!(invite(&w, 0).await, 1);
    let w = w.restarted().await;
    assert_eq!([invite(&w, 0).await, invite(&w, 1).await], [0, 1]);
    assert!(w.tick_after(30 * DAY).await.sent.is_empty());
    w.panel().await;
    assert_eq!(invite(&w, 30 * DAY).await, 0);
}

#[tokio::test]
async fn set_up_asks_the_channel_and_the_zone_and_posts_the_panel_and_a_monthly_league() {
    let (w, boss) = (World::new().await, manager(9));
    invite(&w, 0).await;
    w.press(&person(1), &w.public()[0], "Set up").await.assert_private("Manage Server");
    let zones = last_question(&w).await;
    w.pick(&person(1), &zones, "Asia/Tokyo").await.assert_private("Manage Server");
    for _ in 0..2 {
        w.pick(&boss, &zones, "Asia/Tokyo").await;
    }
    let [_, panel, league] = &w.public()[..] else { panic!("{:#?}", w.public()) };
    assert!(labels(panel).contains(&"Quick game") && [panel, league].iter().all(|it| it.channel.get() == 11));
    assert_says(league, "**Senet league** · league, every month");
    assert_says(w.press(&person(1).in_channel(11), panel, "Tournament").await.last(), "Senet league");
    assert_says(w.slash(&boss, "config").await.last(), "Asia/Tokyo · 21:00");
    // It is 21:00 in Tokyo.
    w.tick_after(12 * HOUR - 1).await;
    assert_eq!(posts_saying(&w, "Today's daily"), []);
    assert_eq!(w.tick_after(1).await.last().channel.get(), 11);
}

#[tokio::test]
async fn set_up_changes_nothing_if_the_bot_may_not_post_in_the_channel() {
    let w = World::new().await;
    invite(&w, 0).await;
    let zones = last_question(&w).await;
    w.fail(|effect| matches!(effect, Effect::Post(..)).then_some(Undelivered::Forbidden));
    w.pick(&manager(9), &zones, "Europe/London").await.assert_private("I may not post in <#11>");
    assert_eq!([w.count("servers").await, w.count("tournaments").await], [0, 0]);
    w.recover();
    assert_says(
        w.pick(&manager(9), &zones, "Europe/London").await.sent.iter().map(|it| &it.1).nth(1).unwrap(),
        "All set",
    );
}
