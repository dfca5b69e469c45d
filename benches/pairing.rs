//! How long pairing a Swiss of 64 takes: `cargo bench --bench pairing`.

use std::time::{Duration, Instant};

use rand::RngExt;
use senet::engine::dice;
use senet::internals::{Contender, swiss_round};

const PLAYERS: usize = 64;
const ROUNDS: usize = 12;
const EVENTS: usize = 100;

fn main() {
    let (mut rng, mut times) = (dice::seeded(1, 0), Vec::<Duration>::new());
    for _ in 0..EVENTS {
        let mut field = vec![Contender::default(); PLAYERS];
        for _ in 0..ROUNDS {
            let began = Instant::now();
            let round = swiss_round(&field);
            times.push(began.elapsed());
            assert_eq!(round.games.len(), PLAYERS / 2);
            for [one, other] in round.games {
                field[one].met.push(other);
                field[other].met.push(one);
                field[if rng.random() { one } else { other }].points += 1;
            }
        }
    }
    times.sort();
    println!(
        "{} rounds: median {:.1?}, worst {:.1?}",
        times.len(),
        times[times.len() / 2],
        times[times.len() - 1]
    );
}
