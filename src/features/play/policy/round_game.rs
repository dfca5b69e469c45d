//! A game's part in a tournament: its round's deadline, and how long each side has kept it waiting.

use crate::base::Key;
use crate::game::Time;
use crate::rules::{BySide, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundGame {
    pub tournament: Key,
    pub name: String,
    pub round: u8,
    pub ends: Time,
    /// When to remind the players that the round is ending. It becomes `None` once they have been reminded.
    pub reminder: Option<Time>,
    /// The seconds for which each side kept the game waiting, over the turns that have ended.
    pub waited: BySide<i64>,
    /// The side whose time is being counted. As with the clock, counting starts only once the turn has been
    /// shown.
    pub waiting_for: Option<Side>,
}

impl RoundGame {
    /// Returns each side's waiting time up to `now`, including the current turn, which was shown at `since`.
    pub fn totals(&self, since: Time, now: Time) -> BySide<i64> {
        let running = (now.min(self.ends) - since).max(0);
        BySide::from_fn(|side| self.waited[side] + if self.waiting_for == Some(side) { running } else { 0 })
    }

    pub(super) fn end_turn(&mut self, since: Time, now: Time) {
        (self.waited, self.waiting_for) = (self.totals(since, now), None);
    }

    /// Returns the side that loses at the deadline: the slower one or, if they are level, the one being
    /// waited for. Returns `None` if they are level and no turn is being counted.
    pub fn slower(&self, since: Time) -> Option<Side> {
        let totals = self.totals(since, self.ends);
        Side::BOTH.into_iter().find(|&side| totals[side] > totals[side.other()]).or(self.waiting_for)
    }

    pub(super) fn give_back(&mut self, seconds: i64) {
        (self.ends, self.reminder) = (self.ends + seconds, self.reminder.map(|at| at + seconds));
    }
}
