//! The houses' names, and the pages on the real game.

use senet::internals::MEDALS;

use crate::world::{World, assert_says, person};

#[tokio::test]
async fn each_rule_set_calls_the_houses_by_its_own_names_in_the_rules_and_the_story() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let pharaohs = ["House of Happiness", "House of the Spirits", "House of the Double", "House of Seth"];
    let kendall = ["House of Beauty", "House of Three Truths", "House of Re-Atoum", "House of Horus"];
    for (rules, own, others) in [("pharaohs", pharaohs, kendall), ("kendall", kendall, pharaohs)] {
        let screen = w.slash(&ana, &format!("rules rules:{rules}")).await;
        assert!(own.iter().all(|name| screen.text().contains(name)));

        let (game, mut told) = (w.start(&ana, &ben, &format!("rules:{rules} pieces:3")).await, String::new());
        while w.game(game).await.ended.is_none() {
            let revision = w.game(game).await.revision;
            w.play_until(game, [&ana, &ben], |saved| saved.revision > revision).await;
            told += &w.board(game).await.message.text;
        }
        assert!(told.contains(&format!("→ 26 ({})", own[0])), "{rules}");
        assert!(!others.iter().any(|name| told.contains(name) || screen.text().contains(name)));
    }
}

#[tokio::test]
async fn the_rules_lead_to_the_real_game_and_to_a_line_on_every_medal() {
    let (w, ana) = (World::new().await, person(1));
    let mut page = w.press(&ana, w.slash(&ana, "rules rules:kendall").await.last(), "Senet in Egypt").await;
    assert_says(page.last(), "The boards** · page 1 of 3");
    for words in ["Those signs are ancient", "a modern guess"] {
        page = w.press(&ana, page.last(), "Next").await;
        assert_says(page.last(), words);
    }
    assert_says(w.press(&ana, page.last(), "Rules").await.last(), "Kendall");

    let (mut page, mut lines) = (w.press(&ana, page.last(), "The medals").await, 0);
    assert_says(page.last(), "finish a game.\n-# That is what the name of the jackal god");
    loop {
        lines += page.text().matches("\n-# ").count();
        if !page.last().message.buttons().any(|button| button.enabled && button.label.starts_with("Next")) {
            break;
        }
        page = w.press(&ana, page.last(), "Next").await;
    }
    assert_eq!(lines, MEDALS.len());
}

#[tokio::test]
async fn a_page_can_be_shown_to_the_channel_where_its_buttons_change_nothing_for_others() {
    let (w, ana) = (World::new().await, person(1));
    let page = w.press(&ana, w.slash(&ana, "rules").await.last(), "Senet in Egypt").await;
    let shared = w.press(&ana, page.last(), "Share").await.last().clone();
    assert_eq!((shared.only_for, &shared.message.text), (None, &page.last().message.text));
    w.press(&person(2), &shared, "Next").await.assert_private("page 2");
}
