//! Matches, and the history against one rival.

use senet::game::{DAY, HOUR};
use senet::internals::{Effect, SavedGame, Undelivered};

use crate::world::{Actor, SERVER, World, assert_says, labels, manager, person};

const SHORT: &str = "pieces:2 pace:brisk";

/// Plays a match out from its game `first`, and returns its games.
async fn play_from(w: &World, first: u64, players: [&Actor; 2]) -> Vec<SavedGame> {
    let mut games = vec![w.play_out(first, players).await];
    while w.count("games WHERE ended_at IS NULL").await > 0 {
        games.push(w.play_out(first + games.len() as u64, players).await);
    }
    games
}

async fn play(w: &World, first_to: u8, players: [&Actor; 2]) -> Vec<SavedGame> {
    let invitation = w.challenge(players[0], players[1], &format!("{SHORT} first_to:{first_to}")).await;
    assert_says(invitation.last(), &format!("first to {first_to} wins"));
    play_from(w, w.press(players[1], invitation.last(), "Accept").await.game(), players).await
}

fn wins(games: &[SavedGame], of: &Actor) -> usize {
    games.iter().filter(|saved| saved.winner() == saved.side_of(of.id())).count()
}

/// The rated wins and losses, and how far the rating is from a newcomer's.
async fn rated(w: &World, actor: &Actor) -> (u32, u32, i64) {
    let key = w.rows().await.person(actor.id()).await.unwrap().key;
    let standing = w.rows().await.standing(key, SERVER).await.unwrap_or_default();
    (standing.score.wins, standing.score.losses, standing.rating.points() - 1500)
}

#[tokio::test]
async fn a_match_goes_on_with_new_dice_until_someone_has_the_wins_and_is_one_rated_result() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let games = play(&w, 4, [&ana, &ben]).await;
    let [winner, loser] = if wins(&games, &ana) == 4 { [&ana, &ben] } else { [&ben, &ana] };
    assert_eq!((wins(&games, winner), wins(&games, loser)), (4, games.len() - 4));

    for (nth, saved) in games.iter().enumerate() {
        assert!(senet::verify(&saved.record().unwrap().to_json()).is_ok());
        assert!(games[..nth].iter().all(|earlier| earlier.game.commitment() != saved.game.commitment()));
        let sealed = w.public().into_iter().find(|posted| posted.id.get() == saved.game.salt()).unwrap();
        assert_says(&sealed, &saved.game.commitment());
        let [red, blue] = [&saved.seats.x, &saved.seats.o]
            .map(|seat| wins(&games[..=nth], if seat.user() == Some(ana.id()) { &ana } else { &ben }));
        let board = w.board(saved.number.get()).await;
        assert_says(&board, &format!("Match to 4 wins: 🔴 {red}, 🔵 {blue}"));
        assert_eq!(labels(&board).contains(&"Rematch"), nth + 1 == games.len());
        assert!(!board.message.text.contains("just for fun"));
    }
    assert_says(&w.board(games.len() as u64).await, &format!("The match goes to** {}", winner.mention()));
    let ((won, lost, gain), (_, _, fall)) = (rated(&w, winner).await, rated(&w, loser).await);
    assert_eq!((won, lost, gain + fall), (1, 0, 0));

    // A match says more of skill than a game, so it moves a rating further.
    w.beat(&person(3), &person(4), "").await;
    let single = rated(&w, &person(3)).await.2;
    assert!(single > 0 && gain > single * 3 / 2 && gain < single * 5 / 2, "{gain} and {single}");

    for counts in [true, true, false] {
        assert_eq!(
            w.beat(&ana, &ben, "").await.sent.iter().any(|(_, it)| it.message.text.contains("Ratings")),
            counts
        );
    }
}

#[tokio::test]
async fn a_length_out_of_range_and_a_place_with_no_posts_are_refused() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    for length in [0, 1, 6, 258] {
        w.challenge(&ana, &ben, &format!("first_to:{length}")).await.assert_private("between 2 and 5 wins");
    }
    let shut_out = ana.but(|request| request.venue.can_post = false);
    w.challenge(&shut_out, &ben, "first_to:2").await.assert_private("a channel where I may post");
    assert_eq!(w.count("challenges").await, 0);
}

#[tokio::test]
async fn resigning_or_staying_away_loses_the_whole_match_even_before_a_move() {
    for resigns in [true, false] {
        let (w, ana, ben) = (World::new().await, person(1), person(2));
        w.play_out(w.start(&ana, &ben, &format!("{SHORT} first_to:3")).await, [&ana, &ben]).await;
        let [leaver, stayer] = w.turn(2, [&ana, &ben]).await;
        if resigns {
            assert_says(w.slash(leaver, "resign").await.last(), "loses the whole match");
            w.resign(leaver, 2).await;
        }
        for _ in 0..5 {
            w.tick_after(DAY).await;
        }
        assert_says(&w.board(2).await, &format!("The match goes to** {}", stayer.mention()));
        assert_eq!((w.count("games").await, rated(&w, stayer).await.0, rated(&w, leaver).await.1), (2, 1, 1));
    }
}

