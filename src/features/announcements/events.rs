//! This feature's answers to what concerns every feature.
//!
//! An announcement names no person, and is deleted once it has arrived.

pub use crate::app::keeps_nothing::{export, holds, on};
