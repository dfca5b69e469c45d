//! The subcommands that make and measure the computer player.

mod duel;
mod files;
mod memory;
mod solve;
mod train;

use indicatif::{ProgressBar, ProgressStyle};

#[derive(Debug, clap::Subcommand)]
pub(super) enum LabCommand {
    /// Compute the exact winning chances of a game with few pieces
    Solve(solve::SolveArguments),
    /// Train a net from a solved table and from games against itself
    Train(train::TrainArguments),
    /// Measure one computer player against another
    Duel(duel::DuelArguments),
}

impl LabCommand {
    pub(super) fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Solve(arguments) => arguments.run(),
            Self::Train(arguments) => arguments.run(),
            Self::Duel(arguments) => arguments.run(),
        }
    }
}

/// A progress bar on standard error. It is drawn only on a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {elapsed_precise} {msg}");
    ProgressBar::new(length).with_style(style.expect("the template is well formed"))
}
