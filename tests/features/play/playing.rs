use senet::game::Phase;
use senet::internals::{Effect, Input, Pressed, SavedGame, Undelivered};
use senet::rules::{House, Obstacle, Side};

use crate::world::{World, assert_says, blue, file, invocation, labels, person, scene};

fn is_choosing(saved: &SavedGame) -> bool {
    matches!(saved.game.phase(), Phase::Choosing(_))
}

#[tokio::test]
async fn a_whole_game_is_one_message() {
    for rules in ["pharaohs", "scarabs", "kendall"] {
        let (w, ana, ben) = (World::new().await, person(1), person(2));
        let game = w.start(&ana, &ben, &format!("rules:{rules}")).await;
        let id = w.board(game).await.id;
        while w.game(game).await.ended.is_none() {
            let (saved, board) = (w.game(game).await, w.board(game).await);
            let [mover, _] = w.turn(game, [&ana, &ben]).await;
            assert_says(&board, &format!("{}, ", mover.mention()));
            assert_eq!(scene(&board).board, saved.game.board());
            for (button, mv) in blue(&board).iter().zip(&scene(&board).moves) {
                assert!(button.label.starts_with(&format!("{} → ", mv.from)));
            }
            let told = saved.game.plays().count();
            assert_eq!(
                w.press(mover, &board, &blue(&board)[told % blue(&board).len()].label).await.effects(),
                ["update"]
            );
        }
        let end = w.board(game).await;
        assert_eq!(
            (end.id, w.public().len(), labels(&end)),
            (id, 2, vec!["Rematch", "Review", "Highlights", "Replay", "Record"])
        );
        assert!(end.message.text.starts_with("🏆") && end.message.text.contains("took the last piece off"));
        assert_says(&end, "1500 → **");
        assert_says(&end, "Opener of the Ways");
        assert!(scene(&end).winner.is_some() && !scene(&end).badges.is_empty());
        assert_eq!(
            senet::verify(file(w.slash(&ana, "record").await.last())).unwrap().winner,
            scene(&end).winner
        );
    }
}

#[tokio::test]
async fn the_wrong_person_or_moment_moves_nothing() {
    let (w, ana, ben, cy) = (World::new().await, person(1), person(2), person(3));
    w.slash(&ana, "move").await.assert_private("no game going");
    let game = w.start(&ana, &ben, "").await;
    let (before, board, [mover, waiter]) =
        (w.game(game).await, w.board(game).await, w.turn(game, [&ana, &ben]).await);
    let label = &blue(&board)[0].label;
    w.press(&cy, &board, label).await.assert_private("not playing in game 1");
    w.press(&cy, &board, "Resign").await.assert_private("not playing in game 1");
    w.press(&cy, &board, "Repost").await.assert_private("not playing in game 1");
    w.press(waiter, &board, label).await.assert_private(&format!("waiting for {}", mover.mention()));
    w.slash(waiter, "move from:1").await.assert_private("not your turn");
    w.slash(mover, "move from:31").await.assert_private("no house 31");
    w.slash(mover, "move from:-1 game:1").await.assert_private("no house -1");
    w.slash(mover, "move game:7").await.assert_private("no game 7");
    w.slash(mover, "record game:1").await.assert_private("still going on");
    for (custom_id, answer) in [("nonsense", "do not know that button"), ("1:throw:5:0", "no longer exists")]
    {
        let pressed = Pressed { custom_id: custom_id.into(), message: board.id, private: false };
        w.send(mover, Input::Press(pressed)).await.assert_private(answer);
    }
    assert_eq!((w.game(game).await, w.board(game).await), (before, board));
}

