use senet::game::DAY;
use senet::internals::{Input, MessageId, OptionValue, Pressed, User};
use sha2::{Digest, Sha256};

use crate::world::{World, assert_says, labels, person};

#[tokio::test]
async fn a_challenge_seals_the_dice_and_its_message_salts_them() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let challenge = w.challenge(&ana, &ben, "").await.last().clone();
    assert_eq!(
        (&challenge.pinged, labels(&challenge)),
        (&vec![ben.id()], vec!["Accept", "Decline", "Cancel", "Rules", "Quicker: brisk pace"])
    );
    assert_says(&challenge, "**Game of Pharaohs** · 5 pieces a side · 3 days a move · rated");
    assert_says(&challenge, "days** if you each look in once a day");

    let begun = w.press(&ben, &challenge, "Accept").await;
    assert_eq!((begun.effects(), &begun.last().pinged), (vec!["update", "answer"], &vec![ana.id()]));
    w.resign(&ana, 1).await;
    assert_says(w.slash(&ana, "record").await.last(), &format!("/{}>)", challenge.id));

    let game = w.game(1).await.game;
    let commitment = hex::encode(Sha256::digest(hex::decode(game.revealed_seed().unwrap()).unwrap()));
    let kept = w.room.message(challenge.id).unwrap();
    assert_says(&challenge, &commitment);
    assert_says(&kept, &commitment);
    assert_eq!((game.salt(), kept.edits, labels(&kept).len()), (challenge.id.get(), 1, 0));
}

#[tokio::test]
async fn what_cannot_be_a_challenge_is_refused_and_leaves_nothing() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let naming = |user| vec![("opponent".into(), OptionValue::User(user))];
    w.challenge(&ana, &ana, "").await.assert_private("cannot challenge yourself");
    w.slash_with(&ana, "challenge", naming(User::OtherBot)).await.assert_private("Other bots");
    w.slash_with(&ana, "challenge", naming(User::Outsider(ben.0.user.clone())))
        .await
        .assert_private("not in this server");
    w.challenge(&ana, &ben, "rules:scarabs pieces:6")
        .await
        .assert_private("Scarabs and Suns is played with 1 to 5 pieces a side, not 6");
    w.challenge(&ana, &ben, "pieces:261").await.assert_private("1 to 7 pieces a side, not 261");
    w.challenge(&ana, &ben, "rules:ur").await.assert_private("`rules`");
    w.slash(&ana.but(|request| request.venue.server = None), "challenge")
        .await
        .assert_private("nobody else here");
    w.slash(&ana, "dance").await.assert_private("do not know that command");
    assert_eq!((w.public().len(), w.rows().await.count_people().await), (0, 0));
}

#[tokio::test]
async fn only_the_right_person_answers_a_challenge_and_only_on_its_message() {
    let (w, ana, ben, cy) = (World::new().await, person(1), person(2), person(3));
    let challenge = w.challenge(&ana, &ben, "").await.last().clone();
    w.press(&ana, &challenge, "Accept").await.assert_private("your own challenge");
    w.press(&cy, &challenge, "Accept").await.assert_private(&format!("is for {}", ben.mention()));
    w.press(&cy, &challenge, "Decline").await.assert_private("is for");
    w.press(&ben, &challenge, "Cancel").await.assert_private("can withdraw");
    let custom_id = challenge.message.rows[0][0].custom_id.clone();
    w.send(&ben, Input::Press(Pressed { custom_id, message: MessageId::new(5), private: false }))
        .await
        .assert_private("its own message");

    assert_says(w.press(&ben, &challenge, "Decline").await.last(), "declined");
    w.press(&ben, &challenge, "Accept").await.assert_private("no longer open");
}

#[tokio::test]
async fn two_accepts_at_once_make_one_game() {
    let (w, ana, ben, cy) = (World::new().await, person(1), person(2), person(3));
    let open = w.slash(&ana, "challenge").await.last().clone();
    let (first, second) = tokio::join!(w.press(&ben, &open, "Accept"), w.press(&cy, &open, "Accept"));
    let (first, second) = if second.effects() == ["whisper"] { (first, second) } else { (second, first) };
    assert_eq!(first.game(), 1);
    second.assert_private("already been accepted: it is game 1");
    assert_eq!(w.public().len(), 2);
}

