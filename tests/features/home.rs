//! `/senet help`.

use super::puzzles::daily::solve;
use crate::world::{World, assert_says, labels, manager, person};

#[tokio::test]
async fn it_lists_games_that_wait_for_the_reader_first_and_then_the_daily_and_the_tournament() {
    let (w, ana) = (World::new().await, person(1));
    for (number, waits_for_ana) in [(2, false), (3, true)] {
        let (other, game) = (person(number), w.start(&ana, &person(number), "").await);
        w.play_until(game, [&ana, &other], |saved| saved.is_waiting_for(ana.id()) == waits_for_ana).await;
    }
    w.slash(&manager(99), "admin tournament name:Cup").await;
    let home = w.slash(&ana, "help").await.last().clone();
    let places = ["**your turn**", "their turn", "daily is waiting", "**Cup**"]
        .map(|words| home.message.text.find(words).unwrap());
    assert!(places.is_sorted() && home.only_for.is_some(), "{}", home.message.text);
    assert_eq!(labels(&home)[..2], ["Game 2", "Game 1"]);

    solve(&w, &ana, &[true; 5]).await;
    assert_says(w.slash(&ana, "help").await.last(), "You have done today's daily");
    let shared = w.slash(&ana, "help share:true").await.last().clone();
    assert!(
        shared.only_for.is_none()
            && !shared.message.text.contains("turn")
            && !shared.message.text.contains("You have")
    );
}

#[tokio::test]
async fn every_button_leads_somewhere() {
    let (w, ana) = (World::new().await, manager(1));
    w.beat(&ana, &person(2), "").await;
    w.slash(&ana, "admin tournament name:Cup").await;
    let ways = [
        (false, "All commands", "/senet challenge"),
        (false, "Tournament", "**Cup**"),
        (false, "Daily", "Daily 1/5"),
        (false, "Learn", "The path"),
        (true, "Rules", "Game of Pharaohs"),
        (true, "Practice", "**Practice**"),
        (true, "Profile", "rating **"),
        (true, "Medals", "House of Life"),
        (true, "History", "won against"),
        (true, "Lobby", "**Lobby**"),
        (true, "Leaderboard", "Player1"),
        (true, "Settings", "Your settings"),
        (true, "Set up", "Which channel"),
        (true, "Home", "race game"),
    ];
    for (is_under_more, label, words) in ways {
        let mut page = w.slash(&ana, "help").await.last().clone();
        if is_under_more {
            page = w.press(&ana, &page, "More").await.last().clone();
        }
        let reply = w.press(&ana, &page, label).await;
        assert_says(reply.first(), words);
        assert!(reply.first().only_for.is_some(), "{label}");
    }
}
