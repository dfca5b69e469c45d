//! The queries on this feature's tables.

mod dailies;
mod mornings;
mod practice;

pub use dailies::*;
pub use mornings::*;
pub use practice::*;
