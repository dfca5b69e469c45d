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
    /// When the player to move is to be told that the end is near, until they have been.
    pub reminder: Option<Time>,
    /// In the turns that are over, in seconds.
    pub waited: BySide<i64>,
    /// Whose turn has been shown. Like the clock, the count runs only from then.
    pub waiting_for: Option<Side>,
}

impl RoundGame {
    /// Both totals at `now`, in a turn that was shown at `since`.
    pub fn totals(&self, since: Time, now: Time) -> BySide<i64> {
        let running = (now.min(self.ends) - since).max(0);
        BySide::from_fn(|side| self.waited[side] + if self.waiting_for == Some(side) { running } else { 0 })
    }

    pub(super) fn end_turn(&mut self, since: Time, now: Time) {
        (self.waited, self.waiting_for) = (self.totals(since, now), None);
    }

    /// Who loses at the deadline: with equal totals, whoever is waited for. Nobody, if nobody ever was.
    pub fn slower(&self, since: Time) -> Option<Side> {
        let totals = self.totals(since, self.ends);
        Side::BOTH.into_iter().find(|&side| totals[side] > totals[side.other()]).or(self.waiting_for)
    }

    pub(super) fn give_back(&mut self, seconds: i64) {
        (self.ends, self.reminder) = (self.ends + seconds, self.reminder.map(|at| at + seconds));
    }
}
