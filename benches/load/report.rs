//! What became of the presses of one run, and whether the targets are met.

use std::process::ExitCode;
use std::time::Instant;

use crate::board::{Board, says};
use crate::loopback::{Id, Input, Interaction, World};
use crate::seeding::FLOODER;
use crate::usage::{STAGES, Usage};

#[derive(Default)]
pub struct Run {
    pub rate: u32,
    pub before: Usage,
    pub after: Usage,
    /// Megabytes after each tenth of the run.
    pub resident: Vec<f64>,
    /// Milliseconds from when a press was due until its board, or its "busy", had arrived; sorted.
    pub shown: Vec<f64>,
    pub busy: Vec<f64>,
    pub unanswered: usize,
    /// Presses with neither answer, or never sent because every game was waiting for an answer.
    pub otherwise_failed: usize,
    pub games_ended: usize,
    pub flooders_moves: usize,
    pub replays: usize,
    pub replays_slowed: usize,
}

impl Run {
    pub fn new(rate: u32, before: Usage, after: Usage) -> Self {
        Self { rate, before, after, ..Self::default() }
    }

    pub fn with_outcomes(mut self, world: &World, moves: &[(Instant, Option<Id>)], replays: &[Id]) -> Self {
        for &(due, id) in moves {
            match id {
                Some(id) => self.note(due, &world.interactions[&id]),
                None => self.otherwise_failed += 1,
            }
        }
        self.shown.sort_by(f64::total_cmp);
        self.busy.sort_by(f64::total_cmp);
        let answers = || replays.iter().flat_map(|id| &world.interactions[id].shown);
        self.replays = answers().filter(|answer| answer.file.is_some()).count();
        self.replays_slowed = answers().filter(|answer| says(answer, "too-fast")).count();
        self
    }

    /// A move counts only if it is answered with the game's next revision, and its picture.
    fn note(&mut self, due: Instant, press: &Interaction) {
        let (Some(at), Some(answer), Input::Press { message, .. }) =
            (press.concluded, press.shown.first(), &press.input)
        else {
            self.unanswered += 1;
            return;
        };
        let milliseconds = (at - due).as_secs_f64() * 1e3;
        match Board::read(message).zip(Board::read(answer)) {
            Some((old, new)) if new.revision == old.revision + 1 && new.position().is_some() => {
                self.shown.push(milliseconds);
                self.games_ended += usize::from(new.mover.is_none());
                self.flooders_moves += usize::from(press.user == FLOODER);
            }
            _ if says(answer, "busy") => self.busy.push(milliseconds),
            _ => self.otherwise_failed += 1,
        }
    }

    pub const fn failures(&self) -> usize {
        self.busy.len() + self.unanswered + self.otherwise_failed
    }

    pub fn latency(&self, share: f64) -> f64 {
        quantile(&self.shown, share)
    }

    pub fn cpu_per_move(&self) -> f64 {
        self.per_move(Usage::cpu)
    }

    fn per_move(&self, time: impl Fn(&Usage) -> f64) -> f64 {
        (time(&self.after) - time(&self.before)) / self.shown.len() as f64
    }

    pub fn print(&self, title: &str) {
        let spread = |times| {
            let [median, most, all] = [0.5, 0.99, 1.0].map(|share| quantile(times, share));
            format!(
                "{} in {median:.1} ms (median), {most:.1} ms (99%), {all:.1} ms (worst)",
                <[f64]>::len(times)
            )
        };
        println!("{title}, {} moves a second", self.rate);
        println!("  shown: {}; {} ended a game", spread(&self.shown), self.games_ended);
        if self.failures() > 0 {
            println!("  busy: {}", spread(&self.busy));
            println!("  unanswered: {}; failed otherwise: {}", self.unanswered, self.otherwise_failed);
        }
        if self.replays > 0 {
            let Self { replays, replays_slowed, flooders_moves, .. } = self;
            println!(
                "  that player: {replays} replays, {replays_slowed} told to wait, {flooders_moves} moves shown"
            );
        }
        let (bot, own) = (self.cpu_per_move(), self.per_move(|usage| usage.own));
        let others = self.per_move(|usage| usage.machine) - bot - own;
        println!("  CPU ms a move: the bot {bot:.2}, this benchmark {own:.2}, everything else {others:.2}");
        println!("  MB resident: {:.1} at the end, {:.1} at the peak", self.after.resident, self.after.peak);
    }

    pub fn print_stages(&self) {
        for (nth, stage) in STAGES.iter().enumerate() {
            println!("  {:5.2} ms {stage}", self.per_move(|usage| usage.stages[nth]));
        }
    }
}

fn quantile(sorted: &[f64], share: f64) -> f64 {
    let rank = (sorted.len() as f64 * share).ceil() as usize;
    sorted.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
}

#[derive(Default)]
pub struct Targets {
    missed: u32,
}

impl Targets {
    pub fn at_most(&mut self, what: &str, figure: f64, target: f64) {
        self.judge(figure <= target, &format!("{what}: {figure:.2}, against at most {target}"));
    }

    pub fn at_least(&mut self, what: &str, figure: f64, target: f64) {
        self.judge(figure >= target, &format!("{what}: {figure:.2}, against at least {target}"));
    }

    fn judge(&mut self, met: bool, finding: &str) {
        self.missed += u32::from(!met);
        println!("{} {finding}", if met { "met   " } else { "MISSED" });
    }

    pub const fn exit_code(&self) -> ExitCode {
        if self.missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}
