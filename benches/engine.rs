//! How long the engine takes: `cargo bench --bench engine`.
//!
//! Each case is timed a few times and its fastest run counts, so that being set aside for another
//! process does not show as slowness.

use std::collections::HashSet;
use std::hint::black_box;
use std::time::{Duration, Instant};

use senet::engine::duel::{Contestant, Duel};
use senet::engine::net::{Kernel, Net};
use senet::engine::{Evaluator, Level, advise, best, odds, review};
use senet::rules::{Choice, Invalid, Play, RuleSet, Side};

const GAMES: u64 = 20;
const REPEATS: usize = 3;

fn main() -> Result<(), Invalid> {
    kernels(&games(RuleSet::Kendall, 5)?.concat());
    println!("\n{:<28} {:>6} {:>8} {:>8} {:>8}", "milliseconds", "cases", "median", "mean", "worst");
    for &rules in RuleSet::ALL {
        let pieces = rules.most_pieces();
        let games = games(rules, pieces)?;
        let choices =
            games.iter().flatten().map(|play| Choice::new(rules, play.before, play.side, play.throw));
        let choices: Vec<Choice> = choices.filter(|choice| choice.moves().len() > 1).collect();
        summarise(&format!("best, {rules}, {pieces} pieces"), &choices, |&choice| best(choice));
        summarise("  advise", &choices, |&choice| advise(choice));
        summarise("  odds", &choices, |choice| odds(rules, choice.board(), choice.side()));
        let openings: Vec<&[Play]> = games.iter().filter_map(|game| game.get(..200)).take(5).collect();
        summarise("  review of 200 throws", &openings, |plays| review(rules, plays, |_, _| true));
    }
    Ok(())
}

fn games(rules: RuleSet, pieces: u8) -> Result<Vec<Vec<Play>>, Invalid> {
    let player = Contestant::Computer(Level::Vizier);
    let duel = Duel { rules, start: rules.start(pieces)?, player, opponent: player, seed: 1 };
    Ok((0..GAMES).map(|number| duel.game(number, Side::X)).collect())
}

fn kernels(plays: &[Play]) {
    let sums = Kernel::available().map(|kernel| {
        let net = Net::embedded(RuleSet::Kendall).clone().with_kernel(kernel);
        let sum = |plays: &[Play]| plays.iter().map(|play| net.chance(play.before, play.side)).sum::<f32>();
        let total: Duration = plays.chunks(100).map(|chunk| fastest(|| sum(chunk))).sum();
        println!("{kernel:?}: {:?} a position", total / plays.len() as u32);
        sum(plays).to_bits()
    });
    assert_eq!(sums.collect::<HashSet<_>>().len(), 1, "the kernels disagree");
}

fn summarise<C, R>(name: &str, cases: &[C], work: impl Fn(&C) -> R) {
    let mut times: Vec<f64> = cases.iter().map(|case| fastest(|| work(case)).as_secs_f64() * 1e3).collect();
    times.sort_by(f64::total_cmp);
    let count = times.len();
    let (median, mean, worst) =
        (times[count / 2], times.iter().sum::<f64>() / count as f64, times[count - 1]);
    println!("{name:<28} {count:>6} {median:>8.3} {mean:>8.3} {worst:>8.3}");
}

fn fastest<R>(work: impl Fn() -> R) -> Duration {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..REPEATS).map(time).min().unwrap_or_default()
}
