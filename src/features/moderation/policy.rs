//! What a server's managers do to its games and players.

use super::ids::{GameNumber, PlayerKey};
use super::people::Seat;
use crate::game::Time;

/// How many people one person may block: their list has a button for each.
pub(crate) const MOST_BLOCKS: usize = 20;

/// A manager has made a game count for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Voided {
    pub by: PlayerKey,
    /// They played in it.
    pub is_own: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Void,
    VoidOwn,
    Bar,
    Unbar,
    Hide,
    Unhide,
    ResetRatings,
    StartTournament,
    CancelTournament,
}

/// What a deed was done to. `M` is how a member is named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Object<M> {
    Server,
    Member(M),
    Game(GameNumber),
    /// By its name.
    Tournament(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LogEntry {
    pub at: Time,
    pub manager: Seat,
    pub deed: Deed,
    pub object: Object<Seat>,
}

impl Deed {
    pub(crate) const ALL: [Self; 9] = [
        Self::Void,
        Self::VoidOwn,
        Self::Bar,
        Self::Unbar,
        Self::Hide,
        Self::Unhide,
        Self::ResetRatings,
        Self::StartTournament,
        Self::CancelTournament,
    ];

    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Void => "void",
            Self::VoidOwn => "void-own",
            Self::Bar => "bar",
            Self::Unbar => "unbar",
            Self::Hide => "hide",
            Self::Unhide => "unhide",
            Self::ResetRatings => "reset-ratings",
            Self::StartTournament => "start-tournament",
            Self::CancelTournament => "cancel-tournament",
        }
    }
}
