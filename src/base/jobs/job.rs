//! What the bot owes is a row in `jobs`, written in the transaction that causes it.

use strum::VariantArray;

/// A job says only what to look at. What to do follows from the state that it finds, which is why
/// jobs for one subject merge, and why running one twice does no harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JobId {
    pub kind: &'static str,
    pub subject: u64,
    /// Where the subject is, if it is a message.
    pub channel: Option<u64>,
    pub priority: Priority,
}

/// Most urgent first. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Priority {
    Clock = 0,
    Board = 1,
    Ping = 2,
    Chore = 3,
}
