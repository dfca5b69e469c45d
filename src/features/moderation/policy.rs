//! The entries of the log, and which games can be voided.

use strum::{Display, EnumString};

use crate::base::{GameNumber, Refusal, Request, ServerId};
use crate::features::people::Seat;
use crate::features::play::SavedGame;
use crate::game::{DAY, Time};

pub const LOG_KEPT_FOR: i64 = 365 * DAY;

/// Something that a manager has done. The variants' names are stored in the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Deed {
    Void,
    /// Voiding a game in which the manager played.
    VoidOwn,
    Bar,
    Unbar,
    Hide,
    Unhide,
    ResetRatings,
    StartTournament,
    EndTournament,
    CancelTournament,
}

/// What a deed was done to. `M` is a member's key when an entry is written, and their seat when it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target<M> {
    Server,
    Member(M),
    Game(GameNumber),
    /// The tournament's name.
    Tournament(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogEntry {
    pub server: ServerId,
    pub at: Time,
    pub manager: Seat,
    pub deed: Deed,
    pub target: Target<Seat>,
}

/// Gives the game's server, if the request comes from one of its managers and the game still counts.
pub fn require_voidable(saved: &SavedGame, request: &Request) -> Result<ServerId, Refusal> {
    let (server, game) = (request.managed_server()?, saved.number.to_string());
    if saved.place.venue.server != Some(server) {
        return Err(refusal!("no-such-game", game = game));
    }
    if saved.ended.is_some() && saved.winner().is_none() {
        return Err(refusal!("already-void", game = game));
    }
    Ok(server)
}
