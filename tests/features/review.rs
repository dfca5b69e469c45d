//! Reviews and highlights, and showing them to the channel.

use senet::game::DAY;
use senet::render::Picture;

use crate::world::{World, assert_says, labels, person, picture};

#[tokio::test]
async fn highlights_hold_the_biggest_swing_and_end_with_the_winning_move() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let end = w.play_out(w.start(&ana, &ben, "rules:scarabs").await, [&ana, &ben]).await;
    let (board, plays) = (w.board(1).await, end.game.plays().cloned().collect::<Vec<_>>());
    let (review, highlights) =
        (w.press(&ana, &board, "Review").await, w.press(&ana, &board, "Highlights").await);
    highlights.assert_private("Highlights of game 1");
    let (Picture::Chart(chart), Picture::Highlights(scene)) =
        (picture(review.last()), picture(highlights.last()))
    else {
        panic!("other pictures")
    };
    let swing = |&play: &usize| (chart.chances[play + 1] - chart.chances[play]).abs();
    let with_a_move = (0..plays.len()).filter(|&play| !plays[play].moves.is_empty());
    let biggest = with_a_move.max_by(|a, b| swing(a).total_cmp(&swing(b))).unwrap();
    let shown: Vec<_> = scene.moments.iter().map(|moment| moment.play).collect();
    assert!(
        shown.is_sorted() && shown.contains(&biggest) && shown.last() == Some(&(plays.len() - 1)),
        "{shown:?}"
    );
    assert!(
        highlights.last().message.attachment.as_ref().unwrap().bytes().await.unwrap().starts_with(b"GIF")
    );
}

#[tokio::test]
async fn a_review_or_the_highlights_can_be_shared_where_the_game_was_played() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let board = w.beat(&ana, &ben, "").await.last().clone();
    for label in ["Review", "Highlights"] {
        let own = w.press(&ana, &board, label).await;
        let shared = w.press(&ana, own.last(), "Share").await;
        assert!(shared.last().only_for.is_none() && shared.last().pinged.is_empty());
        assert_eq!(picture(shared.last()), picture(own.last()));
        assert_says(shared.last(), &format!("Shared by {}", ana.mention()));
        assert_says(shared.last(), "A resignation ended it");
        assert_says(shared.last(), "Until then, ");
        w.press(&person(3), own.last(), "Share").await.assert_private("two players");
        assert_eq!(w.press(&ana.in_channel(8), own.last(), "Share").await.effects(), ["answer"]);
        w.wait(60);
        w.press(&ana.in_server(8), own.last(), "Share").await.assert_private("only in the server");
    }
    assert!(!labels(w.slash(&ana.in_server(8), "review").await.last()).contains(&"Share"));
}

#[tokio::test]
async fn a_reviews_headline_agrees_with_its_grades() {
    let (w, ana, ben, mut verdicts) = (World::new().await, person(1), person(2), [0; 3]);
    for _ in 0..16 {
        w.tick_after(DAY).await;
        w.play_out(w.start(&ana, &ben, "pieces:2").await, [&ana, &ben]).await;
        let text = w.slash(&ana, "review").await.text().to_owned();
        let lines: Vec<_> = text.lines().collect();
        let accuracy = |line: &str| {
            line.rsplit_once('(')
                .map(|(_, end)| end.trim_matches(['%', ')', '<', '>']).parse::<i32>().unwrap())
        };
        let (kind, words) = match accuracy(lines[2]).zip(accuracy(lines[3])).map(|(red, blue)| red - blue) {
            None => (0, "too little was at stake"),
            Some(-9..=9) => (1, "about equally well"),
            Some(11..) => (2, "Red played better"),
            Some(..=-11) => (2, "Blue played better"),
            // The figures that are shown are rounded.
            Some(_) => continue,
        };
        assert!(lines[1].contains(words), "{text}");
        verdicts[kind] += 1;
    }
    assert!(verdicts[2] > 0 && verdicts[0] + verdicts[1] > 0, "{verdicts:?}");
}
