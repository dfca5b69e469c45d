//! Plain types and pure rules. Nothing here reads a clock or the database.

mod career;
mod computer_rating;
mod credit;
mod facts;
mod medals;
mod ranking;
mod rating;
mod recount;
mod trophies;

pub use career::*;
pub use credit::*;
pub use facts::*;
pub use medals::*;
pub use ranking::*;
pub use rating::*;
pub use recount::*;
pub use trophies::*;