#[tokio::test]
async fn a_refused_move_names_its_rule_and_marks_the_obstacle() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let game = w.start(&ana, &ben, "pieces:7").await;
    let protected = |saved: &SavedGame| {
        let Phase::Choosing(choice) = saved.game.phase() else { return None };
        House::all().find_map(|from| match choice.judge(from) {
            Err(Obstacle::Protected(house)) => Some((from, house, choice)),
            _ => None,
        })
    };
    let before = w.play_until(game, [&ana, &ben], |saved| protected(saved).is_some()).await;
    let ((from, house, choice), [mover, waiter]) =
        (protected(&before).unwrap(), w.turn(game, [&ana, &ben]).await);

    let refused = w.slash(mover, &format!("move from:{from}")).await;
    refused.assert_private(&format!("{from}: the enemy on {house} is protected"));
    assert_eq!(scene(refused.last()).obstacles.iter().collect::<Vec<_>>(), [house]);
    w.slash(mover, "move from:27").await.assert_private("27: there is no piece");
    w.slash(mover, &format!("move from:{house}")).await.assert_private("your opponent's piece");

    let why = w.press(waiter, &w.board(game).await, "Why").await;
    why.assert_private(&format!("⛔ {from}: the enemy on {house}"));
    assert_eq!(
        why.text().matches(['✅', '⛔']).count(),
        usize::from(choice.board().pieces(choice.side()).len())
    );
    assert_eq!(w.game(game).await, before);
}

#[tokio::test]
async fn two_presses_at_once_make_one_move() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let game = w.start(&ana, &ben, "").await;
    let (board, [mover, _]) = (w.board(game).await, w.turn(game, [&ana, &ben]).await);
    let (first, second) = tokio::join!(
        w.press(mover, &board, &blue(&board)[0].label),
        w.press(mover, &board, &blue(&board)[1].label)
    );
    let (first, second) =
        if first.effects().contains(&"whisper") { (second, first) } else { (first, second) };
    assert_eq!((w.game(game).await.revision, second.effects()), (1, vec!["update", "whisper"]));
    assert_eq!(second.sent[0].1.message, first.last().message);
    assert_says(second.last(), "out of date");
}

#[tokio::test]
async fn a_command_or_move_down_replaces_the_board() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let game = w.start(&ana, &ben, "").await;
    let (first, [mover, _]) = (w.board(game).await, w.turn(game, [&ana, &ben]).await);
    let typing = Input::Typing {
        invocation: invocation("move", Vec::new()),
        option: "from".into(),
        typed: String::new(),
    };
    let suggestions = w.send(mover, typing).await.suggestions;
    assert_eq!(
        suggestions.iter().map(|one| &one.label).collect::<Vec<_>>(),
        blue(&first).iter().map(|one| &one.label).collect::<Vec<_>>()
    );

    assert_eq!(w.slash(mover, "move").await.effects(), ["answer", "delete"]);
    assert_eq!(
        w.slash(mover, &format!("move from:{}", suggestions[0].typed())).await.effects(),
        ["answer", "delete"]
    );
    assert_eq!(w.slash(&ana, "board").await.effects(), ["answer", "delete"]);
    assert_eq!(w.press(&ben, &w.board(game).await, "Repost").await.effects(), ["post", "delete"]);
    assert_eq!((w.game(game).await.revision, w.public().len()), (1, 2));
}

#[tokio::test]
async fn elsewhere_a_player_gets_a_private_copy_and_the_opponent_still_sees_the_move() {
    let (w, ana, ben, cy) = (World::new().await, person(1), person(2), person(3));
    let game = w.start(&ana, &ben, "").await;
    let away = w.turn(game, [&ana, &ben]).await[0].in_server(7);
    let copy = w.slash(&away, "board").await;
    copy.assert_private("Game 1");
    let moved = w.press(&away, copy.last(), &blue(copy.last())[0].label).await;
    assert_eq!(
        (moved.effects(), scene(&w.board(game).await).board),
        (vec!["update", "edit"], w.game(game).await.game.board())
    );

    assert_eq!(labels(w.slash(&cy.in_channel(8), "board game:1").await.last()), ["Refresh"]);
    w.slash(&cy.in_server(7), "board game:1").await.assert_private("no game 1");
}

#[tokio::test]
async fn where_the_bot_cannot_post_a_game_stays_in_its_channel() {
    let in_their_dm = |number| {
        person(number).but(|request| {
            (request.venue.server, request.venue.has_bot, request.venue.can_post) = (None, false, false);
        })
    };
    let (w, ana, ben) = (World::new().await, in_their_dm(1), in_their_dm(2));
    assert_says(w.challenge(&ana, &person(3), "").await.last(), "no clock · unrated");
    let game = w.start(&ana, &ben, "pieces:3").await;
    let [mover, _] = w.turn(game, [&ana, &ben]).await;
    w.slash(&mover.in_server(7), "move from:1").await.assert_private("cannot show your opponent");
    assert_eq!(w.press(&ben, &w.board(game).await, "Repost").await.effects(), ["update", "answer"]);
    assert!(w.play_out(game, [&ana, &ben]).await.game.board().winner().is_some());
}

