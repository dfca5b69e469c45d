//! The built binary against a loopback Discord, through real sockets and a real SQLite file.
//!
//! Faults are made with signals, `/proc` and `prlimit`, so these tests run on Linux only.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "in a test's helper, a panic is the failure")]

mod board;
mod database;
mod loopback;
mod process;
mod rig;

mod backups;
mod club;
mod crashes;
mod deferring;
mod doctor;
mod games;
mod gateway;
mod hosting;
mod pacing;
mod payloads;
mod places;
mod retries;
mod setting_up;
mod starting;
mod time;
mod upgrading;
mod wrong_clocks;
