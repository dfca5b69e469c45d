//! The server against the computer.

use senet::engine;
use senet::game::{DAY, HOUR, MINUTE, Phase};
use senet::internals::{Effect, Posted, SavedGame, Undelivered};

use crate::world::{World, assert_says, blue, button, file, labels, manager, person};

/// Begins a game, and returns its number.
pub async fn begun(w: &World, options: &str) -> u64 {
    w.slash(&manager(99), format!("admin crowd {options}").trim()).await.game()
}

/// Member `voter` presses the `nth` move.
pub async fn vote(w: &World, game: u64, voter: u64, nth: usize) -> Posted {
    let board = w.board(game).await;
    w.press(&person(voter), &board, &blue(&board)[nth].label).await.first().clone()
}

/// The places of the best and the worst move among the buttons.
fn best_and_worst(saved: &SavedGame) -> [usize; 2] {
    let Phase::Choosing(choice) = saved.game.phase() else { panic!("the crowd has no choice") };
    let advice = engine::weigh_as_reviewed(choice);
    [0, advice.len() - 1].map(|rank| choice.moves().iter().position(|&mv| mv == advice[rank].mv).unwrap())
}

/// Members 1 and 2 vote for the best move and member 3 for the worst, until the end.
async fn play_out(w: &World, game: u64) -> SavedGame {
    loop {
        let saved = w.game(game).await;
        if saved.ended.is_some() {
            return saved;
        }
        let [best, worst] = best_and_worst(&saved);
        for (voter, nth) in [(1, best), (2, best), (3, worst)] {
            vote(w, game, voter, nth).await;
        }
        w.tick_after(HOUR).await;
        assert!(w.game(game).await.revision > saved.revision);
    }
}

#[tokio::test]
async fn the_first_vote_starts_the_timer_and_the_most_votes_make_the_move() {
    let w = World::new().await;
    let game = begun(&w, "").await;
    let (before, board) = (w.game(game).await, w.board(game).await);
    assert_eq!((before.game.terms().pieces(), before.game.terms().pace().to_string()), (3, "brisk".into()));
    assert!(labels(&board).iter().all(|label| !["Resign", "Hint"].contains(label)));
    w.tick_after(20 * DAY).await;
    assert_eq!(w.game(game).await.game, before.game, "silence waits");

    let [first, second] = [0, 1].map(|nth| blue(&board)[nth].label.clone());
    assert_says(&vote(&w, game, 1, 0).await, &format!("voted for **{first}**"));
    let closes = format!("<t:{}:R>", w.now().0 + HOUR);
    w.wait(MINUTE);
    for (voter, nth) in [(2, 0), (2, 0), (2, 1), (3, 1)] {
        assert!(vote(&w, game, voter, nth).await.only_for.is_some());
    }
    w.tick_after(HOUR - MINUTE - 1).await;
    let open = w.board(game).await;
    assert_says(&open, &format!("3 members have voted. The vote closes {closes}"));
    assert!(!open.message.text.contains(&format!("**{second}**")) && labels(&open) == labels(&board));

    w.tick_after(1).await;
    assert_says(&w.board(game).await, &format!("**{second}** had 2 of 3 votes."));
    assert!(w.board(game).await.id > board.id && w.room.message(board.id).is_none(), "it is posted anew");
    w.press(&person(4), &board, &first).await.assert_private("That vote has closed");
    assert!(w.room.messages().iter().all(|posted| posted.pinged.is_empty()));
}

#[tokio::test]
async fn the_board_says_whether_the_crowd_found_the_best_move_and_when_a_lot_was_drawn() {
    let w = World::new().await;
    let game = begun(&w, "vote:30s").await;
    let [best, _] = best_and_worst(&w.game(game).await);
    vote(&w, game, 1, best).await;
    w.tick_after(30).await;
    assert_says(&w.board(game).await, "had 1 of 1 vote. ✅ No move was better.");

    // At a brisk pace every later choice matters, so its worst move is a mistake.
    let ([best, worst], board) = (best_and_worst(&w.game(game).await), w.board(game).await);
    vote(&w, game, 1, worst).await;
    w.tick_after(30).await;
    assert_says(&w.board(game).await, &format!("The best move was **{}**.", blue(&board)[best].label));

    for voter in [0, 1] {
        vote(&w, game, voter as u64 + 1, voter).await;
    }
    w.tick_after(30).await;
    assert_says(&w.board(game).await, "had 1 of 2 votes, and won a tie by lot.");
}

