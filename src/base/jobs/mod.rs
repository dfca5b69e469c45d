//! What the bot owes, and who is doing it. The kinds of job are in `app/jobs.rs`.

mod job;
mod leases;
mod sql;

pub use job::*;
pub use leases::*;
pub use sql::*;
