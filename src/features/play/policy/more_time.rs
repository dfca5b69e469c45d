//! Giving the opponent more time, such as for a holiday.

use super::saved_game::SavedGame;
use super::turn::{Timing, Warning};
use crate::base::Refusal;
use crate::game::{DAY, Time};
use crate::rules::Side;

/// A clock of a day or more is extended to this. A shorter one just starts again.
const HOLIDAY: i64 = 7 * DAY;

impl SavedGame {
    /// Whether the board has Give more time, which comes with the warning.
    pub fn offers_more_time(&self) -> bool {
        matches!(self.timing(), Timing::Timed(_))
            && self.turn.warning != Warning::NotDue
            && self.no_show().is_none()
    }

    /// Returns the new deadline. It is counted from `now`, so a second press adds nothing.
    pub fn give_more_time(&mut self, by: Side, now: Time) -> Result<Time, Refusal> {
        let deadline = self.turn.deadline.filter(|_| self.game.mover() == Some(by.other()));
        let gift = if self.clock.seconds() >= DAY { HOLIDAY } else { self.clock.seconds() };
        let deadline = deadline.ok_or_else(|| refusal!("time-for-yourself"))?.max(now + gift);
        (self.turn.deadline, self.turn.warning) = (Some(deadline), Warning::NotDue);
        self.owe_board(now);
        Ok(deadline)
    }
}
