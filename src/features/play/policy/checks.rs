//! Whether someone may do something in a game, and the refusal if they may not.

use super::saved_game::SavedGame;
use crate::base::{Refusal, Request, UserId, markdown};
use crate::features::people;
use crate::rules::Side;

impl SavedGame {
    pub fn own_side(&self, user: UserId) -> Result<Side, Refusal> {
        self.side_of(user).ok_or_else(|| refusal!("not-your-game", game = self.number.to_string()))
    }

    /// The user's side in a game that is still running.
    pub fn running_side(&self, user: UserId) -> Result<Side, Refusal> {
        let side = self.own_side(user)?;
        self.require_running().map(|()| side)
    }

    /// The user's side in a running game that they can play from the channel of their request.
    pub fn active_side(&self, request: &Request) -> Result<Side, Refusal> {
        let side = self.running_side(request.user.id)?;
        if !self.is_playable_from(&request.venue) {
            return Err(refusal!("out-of-sight", channel = markdown::channel(self.place.venue.channel)));
        }
        Ok(side)
    }

    pub fn require_turn(&self, side: Side) -> Result<(), Refusal> {
        if self.game.mover() == Some(side) {
            return Ok(());
        }
        Err(people::refusal_naming("not-your-turn", &self.seats[side.other()]))
    }

    pub fn require_running(&self) -> Result<(), Refusal> {
        self.ended.map_or(Ok(()), |_| Err(refusal!("game-over", game = self.number.to_string())))
    }

    pub fn require_finished(&self) -> Result<(), Refusal> {
        self.ended.map(drop).ok_or_else(|| refusal!("still-running", game = self.number.to_string()))
    }
}
