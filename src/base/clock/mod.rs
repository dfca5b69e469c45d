//! The time, the calendar, and how long the bot has been away.

mod downtime;
mod month;
mod wall_clock;
mod zone;

pub use downtime::*;
pub use month::*;
pub use wall_clock::*;
pub use zone::*;
