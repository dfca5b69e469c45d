//! Copies of the database: daily, before a migration and on request, and restoring from one.

mod copy;
mod daily;
mod folder;
mod restore;

pub use copy::*;
pub use daily::*;
pub use folder::*;
pub use restore::*;
