//! The release binary under load, over the loopback Discord of the tests; see `docs/load.md`.
//!
//! Arguments name the trials to run, and with none, all of them run. It reads `/proc`.

#[path = "../../tests/discord"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
mod harness {
    pub mod board;
    pub mod loopback;
    pub mod process;
}

mod club;
mod pings;
mod report;
mod seeding;
mod servers;
mod usage;

use std::process::ExitCode;
use std::thread::sleep;
use std::time::Duration;

use club::{Club, Plan};
use harness::{board, loopback, process};
use report::Targets;

const GAMES: usize = 1000;
/// One game in this many is against the computer.
const COMPUTER_EVERY: Option<usize> = Some(5);
/// In megabytes.
const MOST_RESIDENT: f64 = 100.0;
const MOST_RESIDENT_WHEN_IDLE: f64 = 45.0;
/// By this long after its start, the bot has made the day's backup.
const AFTER_THE_BACKUP: Duration = Duration::from_secs(8);

type Trial = fn(&mut Targets);
const TRIALS: [(&str, Trial); 10] = [
    ("idle", idle),
    ("servers", servers::trial),
    ("steady", steady),
    ("stages", stages),
    ("capacity", capacity),
    ("slow", slow),
    ("pings", pings::trial),
    ("overload", overload),
    ("flood", flood),
    ("soak", soak),
];

fn main() -> ExitCode {
    let asked: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if let Some(unknown) = asked.iter().find(|asked| TRIALS.iter().all(|(name, _)| name != asked)) {
        eprintln!("there is no trial {unknown}; there are {}", TRIALS.map(|(name, _)| name).join(", "));
        return ExitCode::FAILURE;
    }
    let mut targets = Targets::default();
    for (name, trial) in TRIALS {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            println!("\n== {name}");
            trial(&mut targets);
        }
    }
    targets.exit_code()
}

fn idle(targets: &mut Targets) {
    let club = Club::open(GAMES, COMPUTER_EVERY);
    targets.at_most("ms until connected", club.started_in.as_secs_f64() * 1e3, 1000.0);
    sleep(AFTER_THE_BACKUP);
    targets.at_most("MB resident", club.usage().resident, MOST_RESIDENT_WHEN_IDLE);
    targets.at_most("s to stop while Discord hangs", club.stop_while_discord_hangs().as_secs_f64(), 5.0);
}

fn steady(targets: &mut Targets) {
    let [few, many] = [GAMES, 10 * GAMES].map(|games| {
        let run = Club::open(games, COMPUTER_EVERY).run(Plan::moves(100, 3000));
        run.print(&format!("{games} games"));
        run.print_stages();
        targets.at_most("failed moves", run.failures() as f64, 0.0);
        targets.at_most("ms for 99% of moves", run.latency(0.99), 100.0);
        run.cpu_per_move()
    });
    // On a shared host, two runs of the same thing can differ by more; then compare the stages.
    targets.at_most("CPU time of a move with ten times the games, as a ratio", many / few, 1.1);
}

fn stages(_: &mut Targets) {
    for (name, computer_every) in [("between people", None), ("against the computer", Some(1))] {
        let run = Club::open(GAMES, computer_every).run(Plan::moves(100, 1500));
        run.print(name);
        run.print_stages();
    }
}

/// Raises the rate until moves fail, or the slowest hundredth takes a second.
fn capacity(targets: &mut Targets) {
    let mut club = Club::open(GAMES, COMPUTER_EVERY);
    let holds = |&rate: &u32| {
        let run = club.run(Plan::moves(rate, rate * 8));
        run.print(&format!("{GAMES} games"));
        run.failures() == 0 && run.latency(0.99) < 1000.0
    };
    let held = (300..=550).step_by(50).take_while(holds).last();
    targets.at_least("moves a second, with an aim of 500", held.unwrap_or(0).into(), 350.0);
}

/// Discord turns slow without notice, so the bot has to find that out for itself.
fn slow(targets: &mut Targets) {
    let mut club = Club::open(2 * GAMES, COMPUTER_EVERY);
    club.set_round_trip(Duration::from_millis(2500));
    let run = club.run(Plan::moves(150, 4500));
    run.print("at a round trip of 2.5 s");
    targets.at_most("failed moves", run.failures() as f64, 0.0);
    targets.at_most("MB resident at the peak", run.after.peak, MOST_RESIDENT);
}

/// At the first rate the bot must answer everyone. At the second it may drop presses, within bounded memory.
fn overload(targets: &mut Targets) {
    let mut club = Club::open(3 * GAMES, COMPUTER_EVERY);
    let run = club.run(Plan::moves(900, 9000));
    run.print("past capacity");
    targets.at_least("moves turned away", run.busy.len() as f64, 1.0);
    targets.at_most("presses with no answer", run.unanswered as f64, 0.0);
    let run = club.run(Plan::moves(1500, 15_000));
    run.print("far past capacity");
    targets.at_most("MB resident at the peak", run.after.peak, MOST_RESIDENT);
    let run = club.run(Plan::moves(100, 500));
    run.print("straight afterwards");
    targets.at_most("failed moves", run.failures() as f64, 0.0);
}

fn flood(targets: &mut Targets) {
    let run = Club::open(GAMES, COMPUTER_EVERY).run(Plan { replays_per_move: 1, ..Plan::moves(100, 3000) });
    run.print("while one player asks for 100 replays a second");
    targets.at_most("failed moves, that player's own included", run.failures() as f64, 0.0);
    targets.at_most("ms for 99% of moves", run.latency(0.99), 100.0);
    targets.at_most("MB resident at the peak", run.after.peak, MOST_RESIDENT);
}

fn soak(targets: &mut Targets) {
    let run = Club::open(GAMES, COMPUTER_EVERY).run(Plan::moves(250, 100_000));
    run.print(&format!("{GAMES} games"));
    println!("  MB resident after each tenth: {:.1?}", run.resident);
    targets.at_most("failed moves", run.failures() as f64, 0.0);
    targets.at_most("MB resident at the peak", run.after.peak, MOST_RESIDENT);
    targets.at_most("MB gained in the second half", run.resident[9] - run.resident[4], 3.0);
}
