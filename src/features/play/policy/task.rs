//! The four jobs that a game can owe. `SavedGame::due` says when each is due.

use strum::VariantArray;

use crate::app::Job;
use crate::base::{JobId, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Task {
    /// The warning, the timeout, the bot's throw at the finish, offering to speed up, or giving up on an idle game.
    Clock,
    /// Bringing the channel's board up to date.
    Board,
    Ping,
    Analysis,
}

impl Task {
    pub fn job(self, game: Key) -> JobId {
        JobId::from(match self {
            Self::Clock => Job::Clock(game),
            Self::Board => Job::Board(game),
            Self::Ping => Job::Ping(game),
            Self::Analysis => Job::Analysis(game),
        })
    }
}
