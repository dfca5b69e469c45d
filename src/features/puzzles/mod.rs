//! The daily's five puzzles with their streaks, the morning's message, and practice on a person's own mistakes.
//!
//! Its tables are `daily_sets`, `daily_runs`, `daily_entries`, `daily_days`, `mornings`, `solvers` and `drills`.

mod actions;
pub mod events;
mod messages;
mod policy;
mod sql;

pub use actions::daily::{
    answer_daily, continue_daily, daily_streak, has_done_todays_daily, open_daily, share_daily,
};
pub use actions::morning::{greet_the_morning, morning_post};
pub use actions::practice::{answer_exercise, practise};
pub use policy::{Daily, daily_button};
pub use sql::puzzle_rating;
