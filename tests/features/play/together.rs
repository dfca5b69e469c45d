//! Two at one phone.

use senet::game::DAY;

use crate::world::{World, assert_says, labels, person, scene};

#[tokio::test]
async fn one_account_plays_both_sides_and_earns_nothing() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    w.slash(&ana, "play together:true level:novice").await.assert_private("no computer");
    let offer = w.slash(&ana, "play together:true pieces:3").await;
    w.press(&ben, offer.last(), "Start").await.assert_private("is for");
    let game = w.press(&ana, offer.last(), "Start").await.game();
    assert_eq!(scene(&w.board(game).await).names.o.0, ["Blue"]);
    assert_eq!(w.tick_after(20 * DAY).await.effects(), [""; 0]);

    let end = w.play_out(game, [&ana, &ana]).await;
    assert!(senet::verify(&end.record().unwrap().to_json()).unwrap().winner.is_some());
    assert!(w.board(game).await.message.text.lines().next().unwrap().ends_with("won!**"));
    assert_eq!(w.tick_after(DAY).await.effects(), [""; 0]);
    assert_says(w.slash(&ana, "medals").await.last(), "0 of 33");
    assert!(!w.slash(&ana, "profile").await.last().message.attachment.as_ref().unwrap().alt.contains("won"));
    assert_eq!(w.slash(&ana, "history").await.text().matches("two at one phone").count(), 1);
    assert_says(w.press(&ana, &w.board(game).await, "Review").await.last(), "luck");
    assert_says(w.press(&ana, &w.board(game).await, "Rematch").await.last(), "two at one phone");
}

#[tokio::test]
async fn ending_it_is_no_loss_and_no_walkout_and_erasing_deletes_it() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    for _ in 0..3 {
        let game = w.start_against_computer(&ana, "together:true").await;
        let question = w.press(&ana, &w.board(game).await, "End the game").await;
        assert_eq!(labels(question.last()), ["End the game", "Keep playing"]);
        assert_says(w.press(&ana, question.last(), "End the game").await.last(), "No winner");
    }
    assert_says(w.resign(&ana, w.start(&ana, &ben, "").await).await.last(), "No winner");

    w.start_against_computer(&ana, "together:true").await;
    assert_says(w.erase(&ana).await.first(), "erased");
    assert_eq!(senet::internals::inspect(&w.database()).await.unwrap().unwrap().games, 1);
}
