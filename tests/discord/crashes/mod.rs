//! Many games at once, with the bot killed again and again.
//!
//! `SENET_KILLS` says how often, and `SENET_SEED` seeds the players and the moments of the kills. The
//! dice are the bot's own.

mod audit;
mod recount;
mod table;

use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use table::Table;

use crate::discord::loopback::{Fault, Place, Route, User};
use crate::discord::rig::{Rig, SERVER};

const TABLES: usize = 8;
const PEOPLE: u64 = 8;
const MOST_ROUNDS_BETWEEN_KILLS: u32 = 16;
/// The test plays on until this many games have a winner, so that there are standings to check.
const FEWEST_DECIDED_GAMES: usize = 6;

/// How the moment of a kill is chosen: by a request that stalls, or else by the clock.
const MOMENTS: [Option<(Route, Fault)>; 4] = [
    // The move is saved, but not shown.
    Some((Route::Callback, Fault::Stall)),
    None,
    // The move is shown, but the bot does not know that.
    Some((Route::Callback, Fault::StallAfterwards)),
    None,
];

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().expect("a number"))
}

/// Each pair of people plays at one table only, so that its games are played one after another.
fn tables(rig: &Rig) -> Vec<Table> {
    let person = |nth| User { id: 200 + nth, name: "player" };
    let pairs: Vec<_> =
        (0..PEOPLE).flat_map(|one| (0..one).map(move |other| [one, other].map(person))).collect();
    let table = |nth| {
        let pairs = pairs.iter().copied().skip(nth).step_by(TABLES).collect();
        Table::new(rig.open_channel(Place::Server(SERVER)), pairs)
    };
    (0..TABLES).map(table).collect()
}

/// Someone acts at every table; returns the interactions.
fn act(rig: &Rig, tables: &mut [Table], rng: &mut StdRng) -> Vec<u64> {
    tables.iter_mut().flat_map(|table| table.act(&mut rig.discord.world(), rng)).collect()
}

fn play_a_round(rig: &Rig, tables: &mut [Table], rng: &mut StdRng) {
    for id in act(rig, tables, rng) {
        rig.discord.wait_until("an answer", |world| {
            let interaction = &world.interactions[&id];
            // A press on a board that has been replaced is acknowledged, and answered by a post.
            let has_post = || world.messages(interaction.channel).any(|message| message.id > id);
            interaction.concluded.is_some() || (interaction.response == Some(6) && has_post())
        });
    }
}

#[test]
fn nothing_seen_is_lost_and_nothing_is_applied_twice_however_the_bot_is_killed() {
    let (kills, seed) = (setting("SENET_KILLS", 6), setting("SENET_SEED", 1));
    let mut rng = StdRng::seed_from_u64(seed);
    let mut rig = Rig::new();
    let mut tables = tables(&rig);
    let mut unseen = 0;
    for moment in MOMENTS.into_iter().cycle().take(kills as usize) {
        for _ in 0..rng.random_range(2..=MOST_ROUNDS_BETWEEN_KILLS) {
            play_a_round(&rig, &mut tables, &mut rng);
        }
        let injected = rig.discord.world().faults.injected;
        if let Some((route, fault)) = moment {
            let stalled = rng.random_range(1..=TABLES);
            rig.plan(route, fault, stalled);
            act(&rig, &mut tables, &mut rng);
            rig.discord.wait_until("the stall", |world| world.faults.injected >= injected + stalled);
        } else {
            act(&rig, &mut tables, &mut rng);
            std::thread::sleep(Duration::from_micros(rng.random_range(0..40_000)));
        }
        rig.bot.kill();
        unseen += audit::compare_revisions(&rig);
        rig.kill_and_restart();
        audit::wait_for_every_board(&rig);
    }
    while recount::decided_games(&mut rig.database()) < FEWEST_DECIDED_GAMES {
        play_a_round(&rig, &mut tables, &mut rng);
    }
    rig.finish();

    let mut database = rig.database();
    assert_eq!(database.rows::<(String,)>("PRAGMA integrity_check"), [("ok".into(),)]);
    let (games, moves) = audit::replay_every_game(&mut database, &rig.discord.world());
    recount::check_standings(&mut database);
    let decided = recount::decided_games(&mut database);
    println!(
        "{kills} kills; {games} games, {decided} decided; {moves} moves, {unseen} caught saved but unseen"
    );
}
