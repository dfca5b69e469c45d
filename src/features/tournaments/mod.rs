//! Leagues, Swisses, knockouts and arenas, from the manager's plan to the champion.
//!
//! A tournament is one value, read and written whole. Its results are read from its games, so there is no
//! second copy to keep in step. Its tables are `tournaments`, `entrants`, `former_entrants` and `pairings`.

mod actions;
pub mod events;
mod messages;
mod policy;
mod sql;

pub use actions::commands::{headline, join, leave, show};
pub use actions::managing::{cancel, create, end_now, open_monthly_league, start_now, suggest_starts};
pub use actions::posts::{ending_post, round_post, show_notice, start_pairing, starting_post};
pub use actions::rounds::advance;
pub use policy::{Contender, Format, MOST_ROUNDS, PlanOptions, Repeat, RoundLength, swiss_round};
pub use sql::{round_of_game, tournament_name};