#[tokio::test]
async fn with_several_games_the_one_waiting_here_is_meant_or_the_bot_asks() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    for channel in [11, 12] {
        let (ana, ben) = (ana.in_channel(channel), ben.in_channel(channel));
        let game = w.start(&ana, &ben, "").await;
        w.play_until(game, [&ana, &ben], |saved| saved.is_waiting_for(ana.id()) == (channel == 12)).await;
    }
    assert_eq!(w.slash(&ana.in_channel(12), "move").await.game(), 2);
    w.slash(&ana.in_channel(11), "resign").await.assert_private("several games");
    let list = w.slash(&ana, "board").await;
    assert_eq!(labels(list.last()), ["Game 2", "Game 1"]);
    assert_eq!(w.press(&ana, list.last(), "Game 1").await.game(), 1);
}

#[tokio::test]
async fn the_throw_button_is_ones_own_until_the_finish() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    w.press(&ana, w.slash(&ana, "settings").await.last(), "Turn Throw button on").await;
    let game = w.start(&ana, &ben, "pieces:3").await;
    let waiting = w.play_until(game, [&ana, &ben], |saved| !is_choosing(saved)).await;
    assert!(waiting.is_waiting_for(ana.id()) && !waiting.game.is_finishing());
    w.press(&ben, &w.board(game).await, "Throw").await.assert_private("not your turn");
    w.slash(&ana, "move from:1").await.assert_private("Throw first");
    w.slash(&ana, "move").await;
    assert!(w.game(game).await.game.throws_made() > waiting.game.throws_made());

    w.play_until(game, [&ana, &ben], SavedGame::anyone_may_throw).await;
    let [_, waiter] = w.turn(game, [&ana, &ben]).await;
    assert_eq!(w.press(waiter, &w.board(game).await, "Throw").await.effects(), ["update"]);
}

#[tokio::test]
async fn resigning_asks_first_and_again_if_the_game_has_moved_on() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let game = w.start(&ana, &ben, "").await;
    let question = w.press(&ana, &w.board(game).await, "Resign").await;
    question.assert_private("ends with no winner");
    w.play_until(game, [&ana, &ben], |saved| saved.game.is_under_way()).await;
    let again = w.press(&ana, question.last(), "Resign").await;
    assert_says(again.last(), "counts as a loss, and lowers your rating");
    assert!(w.game(game).await.ended.is_none());

    let end = w.press(&ana, again.last(), "Resign").await;
    assert_eq!((end.effects(), &end.last().pinged), (vec!["update", "post", "delete"], &vec![ben.id()]));
    assert_says(end.last(), &format!("{} resigned", ana.mention()));
    w.slash(&ana, "move game:1").await.assert_private("is over");
}

#[tokio::test]
async fn a_game_is_called_off_only_while_both_agree() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let game = w.start(&ana, &ben, "").await;
    w.play_until(game, [&ana, &ben], |saved| saved.game.is_under_way() && saved.is_waiting_for(ben.id()))
        .await;
    let offer = async || w.press(&ana, w.slash(&ana, "resign").await.last(), "Offer").await.last().clone();
    let offered = offer().await;
    w.press(&ana, &offered, "Call it off").await.assert_private("your own offer");
    assert!(!labels(w.press(&ana, &offered, "Keep playing").await.last()).contains(&"Call it off"));
    w.press(&ben, &offered, "Call it off").await.assert_private("only when your opponent has offered");
    let offered = offer().await;
    w.press(&ben, &offered, &blue(&offered)[0].label).await;
    assert!(!labels(&w.board(game).await).contains(&"Call it off"));

    assert_says(w.press(&ben, &offer().await, "Call it off").await.last(), "both players agreed");
    assert_says(w.slash(&ana, "leaderboard").await.last(), "Nobody is here yet");
}

