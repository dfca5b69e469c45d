//! The built binary against a loopback Discord, through real sockets and a real SQLite file.
//!
//! Faults are made with signals, `/proc` and `prlimit`, so these tests run on Linux only.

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
mod first_run;
mod games;
mod gateway;
mod hosting;
mod pacing;
mod payloads;
mod places;
mod refusals;
mod removal;
mod retries;
mod setting_up;
mod starting;
mod time;
mod tls;
mod upgrading;
mod welcome;
mod wrong_clocks;
