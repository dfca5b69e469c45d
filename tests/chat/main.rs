//! The bot as its users meet it, with a real database and no Discord.

#![allow(clippy::unwrap_used)]

mod challenges;
mod coaching;
mod config;
mod languages;
mod leaderboards;
mod learning;
mod medals;
mod playing;
mod privacy;
mod released;
mod storage;
mod timers;
mod world;