#[tokio::test]
async fn the_end_names_the_best_voters_keeps_the_score_and_leaves_a_record_but_no_rating() {
    let (w, ana) = (World::new().await, person(1));
    let mut wins = 0;
    let mut game = begun(&w, "level:novice rules:kendall").await;
    for played in 1..=2 {
        let (end, board) = (play_out(&w, game).await, w.board(game).await);
        wins += u64::from(end.winner() == end.crowd());
        assert_says(&board, &format!("Best at voting: {}, {}, with", ana.mention(), person(2).mention()));
        assert_says(&board, &format!("this server **{wins}**, the computer **{}**", played - wins));
        let record = w.press(&person(7), &board, "Record").await;
        assert_eq!(senet::verify(file(record.last())).unwrap().winner, end.winner());
        assert_says(w.press(&person(7), &board, "Review").await.last(), "Team Server");

        game = w.press(&person(7), &board, "Next game").await.game();
        let next = w.game(game).await;
        assert_eq!((next.game.terms(), next.level()), (end.game.terms(), end.level()));
        assert_ne!(next.game.commitment(), end.game.commitment());
        w.press(&person(8), &board, "Next game").await.assert_private("already playing the computer");
    }
    for table in ["ratings", "careers", "medals", "standings"] {
        assert_eq!(w.count(table).await, 0, "{table}");
    }
}

#[tokio::test]
async fn only_a_manager_begins_or_stops_it_and_a_voided_game_leaves_the_score() {
    let w = World::new().await;
    w.slash(&person(1), "admin crowd").await.assert_private("Manage Server");
    let first = begun(&w, "").await;
    w.slash(&manager(99), "admin crowd").await.assert_private("already playing");
    w.slash(&person(1), &format!("resign game:{first}")).await.assert_private("not playing in game");
    w.slash(&person(1), &format!("hint game:{first}")).await.assert_private("not playing in game");
    play_out(&w, first).await;
    let ended = w.board(first).await;

    let second = w.press(&person(1), &ended, "Next game").await.game();
    vote(&w, second, 1, 0).await;
    w.void(&manager(99), second).await;
    w.tick_after(HOUR).await;
    assert!(w.game(second).await.winner().is_none() && w.count("jobs WHERE kind = 'crowd'").await == 0);
    w.press(&person(1), &ended, "Next game").await.assert_private("only a manager can begin");

    w.void(&manager(99), first).await;
    let third = begun(&w, "").await;
    let wins = u8::from(play_out(&w, third).await.winner() == w.game(third).await.crowd());
    assert_says(&w.board(third).await, &format!("this server **{wins}**, the computer **{}**", 1 - wins));
}

#[tokio::test]
async fn votes_outlive_a_kill_and_downtime_does_not_use_up_the_vote() {
    let w = World::new().await;
    let game = begun(&w, "").await;
    let (board, revision) = (w.board(game).await, w.game(game).await.revision);
    let label = blue(&board)[1].label.clone();
    w.send_alone(&person(1), button(&board, &label)).await;
    let w = w.down_for(5 * HOUR).await;
    w.tick_after(0).await;
    assert_says(&w.board(game).await, "1 member has voted");
    assert_eq!(w.game(game).await.revision, revision);

    w.fail(|effect| matches!(effect, Effect::Edit(..) | Effect::Post(..)).then_some(Undelivered::Failed));
    w.tick_after(HOUR).await;
    w.recover();
    w.tick_after(HOUR).await;
    assert_says(&w.board(game).await, &format!("**{label}** had 1 of 1 vote"));
    assert_eq!(w.game(game).await.revision, revision + 1);
}

#[tokio::test]
async fn the_votes_of_the_barred_and_the_erased_are_not_counted() {
    let w = World::new().await;
    let game = begun(&w, "").await;
    let label = blue(&w.board(game).await)[1].label.clone();
    for (voter, nth) in [(1, 0), (2, 0), (3, 1)] {
        vote(&w, game, voter, nth).await;
    }
    assert!(file(w.slash(&person(2), "forget").await.first()).contains("\"house\""));
    w.set_barred(&person(1), true).await;
    w.erase(&person(2)).await;
    assert_says(&vote(&w, game, 1, 0).await, "barred");
    w.tick_after(HOUR).await;
    assert_says(&w.board(game).await, &format!("**{label}** had 1 of 1 vote"));

    // With its only vote gone, the choice waits for another.
    let revision = w.game(game).await.revision;
    vote(&w, game, 4, 0).await;
    w.set_barred(&person(4), true).await;
    w.tick_after(HOUR).await;
    assert_says(&w.board(game).await, "Anyone can vote");
    assert_eq!(w.game(game).await.revision, revision);
}

#[tokio::test]
async fn a_restored_game_can_be_finished_but_is_not_in_the_score() {
    let w = World::new().await;
    let game = begun(&w, "").await;
    vote(&w, game, 1, 0).await;
    let backup = w.back_up().await;
    play_out(&w, game).await;
    let w = w.restored(&backup).await;
    w.tick_after(0).await;
    assert_says(&w.board(game).await, "Anyone can vote");
    play_out(&w, game).await;
    assert_says(&w.board(game).await, "this server **0**, the computer **0**");
}

#[tokio::test]
async fn a_member_of_another_server_cannot_vote_and_home_leads_to_the_game() {
    let w = World::new().await;
    let game = begun(&w, "").await;
    let board = w.board(game).await;
    w.press(&person(1).in_server(7), &board, &blue(&board)[0].label).await.assert_private("no longer exists");
    let shown = w.press(&person(1), w.slash(&person(1), "help").await.last(), "Vote").await;
    assert_says(w.press(&person(1), shown.last(), &blue(&board)[0].label).await.first(), "You have voted");
}
