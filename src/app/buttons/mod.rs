//! Every button: its `custom_id`, its cost and its handler.

mod custom_id;
mod table;
#[cfg(test)]
mod tests;

pub use table::*;