#[tokio::test]
async fn repeating_a_challenge_does_not_ping_again_even_after_withdrawing_it() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let first = w.challenge(&ana, &ben, "").await.last().clone();
    let second = w.challenge(&ana, &ben, "pieces:3").await.sent[0].1.clone();
    assert_says(&w.room.message(first.id).unwrap(), "A newer challenge");
    w.press(&ana, &second, "Cancel").await;
    let third = w.challenge(&ana, &ben, "").await.last().clone();
    assert_eq!([first.pinged.len(), second.pinged.len(), third.pinged.len()], [1, 0, 0]);

    w.tick_after(3 * DAY - 1).await;
    assert_eq!(labels(&w.room.message(third.id).unwrap()).len(), 5);
    assert_says(w.tick_after(1).await.last(), "has expired");
    assert!(w.rows().await.person(ben.id()).await.is_none(), "ben never used the bot");
    assert_eq!(w.challenge(&ana, &ben, "").await.last().pinged, [ben.id()]);
}

#[tokio::test]
async fn settings_can_refuse_challenges() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let off = w.press(&ben, w.slash(&ben, "settings").await.last(), "Turn challenges off").await;
    w.challenge(&ana, &ben, "").await.assert_private("is not taking challenges");
    w.press(&ben, off.last(), "Turn challenges on").await;
    assert_eq!(w.challenge(&ana, &ben, "").await.effects(), ["answer"]);
}

#[tokio::test]
async fn a_person_has_at_most_five_challenges_and_twenty_five_games() {
    let (w, ana) = (World::new().await, person(1));
    let mut open = Vec::new();
    for other in 2..7 {
        open.push(w.challenge(&ana, &person(other), "").await.last().clone());
    }
    let sixth = w.challenge(&ana, &person(7), "").await;
    sixth.assert_private("already have 5 challenges");
    w.press(&ana, sixth.last(), "Cancel 5").await;
    assert_says(&w.room.message(open[4].id).unwrap(), "withdrawn");

    for other in 10..35 {
        w.start(&person(other), &ana, "").await;
    }
    w.challenge(&person(40), &ana, "").await.assert_private("already has 25 games");
    w.press(&person(2), &open[0], "Accept").await.assert_private("already has 25 games");
    assert_eq!(
        labels(w.slash(&ana.but(|request| request.locale = "ru".into()), "board").await.last()).len(),
        25
    );
    w.resign(&ana, 1).await;
    assert_eq!(w.press(&person(2), &open[0], "Accept").await.game(), 26);
}

#[tokio::test]
async fn two_rematches_make_one_challenge_with_the_same_terms_and_the_score() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let end = w.beat(&ana, &ben, "rules:kendall clock:7d streak_limit:true").await.last().clone();
    w.press(&person(3), &end, "Rematch").await.assert_private("not playing");
    let both = tokio::join!(w.press(&ben, &end, "Rematch"), w.press(&ana, &end, "Rematch"));
    let (first, second, invited, score) = match both {
        (bens, anas) if bens.last().only_for.is_none() => (bens, anas, &ana, "has won 0 and lost 1"),
        (bens, anas) => (anas, bens, &ben, "has won 1 and lost 0"),
    };
    let rematch = first.last();
    assert_says(rematch, score);
    assert_says(
        rematch,
        "**Kendall (modern)** · 2 pieces a side · five throws a turn at most · 7 days a move · rated",
    );
    second.assert_private("already on offer");
    w.press(invited, &end, "Rematch").await.assert_private(&format!("/{}", rematch.id));

    assert_eq!(w.press(invited, rematch, "Accept").await.game(), 2);
    assert_ne!(w.game(1).await.game.commitment(), w.game(2).await.game.commitment());
    w.press(&ana, &end, "Rematch").await.assert_private("it is game 2");
}

#[tokio::test]
async fn naming_the_bot_starts_a_game_against_the_computer() {
    let (w, ana) = (World::new().await, person(1));
    let offer = w
        .slash_with(&ana, "challenge pieces:3", vec![("opponent".into(), OptionValue::User(User::ThisBot))])
        .await;
    assert_says(offer.last(), "Novice (computer)");
    w.press(&person(2), offer.last(), "Start").await.assert_private("is for");
    let game = w.press(&ana, offer.last(), "Start").await.game();
    assert!(w.game(game).await.is_waiting_for(ana.id()));
}

#[tokio::test]
async fn a_challenge_that_is_repeated_the_next_day_pings_again() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    w.challenge(&ana, &ben, "").await;
    w.tick_after(DAY).await;
    assert_eq!(w.challenge(&ana, &ben, "").await.first().pinged, [ben.id()]);
}
