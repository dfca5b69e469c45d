//! Copies of the database: daily, before a migration and on request, and restoring from one.

mod copy;
mod daily;
mod erasures;
mod folder;
mod mark;
mod restore;

pub use copy::*;
pub use daily::*;
pub use erasures::*;
pub use folder::*;
pub use mark::*;
pub use restore::*;
