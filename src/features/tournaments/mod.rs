//! Swiss and knockout tournaments, from the manager's plan to the champion.
//!
//! A tournament is one value, read and written whole. Its results are read from its games, so there is no
//! second copy to keep in step. Its tables are `tournaments`, `entrants` and `pairings`.

mod actions;
pub mod events;
mod messages;
mod policy;
mod sql;

pub use actions::commands::{cancel, create, join, leave, show, start_now};
pub use actions::posts::{progress_post, show_notice, start_pairing};
pub use actions::rounds::advance;
pub use policy::{Contender, Format, MOST_ROUNDS, PlanOptions, Repeat, RoundLength, swiss_round};
pub use sql::tournament_name;
