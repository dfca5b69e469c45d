//! What resigning, or running out of time, means for a game.

use super::saved_game::SavedGame;

/// How many times a day a player may leave a game without a loss, before both sides have chosen a move. With
/// no limit, they could keep leaving until they liked their dice.
pub const FREE_WALKOUTS_A_DAY: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GivingUp {
    Loss,
    /// The game has barely begun, and ends with no winner.
    Walkout,
    /// The game has barely begun, but it is a loss, because the player has used up the day's walkouts.
    Forfeit,
    /// Nothing is at stake, so the game just ends.
    PutAway,
}

impl SavedGame {
    /// Returns what giving up means for a player who has walked out of `walkouts` games in the last day.
    pub fn giving_up(&self, walkouts: u32) -> GivingUp {
        match walkouts {
            _ if self.is_only_for_play() => GivingUp::PutAway,
            _ if self.game.is_under_way() || self.round.is_some() || self.continues_a_match() => {
                GivingUp::Loss
            }
            ..FREE_WALKOUTS_A_DAY => GivingUp::Walkout,
            _ => GivingUp::Forfeit,
        }
    }
}
