//! What a board tells of the throws, and why pieces are stuck.

use senet::game::{Entry, Phase};
use senet::internals::SavedGame;
use senet::render::Picture;
use senet::rules::{Landing, Move, PlayKind, Side};

use crate::world::{World, assert_says, blue, labels, person, picture, scene};

fn since_last_say(saved: &SavedGame, side: Side) -> &[Entry] {
    let entries = saved.game.entries();
    let had_a_say = |entry: &Entry| entry.play.side == side && (entry.chosen || entry.by_hand);
    &entries[entries.iter().rposition(had_a_say).unwrap_or(0)..]
}

fn as_told(mv: Move) -> Option<String> {
    match mv.landing {
        Landing::Swap(to) => Some(format!("{} → {to}", mv.from)),
        Landing::Water { .. } => Some(format!("{} → 27", mv.from)),
        Landing::Off => Some(format!("{} → off", mv.from)),
        _ => None,
    }
}

#[tokio::test]
async fn every_swap_drowning_and_piece_off_is_told_to_whoever_is_next_in_few_lines() {
    let (w, mut events, mut summaries) = (World::new().await, 0, 0);
    for (nth, terms) in (1..)
        .zip(["pharaohs", "scarabs", "kendall"].map(|it| ["full", "brisk"].map(|pace| (it, pace))).concat())
    {
        let players = [&person(2 * nth), &person(2 * nth + 1)];
        let game = w.start(players[0], players[1], &format!("rules:{} pace:{}", terms.0, terms.1)).await;
        loop {
            let (saved, board) = (w.game(game).await, w.board(game).await);
            let (text, readers) =
                (&board.message.text, saved.game.mover().map_or(Side::BOTH.into(), |it| vec![it]));
            for news in readers.into_iter().map(|side| since_last_say(&saved, side)) {
                let told: Vec<_> =
                    news.iter().flat_map(|entry| &entry.play.moves).copied().filter_map(as_told).collect();
                for event in &told {
                    assert!(
                        text.matches(event).count() >= told.iter().filter(|it| *it == event).count(),
                        "{event}: {text}"
                    );
                }
                assert!(
                    text.contains('⚡') || news.iter().all(|entry| entry.automatic_moves() == 0),
                    "{text}"
                );
                events += told.len();
            }
            summaries += text.matches("\nIn ").count();
            let story = text
                .lines()
                .filter(|line| !line.starts_with("-#") && !line.starts_with("- **") && !line.contains("<@"));
            assert!(story.count() <= 4 && text.matches("(a 5 moves nothing)").count() <= 1, "{text}");
            if saved.ended.is_some() {
                break;
            }
            if labels(&board).contains(&"Throw for both sides") {
                w.press(players[0], &board, "Throw for both sides").await;
            } else {
                let buttons = blue(&board);
                w.press(
                    w.turn(game, players).await[0],
                    &board,
                    &buttons[saved.revision as usize % buttons.len()].label,
                )
                .await;
            }
        }
    }
    assert!(events > 100 && summaries > 20, "{events} events, {summaries} summaries");
}

#[tokio::test]
async fn a_throw_that_was_lost_is_explained_though_the_bot_has_played_on() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let is_lost =
        |entry: &&Entry| entry.finished && entry.play.moves.is_empty() && entry.play.throw.number() != 5;
    let game = w.start(&ana, &ben, "").await;
    let (mut revision, mut explained) = (0, [0, 0]);
    loop {
        let saved = w.play_until(game, [&ana, &ben], |saved| saved.revision > revision).await;
        if saved.ended.is_some() {
            break;
        }
        revision = saved.revision;
        for asker in [&ana, &ben] {
            let side = saved.side_of(asker.id()).unwrap();
            let mut own = since_last_say(&saved, side).iter().filter(|entry| entry.play.side == side);
            let Some(lost) = own.rfind(is_lost) else { continue };
            let why = w.press(asker, &w.board(game).await, "Why").await;
            let (text, throw) = (why.text().replace("**", ""), lost.play.throw);
            let reasons = text.split(&format!("threw {throw}")).skip(1).collect::<String>();
            assert!(
                lost.play.before.pieces(side).iter().all(|house| reasons.contains(&house.to_string())),
                "{text}"
            );
            explained[usize::from(matches!(saved.game.phase(), Phase::Choosing(_)))] += 1;
        }
    }
    assert!(explained.iter().all(|&times| times > 0), "{explained:?}");
}

#[tokio::test]
async fn a_question_can_be_answered_with_no() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let (game, _) = w.under_way([&ana, &ben], "").await;
    let before = w.game(game).await;
    for (command, no) in [("resign", "Keep playing"), ("forget", "Keep my data")] {
        let answer = w.press(&ana, w.slash(&ana, command).await.last(), no).await;
        assert_eq!(answer.last().message.attachment.is_some(), command == "forget");
        assert_says(answer.last(), "Nothing was changed");
        assert_eq!((answer.effects(), labels(answer.last()).len()), (vec!["update"], 0));
    }
    assert_eq!(w.game(game).await, before);
}

#[tokio::test]
async fn a_long_stretch_has_a_calm_picture_and_an_animation_that_outlasts_the_board() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let game = w.start(&ana, &ben, "pace:brisk").await;
    let is_long =
        |saved: &SavedGame| saved.game.mover().is_some_and(|side| since_last_say(saved, side).len() > 12);
    let (saved, board) = (w.play_until(game, [&ana, &ben], is_long).await, w.board(game).await);
    assert_eq!(scene(&board).recent.len(), 1);
    w.play_out(game, [&ana, &ben]).await;

    let shown = w.press(&person(3), &board, "Show what happened").await;
    let Picture::Replay(animation) = picture(shown.last()) else { panic!("an animation") };
    let news = since_last_say(&saved, saved.game.mover().unwrap());
    assert_eq!(
        (animation.start, animation.plays.last().unwrap().after()),
        (news[0].play.before, saved.game.board())
    );
    assert!(shown.last().message.attachment.as_ref().unwrap().bytes().await.unwrap().starts_with(b"GIF"));
}

#[tokio::test]
async fn why_owns_up_to_a_throw_that_the_limit_on_streaks_took() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let has_a_forfeit = |saved: &SavedGame| {
        saved.game.mover().is_some_and(|side| {
            since_last_say(saved, side).iter().any(|it| it.play.kind == PlayKind::Forfeited)
        })
    };
    for _ in 0..20 {
        let game = w.start(&ana, &ben, "rules:scarabs streak_limit:true").await;
        if w.play_until(game, [&ana, &ben], has_a_forfeit).await.ended.is_none() {
            return assert_says(w.press(&ana, &w.board(game).await, "Why").await.last(), "forfeited");
        }
    }
    panic!("no throw was forfeited");
}
