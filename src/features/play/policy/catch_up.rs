//! Adjusts a game's timers after downtime, or after the host's clock has been set back.

use super::saved_game::SavedGame;
use super::turn::{NUDGE_AFTER, Turn, Warning};
use crate::base::Downtime;
use crate::game::{DAY, Time};
use crate::rules::Side;

/// The host's clock may be set back by this many seconds without any timer being adjusted.
const CLOCK_DRIFT: i64 = 30;

impl SavedGame {
    /// Adjusts the timers for any downtime or change of the host's clock since the game was saved.
    pub fn catch_up(&mut self, downtime: Downtime, now: Time) {
        self.give_back(downtime, now);
        self.pull_back_future_times(now);
    }

    /// Pulls back any times that lie in the future because the host's clock has been set back.
    fn pull_back_future_times(&mut self, now: Time) {
        let is_ahead = |time: Time, by: i64| time - now > by + CLOCK_DRIFT;
        self.ended = self.ended.map(|ended| if is_ahead(ended, 0) { now } else { ended });
        for side in Side::BOTH {
            if let Some(due) = self.place.pings_due[side].as_mut().filter(|due| is_ahead(**due, NUDGE_AFTER))
            {
                *due = now + NUDGE_AFTER;
            }
        }
        // A closed channel is retried once a day, so its board can rightly be due a day ahead.
        let longest_wait = if self.place.venue.can_post { 0 } else { DAY };
        if let Some(due) = self.place.board_due.as_mut().filter(|due| is_ahead(**due, longest_wait)) {
            *due = now;
        }
        if self.ended.is_none() && is_ahead(self.turn.since, 0) {
            // The board shows a deadline from the wrong clock, so the turn starts again with a new board.
            self.turn = Turn::new(now);
            self.owe_board(now);
        }
    }

    /// Extends the game's timers by any downtime that they have not yet been given.
    fn give_back(&mut self, downtime: Downtime, now: Time) {
        if self.ended.is_some() || downtime.total <= self.downtime_seen {
            return;
        }
        let seconds = downtime.owed_to(self.downtime_seen, self.turn.since);
        if let Some(round) = &mut self.round {
            round.ends = round.ends + (downtime.total - self.downtime_seen);
        }
        self.downtime_seen = downtime.total;
        self.turn.give_back(seconds);
        for side in Side::BOTH {
            self.place.pings_due[side] = self.place.pings_due[side].map(|at| at + seconds);
        }
        if self.turn.warning == Warning::Owed {
            self.owe_board(now);
        }
    }
}
