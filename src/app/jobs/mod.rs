//! The work that the bot does without a request: the table of jobs, and the runner that does each when it
//! falls due.

mod attempt;
mod runner;
mod table;

pub use runner::{Transport, finish_jobs, run_jobs};
pub use table::Job;
