//! Settings and subcommands.

use std::process::ExitCode;

use clap::Parser;

/// Senet, the ancient Egyptian race game, as a Discord bot.
#[derive(Debug, Parser)]
#[command(name = "senet", version)]
struct Arguments {}

pub fn main() -> ExitCode {
    Arguments::parse();
    ExitCode::SUCCESS
}
