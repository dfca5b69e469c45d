//! Senet, the ancient Egyptian race game, and a Discord bot that plays it.
//!
//! Three things here are promised to keep working in every later version:
//!
//! - [`rules`]: boards, throws and legal moves in the three rule sets;
//! - [`verify`]: checking the record of a game;
//! - [`engine`]: the computer's [`best`](engine::best) move and the [`odds`](engine::odds).
//!
//! They are all there with `default-features = false`, which leaves out the feature `bot` and its
//! dependencies.
//!
//! Whatever is hidden from these docs is there for the `senet` binary, its tests and its benchmarks,
//! and may change in any version.

pub mod engine;
pub mod rules;

pub use game::{Flaw, Verified, verify};

#[cfg(feature = "bot")]
#[macro_use]
mod base;
#[cfg(feature = "bot")]
mod app;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "bot")]
mod discord;
#[cfg(feature = "bot")]
mod features;
#[cfg(all(feature = "bot", any(test, fuzzing)))]
#[doc(hidden)]
pub mod fuzzing;
#[doc(hidden)]
pub mod game;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod internals;
#[cfg(feature = "bot")]
mod playground;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod render;
