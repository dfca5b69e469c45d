//! How a job is identified. A job is work that the bot still has to do: a row in `jobs`, written in the
//! transaction that causes it.

use strum::VariantArray;

/// A job names only its subject, and decides what to do from the state that it finds. So jobs of one kind for
/// one subject merge, and running a job twice does no harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JobId {
    pub kind: &'static str,
    pub subject: u64,
    /// The subject's channel, if the subject is a message.
    pub channel: Option<u64>,
    pub priority: Priority,
}

/// The most urgent comes first. The numbers are stored in the database, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Priority {
    Clock = 0,
    Board = 1,
    Ping = 2,
    Chore = 3,
}
