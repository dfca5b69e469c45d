//! Senet, the ancient Egyptian race game, and a Discord bot that plays it.
//!
//! Three things here are promised to keep working in every later version:
//!
//! - [`rules`]: boards, throws and legal moves in the three rule sets;
//! - [`verify`]: checking the record of a game;
//! - [`engine`]: the computer's [`best`](engine::best) move and the [`odds`](engine::odds).
//!
//! Whatever is hidden from these docs is there for the `senet` binary, its tests and its benchmarks,
//! and may change in any version.

pub mod engine;
pub mod rules;

pub use game::{Flaw, Verified, verify};

#[doc(hidden)]
#[macro_use]
pub mod chat;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod honours;
#[doc(hidden)]
pub mod playground;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod store;

mod discord;
#[cfg(test)]
mod mutation;
