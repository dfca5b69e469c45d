//! Who the players are: their names, their settings, and the key by which every other table knows them.
//!
//! Only this feature knows which Discord account a key stands for, so a person can be erased and their
//! games kept. Its tables are `players`, `people`, `identities`, `free_slots`,
//! `reserved_keys` and `secret`.

mod actions;
pub mod events;
mod messages;
mod policy;
mod sql;

pub use actions::enrol::{enrol, enrol_caller, enrolled_caller, find, known_key, refresh_names};
pub use actions::forget::{erase, forget_any_unused, forget_if_unused, release_keys, returned_from_erasure};
pub use actions::settings::{set_preference, settings};
pub use messages::{mention, refusal_naming};
pub use policy::{Person, Preference, Seat};
pub(crate) use sql::person_sql;
pub use sql::{add_experience, count_people, is_known, person, seat};
