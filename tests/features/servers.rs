use senet::internals::{ChannelId, OptionValue};

use crate::world::{World, assert_says, labels, person};

#[tokio::test]
async fn only_managers_set_a_servers_defaults_and_a_bad_change_changes_nothing() {
    let (w, ana) = (World::new().await, person(1));
    let boss = person(2).but(|request| request.manager = true);
    w.slash(&ana, "config pieces:3").await.assert_private("Manage Server");
    w.slash(&boss, "config rules:scarabs pieces:7").await.assert_private("1 to 5 pieces");
    w.slash(&boss, "config").await.assert_private("Rules: Game of Pharaohs\nPieces a side: 5");

    w.slash(&boss, "config rules:kendall pieces:7 clock:5m").await;
    assert_says(
        w.slash(&ana, "challenge").await.last(),
        "**Kendall (modern)** · 7 pieces a side · 5 minutes a move",
    );
    assert_says(w.slash(&ana, "play rules:scarabs level:scribe").await.last(), "5 pieces a side");
    assert_says(w.slash(&ana.in_server(7), "challenge").await.last(), "Game of Pharaohs");
    w.slash(&boss, "config reset:true").await.assert_private("Rules: Game of Pharaohs");
}

#[tokio::test]
async fn the_servers_language_reaches_games_already_going() {
    let (w, ana, boss) = (World::new().await, person(1), person(2).but(|request| request.manager = true));
    w.start(&ana, &boss, "").await;
    w.slash(&boss, "config language:ru").await.assert_private("Language: Русский");
    assert!(!labels(w.slash(&ana, "board").await.last()).contains(&"Resign"));
    w.slash(&boss, "config language:auto").await;
    assert!(labels(w.slash(&ana, "board").await.last()).contains(&"Resign"));
}

#[tokio::test]
async fn games_start_only_in_the_listed_channels_and_their_threads() {
    let (w, ana, boss) = (World::new().await, person(1), person(2).but(|request| request.manager = true));
    let channel = |option: &str| vec![(option.into(), OptionValue::Channel(ChannelId::new(7)))];
    w.slash_with(&boss, "config", channel("remove_channel")).await.assert_private("not on the list");
    w.slash_with(&boss, "config", channel("add_channel")).await.assert_private("Games start in: `1` <#7>");
    w.slash(&ana, "challenge").await.assert_private("only in <#7>");
    w.slash(&ana, "play").await.assert_private("only in <#7>");
    let in_its_thread = ana.in_channel(8).but(|request| request.thread_of = Some(ChannelId::new(7)));
    assert_eq!(w.slash(&in_its_thread, "challenge").await.effects(), ["answer"]);
    w.slash_with(&boss, "config", channel("remove_channel")).await;
    assert_eq!(w.slash(&ana, "play").await.effects(), ["answer"]);
}

#[tokio::test]
async fn a_hidden_member_is_off_every_leaderboard_until_shown_again() {
    let (w, ana, boss) = (World::new().await, person(1), person(2).but(|request| request.manager = true));
    w.slash_with(&boss, "config", vec![ana.named("hide")]).await.assert_private(&ana.mention());
    w.beat(&ana, &boss, "").await;
    for (option, is_listed) in [("hide", false), ("unhide", true), ("hide", false)] {
        w.slash_with(&boss, "config", vec![ana.named(option)]).await;
        for by in ["rating", "wins", "month", "medals"] {
            assert_eq!(
                w.slash(&boss, &format!("leaderboard by:{by}")).await.text().contains("Player1"),
                is_listed,
                "{by}"
            );
        }
    }
    assert_says(w.slash(&ana, "leaderboard").await.last(), "have hidden you");
}

#[tokio::test]
async fn quick_game_pairs_across_channels_wherever_the_announcements_go() {
    let (w, boss) = (World::new().await, crate::world::manager(99));
    let panel = w.panel().await;
    w.slash(&boss.in_channel(5), "config announcements:true").await;
    w.slash(&boss, "config announcements:true").await;
    w.slash(&boss, "config reset:true").await;
    for number in [1, 2] {
        w.press(&person(number).in_channel(10 + number), &panel, "Quick game").await;
    }
    assert_eq!(w.board(1).await.channel, panel.channel);
}
