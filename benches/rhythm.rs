//! Whether games get finished by people who look in once a day; see `docs/pace.md`.
//!
//! It also measures how busy an arena keeps a class, which the argument `arena` runs alone. With `diary`, it
//! prints every message that one member sees in six weeks instead.

#![allow(clippy::unwrap_used, dead_code, reason = "it shares the helpers of the tests")]

#[path = "../tests/rhythm"]
mod rhythm {
    pub mod arena;
    pub mod figures;
    pub mod member;
    pub mod simulation;
}
#[path = "../tests/world.rs"]
mod world;

use std::process::ExitCode;

use rayon::prelude::*;
use rhythm::arena;
use rhythm::figures::Figures;
use rhythm::simulation::{self, Run, Scenario};

const SERVERS: u64 = 8;
const A_CLASS: usize = 24;

fn main() -> ExitCode {
    if std::env::args().any(|argument| argument == "diary") {
        print_diary(&run(Scenario { members: 3, days: 42, has_mornings: true, ..Scenario::usual(1) }));
        return ExitCode::SUCCESS;
    }
    let arenas_hold = (1..=SERVERS).into_par_iter().map(arena_holds).reduce(|| true, |all, one| all && one);
    let is_met = arenas_hold & (std::env::args().any(|argument| argument == "arena") || daily_visits_hold());
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[tokio::main(flavor = "current_thread")]
async fn arena_holds(seed: u64) -> bool {
    let arena::Evening { games, idle, overrun, .. } = arena::run(A_CLASS, seed).await;
    println!(
        "An arena of {A_CLASS}: {games} games, idle {:.1}%, over {overrun} s after the bell",
        100.0 * idle
    );
    idle <= 0.1 && overrun <= 60
}

fn daily_visits_hold() -> bool {
    let usual = measure("Every default", SERVERS, Scenario::usual);
    measure("Nobody gives more time", SERVERS / 2, |seed| Scenario {
        gives_time: false,
        ..Scenario::usual(seed)
    });
    let config = "pace:full clock:1d";
    measure(config, 2, |seed| Scenario { config, gives_time: false, ..Scenario::usual(seed) });
    usual.friendly.share_played_out() >= 0.95
        && usual.friendly.days_for(0.5) <= 12.0
        && usual.tournament.share_played_out() >= 0.9
        && usual.greatest_edge() < 2.6
}

fn measure(title: &str, servers: u64, scenario: impl Fn(u64) -> Scenario + Sync) -> Figures {
    let runs: Vec<_> = (1..=servers).into_par_iter().map(|seed| run(scenario(seed))).collect();
    let figures = Figures::of(&runs);
    println!("{title}, {servers} servers\n{figures}");
    figures
}

#[tokio::main(flavor = "current_thread")]
async fn run(scenario: Scenario) -> Run {
    simulation::run(scenario).await
}

fn print_diary(run: &Run) {
    let reader = world::person(1).id();
    for (time, posted) in run.messages.iter().filter(|(_, it)| it.only_for.is_none_or(|only| only == reader))
    {
        let ping = if posted.pinged.contains(&reader) { " PING" } else { "" };
        let time = jiff::Timestamp::from_second(time.0).unwrap();
        println!("--- {time}{ping}\n{}\n{:?}", posted.message.text, world::labels(posted));
    }
}
