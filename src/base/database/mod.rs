//! The SQLite file: opening it, its connections, and what every query shares.

#[macro_use]
mod columns;

mod connection;
mod damage;
mod file;
mod group_commit;
mod open;
mod schema;

pub use columns::*;
pub use connection::*;
pub use file::*;
pub use open::*;
pub use schema::*;
