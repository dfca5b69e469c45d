//! Medals and ratings, as pure functions of plain facts about finished games.

mod career;
mod facts;
mod medals;
mod rating;
#[path = "../features/play/policy/stakes.rs"]
mod stakes;

pub use career::Career;
pub use facts::{Analysis, Facts};
pub use medals::{Condition, MEDALS, Medal, Tier};
pub use rating::{PROVISIONAL_GAMES, Rating};
pub use stakes::{
    COUNTED_GAMES_A_DAY, FEWEST_PIECES_FOR_A_CHOICE, FEWEST_PIECES_FOR_SKILL, Stakes, ended_early,
};
