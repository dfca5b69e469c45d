//! Plain types and pure rules. Nothing here reads a clock or the database.

mod pairing;
mod plan;
mod rounds;
mod standings;
mod tournament;

pub use pairing::*;
pub use plan::*;
pub use tournament::*;
