//! Settings and subcommands.

mod backups;
mod doctor;
pub(crate) mod env_file;
mod first_run;
mod lab;
mod logging;
mod monitor;
mod portal;
pub(crate) mod protocol;
mod serve;
mod settings;
mod terminal;
pub(crate) mod text_file;
mod try_out;
mod upkeep;
mod verify;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};

/// Senet, the ancient Egyptian race game, as a Discord bot. With no command, it runs the bot.
#[derive(Debug, Parser)]
#[command(name = "senet", version, after_help = SETTINGS_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

const SETTINGS_HELP: &str = "\
Settings, from the environment or else from .env in the working directory:
  DISCORD_TOKEN       The bot's token [default: it is asked for, in a terminal]
  DATABASE_URL        Where games are kept [default: sqlite://senet.db]
  PRIVACY_POLICY_URL  The page that /senet help links to [default: the developer portal's]
  SUPPORT_URL         Where /senet help sends people with a problem [default: the owner's profile]
  DISCORD_API_URL     A proxy or test double to use in place of Discord
  METRICS_ADDR        Where to serve /healthz and /metrics [default: nowhere]
  RUST_LOG            How much to log [default: warn,senet=info]";

#[derive(Debug, Subcommand)]
enum CliCommand {
    /// Play on a local web page, with no token and no Discord account
    Try(try_out::Options),
    /// Check the settings, the database, the token, the developer portal, the gateway and the commands
    Doctor {
        /// Fill in what the developer portal lacks, without asking
        #[arg(long)]
        fix: bool,
    },
    /// Copy the database, even while the bot runs
    Backup {
        /// The new file; it must not exist
        file: PathBuf,
    },
    /// Put a backup in the database's place, while the bot is stopped
    Restore {
        /// A file from `senet backup`, or from the folder of daily backups
        file: PathBuf,
    },
    /// Check a game record: its commitment, every throw, every move and the result
    Verify {
        /// A file from /senet record, or - for standard input
        file: PathBuf,
    },
    /// Answer requests about positions, a line each, on standard input
    Engine,
    #[command(flatten)]
    Lab(lab::LabCommand),
}

pub fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        None => block_on(serve::run()),
        Some(CliCommand::Try(options)) => block_on(try_out::run(options)),
        Some(CliCommand::Doctor { fix }) => block_on(doctor::run(fix)),
        Some(CliCommand::Backup { file }) => block_on(backups::back_up(&file)),
        Some(CliCommand::Restore { file }) => block_on(backups::restore(&file)),
        Some(CliCommand::Verify { file }) => verify::run(&file),
        Some(CliCommand::Engine) => protocol::run(),
        Some(CliCommand::Lab(command)) => command.run(),
    };
    if let Err(error) = &outcome {
        eprintln!("error: {error:#}");
        terminal::hold_own_window_open();
    }
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    // The blocking threads only draw and think, so more than a few for each core would only take memory.
    let cores = std::thread::available_parallelism().map_or(1, std::num::NonZero::get);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(2 * cores + 2)
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(work);
    runtime.shutdown_timeout(Duration::from_millis(200));
    outcome
}
