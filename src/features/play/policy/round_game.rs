//! A game's part in a tournament, and what happens in it when a player does not show up.

use super::saved_game::SavedGame;
use crate::base::{Key, PlayerKey};
use crate::game::{Ending, Time, Verdict};
use crate::rules::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundGame {
    pub tournament: Key,
    pub name: String,
    /// Its players are paired again as soon as it ends.
    pub is_in_an_arena: bool,
    /// When the tournament will have the game played out. The board shows this, and nothing else reads it.
    pub ends: Time,
}

/// What a clock that runs out means in a tournament's game in which nobody has moved. Nobody may win such a
/// game, so the opponent first gets the chance to show that they are there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoShow {
    /// The bot moves for the player, and the opponent gets a turn.
    First,
    /// The opponent has missed their turn too, so the game ends with no winner.
    Both,
}

impl SavedGame {
    pub fn is_in_an_arena(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.is_in_an_arena)
    }

    /// Returns `None` if running out of time is an ordinary loss.
    pub fn no_show(&self) -> Option<NoShow> {
        let opponent = self.game.mover()?.other();
        let is_untouched =
            self.round.is_some() && !Side::BOTH.into_iter().any(|side| self.game.has_played(side));
        is_untouched.then(|| if self.has_missed_a_turn(opponent) { NoShow::Both } else { NoShow::First })
    }

    /// The players who let a clock run out in this finished game and, unless it is an arena's, never played in it.
    pub fn absentees(&self) -> impl Iterator<Item = PlayerKey> {
        let is_absent = |side: Side| match self.game.verdict() {
            _ if self.voided.is_some() => false,
            Some(Verdict::Won { winner, by: Ending::Timeout }) => {
                winner != side && (self.is_in_an_arena() || !self.game.has_played(side))
            }
            Some(Verdict::Void) if !self.game.has_played(side) => {
                Side::BOTH.into_iter().any(|side| self.has_missed_a_turn(side))
            }
            _ => false,
        };
        self.people().filter(move |&(side, _)| is_absent(side)).map(|(_, person)| person.key)
    }

    /// At any pace a side's first choice is its own, so an automatic move before that was made for an absentee.
    fn has_missed_a_turn(&self, side: Side) -> bool {
        let mut own = self.game.entries().iter().filter(|entry| entry.play.side == side);
        !self.game.has_played(side) && own.any(|entry| entry.automatic_moves() > 0)
    }
}
