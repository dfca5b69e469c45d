//! `senet train`.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use clap::value_parser;

use super::{files, progress_bar};
use crate::engine::train::{Training, TrainingPlan};
use crate::rules::RuleSet;

#[derive(Debug, clap::Args)]
pub(crate) struct TrainArguments {
    /// pharaohs, scarabs or kendall
    rules: RuleSet,
    /// A table from `senet solve --out`
    #[arg(long, value_name = "FILE")]
    table: PathBuf,
    /// Where the net goes. A run that is interrupted goes on from FILE.checkpoint
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Rounds of playing and then learning
    #[arg(long, default_value_t = 300, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// The games of each round
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// The same seed, table and settings make the same net
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl TrainArguments {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        files::check_writable(&self.out)?;
        let table = files::read_table(&self.table, self.rules)?;
        let plan =
            TrainingPlan { rules: self.rules, seed: self.seed, rounds: self.rounds, games: self.games };
        let checkpoint = self.out.with_added_extension("checkpoint");
        let mut training = if checkpoint.exists() { resume(&checkpoint, plan)? } else { Training::new(plan) };

        let bar = progress_bar(plan.rounds.into()).with_position(training.rounds_done().into());
        while training.rounds_done() < plan.rounds {
            let error = training.round(&table);
            files::write(&checkpoint, |file| training.write(file))?;
            let news = format!("round {}, mean error {:.3} points", training.rounds_done(), 100.0 * error);
            if bar.is_hidden() {
                eprintln!("{news}");
            }
            bar.set_message(news);
            bar.inc(1);
        }
        bar.finish();
        files::write(&self.out, |file| training.net().write(file))?;
        Ok(std::fs::remove_file(checkpoint)?)
    }
}

fn resume(checkpoint: &Path, wanted: TrainingPlan) -> anyhow::Result<Training> {
    let training = files::read(checkpoint, Training::read)?;
    let TrainingPlan { rules, seed, rounds, games } = training.plan();
    ensure!(
        training.plan() == wanted,
        "{} is from another run ({rules} --rounds {rounds} --games {games} --seed {seed}): \
         give those settings, or delete it",
        checkpoint.display()
    );
    Ok(training)
}
