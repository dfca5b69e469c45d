//! All the tests outside `src`, as one binary, so that the library is linked into them once.

#![allow(clippy::unwrap_used, reason = "in a test's helper, a panic is the failure")]

mod base;
mod command_line;
#[cfg(target_os = "linux")]
mod discord;
mod engine;
mod features;
mod layout;
mod library;
mod render;
mod rhythm;
mod world;
