//! The four jobs that a game can have. `SavedGame::due` says when each is due.

use strum::VariantArray;

use crate::app::Job;
use crate::base::{JobId, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Task {
    /// Acts on a timer: warns, times out, throws at the finish, notes a slow turn, or abandons an idle game.
    Clock,
    /// Brings the channel's board up to date.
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
