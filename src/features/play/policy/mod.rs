//! Plain types and pure rules. Nothing here reads a clock or the database.

mod catch_up;
mod checks;
mod delivery;
mod giving_up;
mod match_score;
mod more_time;
mod pace;
mod place;
mod round_game;
mod saved_game;
mod spec;
mod stakes;
mod task;
mod tips;
mod turn;

pub use delivery::*;
pub use giving_up::*;
pub use match_score::*;
pub use pace::*;
pub use place::*;
pub use round_game::*;
pub use saved_game::*;
pub use spec::*;
pub use stakes::*;
pub use task::*;
pub use tips::*;
pub use turn::*;
