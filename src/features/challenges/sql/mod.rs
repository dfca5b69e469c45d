//! The queries on this feature's tables.

mod alerts;
mod blocks;
mod challenges;

pub use alerts::*;
pub use blocks::*;
pub use challenges::*;