#[tokio::test]
async fn without_the_permission_to_attach_the_board_is_text() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let [ana, ben] = [ana, ben].map(|actor| actor.but(|request| request.venue.can_attach = false));
    let game = w.start(&ana, &ben, "pieces:7").await;
    let (board, pieces) = (w.board(game).await, w.game(game).await.game.board());
    assert_says(&board, "**Attach Files**");
    let grid: Vec<&str> = board.message.text.split("```").nth(1).unwrap().lines().skip(1).take(6).collect();
    for rows in grid.chunks(2) {
        for (number, mark) in rows[0].split_whitespace().zip(rows[1].split_whitespace()) {
            let side = pieces.side_on(House::new(number.parse().unwrap()).unwrap());
            assert_eq!(side, mark.to_lowercase().parse::<Side>().ok(), "house {number}");
        }
    }
    assert!(grid.len() == 6 && board.message.attachment.is_none());
    assert!(w.play_out(game, [&ana, &ben]).await.ended.is_some());
}

#[tokio::test]
async fn the_alt_text_is_enough_to_play_from() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let game = w.start(&ana, &ben, "").await;
    let saved = w.play_until(game, [&ana, &ben], |saved| saved.revision == 20).await;
    let board = w.board(game).await;
    let alt = &board.message.attachment.as_ref().unwrap().alt;
    let houses = |side| {
        saved.game.board().pieces(side).iter().map(|house| house.to_string()).collect::<Vec<_>>().join(", ")
    };
    assert!(
        alt.contains(&format!(
            "Red: on {}; 0 taken off. Protected pairs: 3 and 4. Blue: on {}; 0 taken off. The throw is ",
            houses(Side::X),
            houses(Side::O)
        )),
        "{alt}"
    );
    assert!(blue(&board).iter().all(|button| alt.contains(&button.label)));
}

#[tokio::test]
async fn a_special_event_is_explained_once_and_so_is_the_goal() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let mut counts = Vec::new();
    for _ in 0..2 {
        let game = w.start(&ana, &ben, "").await;
        let (mut swaps, mut goals) = (0, 0);
        for revision in 0..40 {
            w.play_until(game, [&ana, &ben], |saved| saved.revision == revision).await;
            let text = w.board(game).await.message.text;
            swaps += usize::from(text.contains("the two swap places"));
            goals += usize::from(text.contains('🎯'));
        }
        counts.push((swaps, goals));
        w.resign(&ana, game).await;
    }
    assert_eq!(counts, [(2, 2), (0, 0)], "once to each player");
}

#[tokio::test]
async fn a_lost_reply_or_a_deleted_board_is_made_good_through_the_channel() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let game = w.start(&ana, &ben, "").await;
    let (board, [mover, _]) = (w.board(game).await, w.turn(game, [&ana, &ben]).await);
    *w.trouble.lock().unwrap() = |effect| matches!(effect, Effect::Update(_)).then_some(Undelivered::Failed);
    assert_eq!(w.press(mover, &board, &blue(&board)[0].label).await.effects(), ["edit"]);

    w.run_sql("UPDATE games SET board_message = 5").await;
    let away = w.turn(game, [&ana, &ben]).await[0].in_channel(8);
    let from = scene(&w.room.message(board.id).unwrap()).moves[0].from;
    assert_eq!(w.slash(&away, &format!("move from:{from}")).await.effects(), ["whisper", "post"]);
}

#[tokio::test]
async fn a_panic_in_one_handler_is_an_apology_and_the_game_goes_on() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let game = w.start(&ana, &ben, "pieces:2").await;
    let (board, [mover, _]) = (w.board(game).await, w.turn(game, [&ana, &ben]).await);
    *w.trouble.lock().unwrap() = |effect| matches!(effect, Effect::Update(_)).then(|| panic!("on purpose"));
    let apology = w.press(mover, &board, &blue(&board)[0].label).await;
    assert_says(apology.first(), "Sorry");
    assert_eq!(apology.effects(), ["whisper", "edit"]);
    *w.trouble.lock().unwrap() = |_| None;
    assert_says(w.press(mover, &board, &blue(&board)[0].label).await.last(), "out of date");
    assert!(w.play_out(game, [&ana, &ben]).await.ended.is_some());
}
