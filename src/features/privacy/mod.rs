//! Giving a person their data, erasing it, and sweeping away what is kept for a time only.
//!
//! It has no tables. Each feature exports, erases and sweeps its own, in its `events.rs`.

mod actions;

pub use crate::app::keeps_nothing as events;
pub use actions::{ask_to_forget, forget, keep_data, purge, sweep};
