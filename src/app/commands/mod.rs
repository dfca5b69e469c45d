//! Every subcommand: its options, its cost and its handler.

mod catalog;
mod catalog_texts;
mod options;
mod suggestions;
mod table;

pub use catalog::*;
pub use suggestions::*;
pub use table::*;