#[tokio::test]
async fn the_next_game_begins_once_after_a_kill_and_an_outage() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let first = w.start(&ana, &ben, &format!("{SHORT} first_to:2")).await;
    w.fail(|effect| matches!(effect, Effect::Post(..)).then_some(Undelivered::Failed));
    w.play_out(first, [&ana, &ben]).await;
    assert_eq!(w.count("games").await, 1);
    let w = w.restarted().await;
    for _ in 0..3 {
        w.tick_after(HOUR).await;
    }
    assert_eq!(w.count("games").await, 2);
    let [mover, _] = w.turn(2, [&ana, &ben]).await;
    assert!(w.board(2).await.pinged.contains(&mover.id()));
}

#[tokio::test]
async fn a_match_stays_in_its_first_games_thread() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    w.slash(&manager(9), "config threads:true").await;
    w.press(&ben, w.challenge(&ana, &ben, &format!("{SHORT} first_to:2")).await.last(), "Accept").await;
    let thread = w.game(1).await.place.venue.channel;
    let [ana, ben] = [ana, ben]
        .map(|actor| actor.in_channel(thread.get()).but(|it| it.thread_of = Some(actor.0.venue.channel)));
    assert_ne!(Some(thread), ana.0.thread_of);
    let games = play_from(&w, 1, [&ana, &ben]).await;
    assert!(games.len() >= 2 && games.iter().all(|saved| saved.place.venue.channel == thread));
}

#[tokio::test]
async fn voiding_any_game_of_a_match_takes_its_result_back_or_stops_it() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let played = play(&w, 2, [&ana, &ben]).await.len() as u64;
    assert_says(w.slash(&manager(9), "admin void game:1").await.last(), "game of a match");
    w.void(&manager(9), 1).await;
    assert_eq!([rated(&w, &ana).await, rated(&w, &ben).await], [(0, 0, 0); 2]);
    assert_says(&w.board(played).await, "The match ends with no result");

    let first = w.start(&ana, &ben, &format!("{SHORT} first_to:2")).await;
    w.play_out(first, [&ana, &ben]).await;
    w.void(&manager(9), first).await;
    w.tick_after(HOUR).await;
    assert_eq!(
        (w.count("games").await as u64, w.count("games WHERE ended_at IS NULL").await),
        (first + 1, 0)
    );
    assert_eq!(rated(&w, &ana).await, (0, 0, 0));
}

#[tokio::test]
async fn a_match_stops_between_games_for_a_bar_an_erasure_or_a_restore() {
    for cause in ["bar", "erasure", "restore"] {
        let (mut w, ana, ben) = (World::new().await, person(1), person(2));
        let first = w.start(&ana, &ben, &format!("{SHORT} first_to:2")).await;
        w.fail(|effect| matches!(effect, Effect::Post(..)).then_some(Undelivered::Failed));
        w.play_out(first, [&ana, &ben]).await;
        match cause {
            "bar" => drop(w.set_barred(&ben, true).await),
            "erasure" => drop(w.erase(&ben).await),
            _ => {
                let backup = w.back_up().await;
                w = w.restored(&backup).await;
            }
        }
        w.recover();
        w.tick_after(HOUR).await;
        let left = [w.count("next_games").await, w.count("jobs WHERE kind = 'next-game'").await];
        assert_eq!((w.count("games").await, left, rated(&w, &ana).await), (1, [0, 0], (0, 0, 0)), "{cause}");
    }
}

#[tokio::test]
async fn history_narrows_to_one_rival_with_the_score() {
    let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(person));
    for [winner, loser] in [[&ana, &ben], [&ana, &cy], [&ben, &ana], [&ana, &ben], [&ben, &cy]] {
        w.beat(winner, loser, "").await;
    }
    w.beat(&ben.in_server(7), &ana.in_server(7), "").await;
    w.void(&manager(9), 4).await;
    let own = w.slash_with(&ana, "history", vec![ben.named("rival")]).await;
    assert_says(own.last(), "**1** won, **2** lost");
    assert_eq!(labels(own.last())[..4], ["Game 6", "Game 4", "Game 3", "Game 1"]);
    let onlookers = w.slash_with(&cy, "history", vec![ana.named("user"), ben.named("rival")]).await;
    assert_says(onlookers.last(), "**1** won, **1** lost");
    for stranger in [&ana, &person(8)] {
        w.slash_with(&ana, "history", vec![stranger.named("rival")])
            .await
            .assert_private("no finished games between");
    }
}
