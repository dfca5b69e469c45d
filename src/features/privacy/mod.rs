//! Exporting a person's data, erasing it, and deleting data that has expired or whose server is gone.
//!
//! This feature has no tables. Each feature exports, erases and sweeps its own data, in its `events.rs`.

mod actions;

pub use crate::app::keeps_nothing as events;
pub use actions::{ask_to_forget, forget, forget_server, keep_data, purge, repeat_erasures, sweep};
