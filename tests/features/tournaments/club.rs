//! What the tests of tournaments share.

use senet::game::HOUR;
use senet::internals::{Posted, SavedGame};

use crate::world::{Actor, World, manager, person};

/// Puts a tournament up and has `players` join it. Gives its notice.
pub async fn put_up(w: &World, options: &str, players: u64) -> Posted {
    let made = w.slash(&manager(99), format!("admin tournament name:Cup pieces:2 {options}").trim()).await;
    let notice = made.last().clone();
    for number in 1..=players {
        w.press(&person(number), &notice, "Join").await;
    }
    notice
}

/// The same, with its first round begun.
pub async fn begun(w: &World, options: &str, players: u64) -> Posted {
    let notice = put_up(w, options, players).await;
    w.press(&manager(99), &notice, "Start now").await;
    notice
}

pub async fn running(w: &World) -> Vec<SavedGame> {
    let mut games = Vec::new();
    for number in 1..=w.count("games").await {
        games.push(w.game(number as u64).await);
    }
    games.retain(|saved| saved.ended.is_none());
    games
}

/// Those of a game, by their numbers, the lower first.
pub fn pair(saved: &SavedGame) -> [u64; 2] {
    let seated: Vec<_> = (1..=64).filter(|&number| saved.side_of(person(number).id()).is_some()).collect();
    seated.try_into().unwrap()
}

pub fn actors(saved: &SavedGame) -> [Actor; 2] {
    pair(saved).map(person)
}

/// Both players move, and then `winner`'s opponent resigns.
pub async fn win(w: &World, saved: &SavedGame, winner: u64) {
    let ([one, other], game) = (actors(saved), saved.number.get());
    w.play_until(game, [&one, &other], |saved| saved.game.is_under_way()).await;
    w.resign(if one.id() == person(winner).id() { &other } else { &one }, game).await;
}

/// Lets time pass in steps, so that warnings come before their deadlines.
pub async fn pass_days(w: &World, days: u32) {
    for _ in 0..4 * days {
        w.tick_after(6 * HOUR).await;
    }
}

/// In every running game, the player with the lower number wins. Gives the pairs.
pub async fn play_a_round(w: &World) -> Vec<[u64; 2]> {
    let games = running(w).await;
    for saved in &games {
        win(w, saved, pair(saved)[0]).await;
    }
    games.iter().map(pair).collect()
}

pub fn posts_saying(w: &World, words: &str) -> Vec<Posted> {
    w.public().into_iter().filter(|posted| posted.message.text.contains(words)).collect()
}

/// The posts that crown a champion. A notice says so too, but has no picture.
pub fn crownings(w: &World) -> Vec<Posted> {
    posts_saying(w, "👑").into_iter().filter(|it| it.message.attachment.is_some()).collect()
}

/// The alt text of the standings or the bracket.
pub async fn table(w: &World) -> String {
    w.slash(&person(1), "tournament").await.last().message.attachment.clone().unwrap().alt
}
