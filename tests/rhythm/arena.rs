//! Runs an arena with every default, second by second. Its players press only what the bot shows them.

use std::collections::HashMap;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use senet::game::{HOUR, Time};
use senet::internals::{Input, MessageId, Posted, Pressed, Room};

use super::member::{Member, scribes_move, with_verb};
use crate::world::{START, World, manager};

/// A choice takes 15 seconds on average.
const SECONDS_A_CHOICE: std::ops::RangeInclusive<i64> = 10..=20;

#[derive(Debug)]
pub struct Evening {
    pub games: i64,
    /// The share of the players' time before the bell in which they had no game.
    pub idle: f64,
    /// The seconds from the bell to the crowning.
    pub overrun: i64,
    pub messages: Vec<Posted>,
}

pub async fn run(players: usize, seed: u64) -> Evening {
    let (start, mut rng) = (START + seed as i64, StdRng::seed_from_u64(seed));
    let w = World::in_folder(tempfile::tempdir().unwrap(), Room::new(1 << 60), start).await;
    let members: Vec<_> = (0..players).map(|index| Member::new(index, start, &mut rng)).collect();
    let notice = w.slash(&manager(99), "admin tournament format:arena").await.last().clone();
    for member in &members {
        w.press(&member.actor, &notice, "Join").await;
    }
    let mut news = w.press(&manager(99), &notice, "Start now").await.sent;
    let (bell, mut messages) = (start + 3 * HOUR / 4, Vec::new());
    // Each running game's board, and when its mover will press.
    let mut thinking: HashMap<MessageId, (Time, Posted)> = HashMap::new();
    let mut seconds_in_a_game = 0;
    loop {
        for (effect, posted) in news.drain(..) {
            if effect == "delete" || with_verb(&posted, "quit").is_none() {
                thinking.remove(&posted.id);
            } else {
                let due = w.now() + rng.random_range(SECONDS_A_CHOICE);
                thinking.entry(posted.id).or_insert((due, posted.clone())).1 = posted.clone();
            }
            messages.push(posted);
        }
        if messages.last_chunk::<4>().is_some_and(|last| last.iter().any(|it| it.message.text.contains('👑')))
        {
            break;
        }
        assert!(w.now() < bell + HOUR, "the arena does not end");
        seconds_in_a_game += if w.now() < bell { 2 * thinking.len() } else { 0 };
        news = w.tick_after(1).await.sent;
        let mut due: Vec<_> =
            thinking.extract_if(|_, (at, _)| *at <= w.now()).map(|(_, (_, board))| board).collect();
        due.sort_by_key(|board| board.id.get());
        for board in due {
            let mover = members.iter().find(|member| member.is_to_move_on(&board)).unwrap();
            let button = with_verb(&board, "throwon").unwrap_or_else(|| scribes_move(&board, &mut rng));
            let pressed = Pressed { custom_id: button.custom_id.clone(), message: board.id, private: false };
            news.extend(w.send(&mover.actor, Input::Press(pressed)).await.sent);
        }
    }
    let idle = 1.0 - seconds_in_a_game as f64 / (players as f64 * (bell - start) as f64);
    Evening { games: w.count("games").await, idle, overrun: w.now() - bell, messages }
}
