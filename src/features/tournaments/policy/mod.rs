//! Plain types and pure rules. Nothing here reads a clock or the database.

mod arena;
mod pairing;
mod plan;
mod rounds;
mod series;
mod standings;
mod start;
mod tournament;

pub use pairing::*;
pub use plan::*;
pub use rounds::Pair;
pub use series::*;
pub use start::*;
pub use tournament::*;
