//! The queries on this feature's tables.

mod dailies;
mod practice;

pub use dailies::*;
pub use practice::*;
