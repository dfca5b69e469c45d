//! The rating against the computer.

use senet::engine;
use senet::game::{DAY, Phase};
use senet::internals::SavedGame;
use senet::render::Picture;

use crate::world::{Actor, World, assert_says, blue, manager, person, picture};

const START: i64 = 1000;
const PHARAOH: &str = "level:pharaoh pieces:3 pace:brisk";

async fn rating(w: &World, actor: &Actor) -> Option<i64> {
    let key = w.rows().await.person(actor.id()).await?.key;
    w.rows().await.career(key).await.computer_rating.map(senet::internals::Rating::points)
}

async fn play_well(w: &World, actor: &Actor, game: u64) -> SavedGame {
    loop {
        let (saved, board) = (w.game(game).await, w.board(game).await);
        let nth = match saved.game.phase() {
            Phase::Over(_) => return saved,
            Phase::Throwing(_) => 0,
            Phase::Choosing(choice) => {
                let best = engine::weigh_as_reviewed(choice)[0].mv;
                choice.moves().iter().position(|&mv| mv == best).unwrap()
            }
        };
        w.wait(1);
        w.press(actor, &board, &blue(&board)[nth].label).await;
    }
}

fn has_won(saved: &SavedGame, actor: &Actor) -> bool {
    saved.winner() == saved.side_of(actor.id())
}

#[tokio::test]
async fn random_presses_that_beat_the_pharaoh_rank_below_good_play() {
    let (w, lucky, able) = (World::new().await, person(1), person(2));
    let mut lucky_wins = 0;
    for _ in 0..12 {
        let end = w.play_out(w.start_against_computer(&lucky, PHARAOH).await, [&lucky, &lucky]).await;
        lucky_wins += u8::from(has_won(&end, &lucky));
        play_well(&w, &able, w.start_against_computer(&able, "level:vizier pieces:3 pace:brisk").await).await;
    }
    let [low, high] = [rating(&w, &lucky).await.unwrap(), rating(&w, &able).await.unwrap()];
    assert!(lucky_wins > 0 && low < high, "{lucky_wins} {low} {high}");
    let board = w.slash(&lucky, "leaderboard by:computer").await;
    assert_says(board.last(), &format!("1.` Player2 · {high}"));
    assert_says(board.last(), &format!("2.` Player1 · {low}"));
    let profile = w.slash(&able, "profile").await;
    let Picture::Profile(card) = picture(profile.last()) else { panic!("no card") };
    assert!(card.facts.contains(&("Computer rating".into(), high.to_string())));
}

#[tokio::test]
async fn there_is_no_way_out_of_a_loss() {
    for way in ["resign", "hint", "leave"] {
        let (w, ana) = (World::new().await, person(1));
        let game = w.start_against_computer(&ana, PHARAOH).await;
        w.play_until(game, [&ana, &ana], |saved| saved.game.is_under_way()).await;
        if way == "hint" {
            w.slash(&ana, "hint").await;
        }
        if way != "leave" {
            w.resign(&ana, game).await;
        }
        w.tick_after(31 * DAY).await;
        assert!(rating(&w, &ana).await.is_some_and(|points| points < START), "{way}");
    }
}

#[tokio::test]
async fn a_win_with_hints_or_with_two_pieces_gains_nothing_and_a_void_takes_a_game_back() {
    let (w, ana) = (World::new().await, person(1));
    play_well(&w, &ana, w.start_against_computer(&ana, "level:novice pieces:2").await).await;
    assert_eq!(rating(&w, &ana).await, None);
    loop {
        let game = w.start_against_computer(&ana, "level:novice pieces:3 pace:brisk").await;
        w.slash(&ana, "hint").await;
        if has_won(&play_well(&w, &ana, game).await, &ana) {
            break;
        }
        assert!(rating(&w, &ana).await.is_some_and(|points| points < START));
        w.void(&manager(9), game).await;
    }
    assert_eq!(rating(&w, &ana).await, None);
    assert_says(w.slash(&ana, "leaderboard by:computer").await.last(), "Nobody is here yet");
}
