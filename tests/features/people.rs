//! Names, numbers and settings as people have them.

use senet::game::DAY;
use senet::internals::Input;

use crate::world::{World, assert_says, invocation, person};

#[tokio::test]
async fn a_row_shows_a_name_that_can_be_seen_and_the_readers_own_is_their_present_one() {
    let called = |number, name: &str| person(number).but(|request| request.user.nickname = Some(name.into()));
    let (w, blank) = (World::new().await, called(1, "\u{3164}\u{2800}"));
    let nameless = called(2, "\u{200b}").but(|request| request.user.name = "\u{115f}".into());
    w.beat(&blank, &nameless, "pieces:3").await;
    w.beat(&called(3, &format!("Z{}", "\u{35c}".repeat(30))), &called(4, "𞤀𞤣𞤤"), "pieces:3").await;
    let board = w.slash(&person(5), "leaderboard").await;
    for name in ["Player1", "player2", "Z\u{35c}\u{35c}\u{35c}", "\u{2068}𞤀𞤣𞤤\u{2069}"] {
        assert_says(board.last(), &format!("` {name} · "));
    }
    assert_says(w.slash(&called(1, "Phương"), "leaderboard").await.last(), "` Phương · ");
    assert_eq!(w.count("people").await, 4);
}

#[tokio::test]
async fn digits_from_any_keyboard_are_numbers() {
    let (w, ana) = (World::new().await, person(1));
    for _ in 0..2 {
        w.start_against_computer(&ana, "pieces:3").await;
    }
    for typed in ["２", "٢", "＃２"] {
        let typing = Input::Typing {
            invocation: invocation("board", Vec::new()),
            option: "game".into(),
            typed: typed.into(),
        };
        let suggested = w.send(&ana, typing).await.suggestions;
        assert_eq!(
            suggested.iter().map(senet::internals::Suggestion::typed).collect::<Vec<_>>(),
            ["2"],
            "{typed}"
        );
    }
    assert_says(w.slash(&ana, "leaderboard month:２０２６－１２").await.last(), "wins in December 2026");
}

#[tokio::test]
async fn a_setting_outlasts_other_peoples_challenges_and_blocks() {
    let (w, ana, french, listener) = (World::new().await, person(1), person(2), person(3));
    w.slash(&french, "settings language:fr").await;
    w.press(&listener, w.slash(&listener, "settings").await.last(), "Turn positions in words on").await;
    for other in [&french, &listener] {
        w.challenge(&ana, other, "").await;
        w.tick_after(DAY + 1).await;
        w.slash_with(&ana, "block", vec![other.named("user")]).await;
        w.press(&ana, w.slash(&ana, "block").await.last(), "Unblock 1").await;
    }
    let mut rows = w.rows().await;
    assert_eq!(rows.person(french.id()).await.unwrap().language.as_deref(), Some("fr"));
    assert!(rows.person(listener.id()).await.unwrap().preferences.words);
}
