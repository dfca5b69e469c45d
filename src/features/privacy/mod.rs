//! Exporting a person's data, erasing it, and sweeping away data that has expired.
//!
//! This feature has no tables. Each feature exports, erases and sweeps its own data, in its `events.rs`.

mod actions;

pub use crate::app::keeps_nothing as events;
pub use actions::{ask_to_forget, forget, keep_data, purge, sweep};
