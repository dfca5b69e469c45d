//! How much there is to read, in English. A word has a letter or a digit, so emoji and arrows are none.

use senet::game::HOUR;
use senet::internals::Posted;

use crate::world::{Actor, World, assert_says, manager, person};

pub fn words(posted: &Posted) -> usize {
    posted.message.text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count()
}

/// Every board of a whole game, the final one too.
async fn boards_of(w: &World, game: u64, players: [&Actor; 2]) -> Vec<Posted> {
    let mut boards = vec![w.board(game).await];
    while w.game(game).await.ended.is_none() {
        let revision = w.game(game).await.revision;
        w.play_until(game, players, |saved| saved.revision > revision).await;
        boards.push(w.board(game).await);
    }
    boards
}

fn median(boards: &[Posted]) -> usize {
    let mut counts: Vec<_> = boards.iter().map(words).collect();
    counts.sort_unstable();
    counts[counts.len() / 2]
}

#[tokio::test]
async fn boards_are_short() {
    let (w, mut later_boards) = (World::new().await, Vec::new());
    for (first_player, pace, games, most) in [(1, "full", 2, 30), (3, "brisk", 5, 45)] {
        let (ana, ben, mut all) = (person(first_player), person(first_player + 1), Vec::new());
        for nth in 0..games {
            w.tick_after(9 * HOUR).await;
            let boards =
                boards_of(&w, w.start(&ana, &ben, &format!("pace:{pace}")).await, [&ana, &ben]).await;
            later_boards.extend(boards.iter().filter(|_| nth > 0).cloned());
            all.extend(boards);
        }
        println!("{pace}: a median of {} words on {} boards", median(&all), all.len());
        assert!(median(&all) <= most, "{pace}: {}", median(&all));
        assert!(all.iter().all(|board| board.message.text.matches(['💡', '🎯']).count() <= 1));
        assert_eq!(
            all.iter().filter(|board| board.message.text.contains('🎯')).count(),
            2,
            "once to each player"
        );
    }
    let longest = later_boards.iter().max_by_key(|board| words(board)).unwrap();
    println!("the longest board after a first game: {} words", words(longest));
    assert!(words(longest) <= 110, "{}", longest.message.text);
}

#[tokio::test]
async fn it_is_a_short_way_from_the_panel_to_a_first_move_which_is_against_the_novice() {
    let (w, ana) = (World::new().await, person(1));
    let panel = w.panel().await;
    let invitation = w.press(&ana, &panel, "Play the computer").await.last().clone();
    let begun = w.press(&ana, &invitation, "Start").await;
    let read: usize = [&panel, &invitation, begun.first(), begun.last()].map(words).iter().sum();
    println!("from the panel to a first move: {read} words");
    assert!(read <= 130, "{read}");
    assert_says(&invitation, "Novice");
    assert_says(&invitation, "3 pieces");

    w.play_out(1, [&ana, &ana]).await;
    let second = w.press(&ana, &panel, "Play the computer").await;
    assert!(second.text().contains("Scribe") && second.text().contains("5 pieces"), "{}", second.text());
}

#[tokio::test]
async fn the_home_screen_is_short_however_much_is_going_on() {
    let (w, ana) = (World::new().await, person(1));
    w.app.cx.support.set("https://host.invalid/help".into()).unwrap();
    w.app.cx.privacy_policy.set("https://host.invalid/privacy".into()).unwrap();
    w.slash(&manager(99), "admin tournament repeat:monthly").await;
    for number in 2..9 {
        w.start(&person(number), &ana, "").await;
    }
    let read = words(w.slash(&ana, "help").await.last());
    println!("the home screen: {read} words");
    assert!(read <= 90, "{read}");
}

#[tokio::test]
async fn a_final_board_says_what_each_medal_is_for_and_leaves_the_seed_to_the_record() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let saved = w.play_out(w.start(&ana, &ben, "pieces:3").await, [&ana, &ben]).await;
    let (board, seed) = (w.board(1).await, saved.game.revealed_seed().unwrap());
    assert_says(&board, "- **True of Voice**: win a game.");
    assert!(!board.message.text.contains(&seed));
    assert_says(w.press(&ana, &board, "Record").await.last(), &seed);
}
