//! The facts that a board shows but that are not in the game's own row.

use crate::engine::Level;
use crate::features::people::Seat;
use crate::features::play::policy::GivingUp;
use crate::game::Time;
use crate::render::Badge;

#[derive(Debug, Default)]
pub struct BoardFacts {
    pub now: Time,
    /// What running out of time would mean for the player to move. It is `None` until a warning is due.
    pub timeout: Option<GivingUp>,
    pub voided_by: Option<Seat>,
    pub rewards: Rewards,
    /// How the voting stands or went, in a game that the whole server plays.
    pub votes: Vec<String>,
}

/// The ratings and medals that a finished game has brought its players, as its board shows them.
#[derive(Debug, Default)]
pub struct Rewards {
    pub lines: Vec<String>,
    pub badges: Vec<Badge>,
    /// The level to try next, after a run of wins or losses against the computer.
    pub next_level: Option<Level>,
}
