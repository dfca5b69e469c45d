//! A folder for each feature. `app/feature_list.rs` gives the order in which they may use each other.
//!
//! A feature has up to five parts, each of which may use those before it: `policy` (plain types and pure
//! rules), `sql`, `messages`, `actions` (what its commands, buttons and jobs do), and `events` (its answers
//! to what concerns every feature). The parts are private, and other features see only what `mod.rs` passes
//! on.

pub mod announcements;
pub mod challenges;
pub mod crowd;
pub mod home;
pub mod honours;
pub mod learn;
pub mod matches;
pub mod moderation;
pub mod people;
pub mod play;
pub mod privacy;
pub mod profiles;
pub mod puzzles;
pub mod review;
pub mod servers;
pub mod setup;
pub mod tournaments;
