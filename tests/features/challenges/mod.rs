//! The tests of `src/features/challenges`.

mod invitations;
mod lobby;
