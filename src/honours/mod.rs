//! Medals and ratings, as pure functions of plain facts about finished games.

#[path = "../features/honours/policy/career.rs"]
mod career;
#[path = "../features/honours/policy/facts.rs"]
mod facts;
#[path = "../features/honours/policy/medals.rs"]
mod medals;
#[path = "../features/honours/policy/rating.rs"]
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
