//! The stored jobs, and the leases on those being done. The kinds of job are in `app/jobs/table.rs`.

mod job;
mod leases;
mod sql;

pub use job::*;
pub use leases::*;
pub use sql::*;
