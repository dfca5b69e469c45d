//! What the bot owes, how urgent each thing is, and when a failure is tried again.

use super::ids::{ChannelId, Key, MessageId, PlayerKey};
use crate::game::{HOUR, MINUTE};

/// A job says only what to look at. What to do follows from the state that it finds, which is why
/// jobs for one game merge, and why running one twice does no harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Job {
    Game(Key, Task),
    /// Expires a challenge, says on its message what became of it, and in the end deletes it.
    Challenge(Key),
    DeleteBoard(ChannelId, MessageId),
    /// Deletes the rest of an erased person's past, a little at a time.
    Purge(PlayerKey),
    /// Deletes what is kept for a day only.
    Sweep,
    /// Starts a tournament or its next round, or crowns its champion.
    Tournament(Key),
    /// Posts a tournament's notice, or brings it up to date.
    TournamentNotice(Key),
    /// Seals the dice of a tournament's game, and starts it.
    Pairing(Key),
    Announcement(Key),
    /// Crowns the champions of the months that have ended.
    Month,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Task {
    /// The warning, the timeout, the bot's throw at the finish, offering to speed up, or giving up on an idle game.
    Clock,
    /// Bringing the channel's board up to date.
    Board,
    Ping,
    Analysis,
}

/// Most urgent first. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Clock = 0,
    Board = 1,
    Ping = 2,
    Chore = 3,
}

/// Why a job is not done yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setback {
    /// It may well work in a moment.
    Passing,
    /// It will fail again until a manager opens the channel, and there is a deadline.
    Shut,
    /// It will fail again until the host mends something.
    Lasting,
}

impl Task {
    pub(crate) const ALL: [Self; 4] = [Self::Clock, Self::Board, Self::Ping, Self::Analysis];
}

impl Priority {
    pub(crate) const ALL: [Self; 4] = [Self::Clock, Self::Board, Self::Ping, Self::Chore];
}

impl Job {
    pub(crate) const fn priority(self) -> Priority {
        match self {
            Self::Game(_, Task::Clock) | Self::Tournament(_) => Priority::Clock,
            Self::Game(_, Task::Board) => Priority::Board,
            Self::Game(_, Task::Ping) | Self::Pairing(_) => Priority::Ping,
            Self::Game(_, Task::Analysis)
            | Self::Challenge(_)
            | Self::DeleteBoard(..)
            | Self::Purge(_)
            | Self::TournamentNotice(_)
            | Self::Announcement(_)
            | Self::Month
            | Self::Sweep => Priority::Chore,
        }
    }
}

impl Setback {
    /// The seconds until the next attempt, after so many earlier failures. A job is never given up.
    pub(crate) fn pause(self, failures: u32) -> i64 {
        match (self, failures) {
            (Self::Passing, ..6) => 1 << failures,
            (Self::Passing, ..120) => MINUTE,
            (Self::Passing, _) => 10 * MINUTE,
            (Self::Shut, _) => 3 * MINUTE,
            (Self::Lasting, _) => HOUR,
        }
    }
}
