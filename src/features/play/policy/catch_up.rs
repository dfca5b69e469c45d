//! What downtime, and a host's clock that is set back, do to a game's timers.

use super::saved_game::SavedGame;
use super::turn::{NUDGE_AFTER, Turn, Warning};
use crate::base::Downtime;
use crate::game::{DAY, Time};
use crate::rules::Side;

/// The seconds by which a clock may be set back before anything is done about it.
const CLOCK_DRIFT: i64 = 30;

impl SavedGame {
    /// Allows for what has become of the bot, and of its clock, since the game was saved.
    pub fn catch_up(&mut self, downtime: Downtime, now: Time) {
        self.give_back(downtime, now);
        self.return_from_the_future(now);
    }

    /// After the host's clock has been set back, what seems not to have happened yet has happened now.
    fn return_from_the_future(&mut self, now: Time) {
        let is_ahead = |time: Time, by: i64| time - now > by + CLOCK_DRIFT;
        self.ended = self.ended.map(|ended| if is_ahead(ended, 0) { now } else { ended });
        for side in Side::BOTH {
            if let Some(due) = self.place.pings_due[side].as_mut().filter(|due| is_ahead(**due, NUDGE_AFTER))
            {
                *due = now + NUDGE_AFTER;
            }
        }
        // A closed channel is tried once a day.
        let longest_wait = if self.place.venue.can_post { 0 } else { DAY };
        if let Some(due) = self.place.board_due.as_mut().filter(|due| is_ahead(**due, longest_wait)) {
            *due = now;
        }
        if self.ended.is_none() && is_ahead(self.turn.since, 0) {
            // Its board gives a deadline by the wrong clock, so the turn is shown afresh.
            self.turn = Turn::new(now);
            self.owe_board(now);
        }
    }

    /// Gives the game's timers back any time for which the bot has been away.
    fn give_back(&mut self, downtime: Downtime, now: Time) {
        if self.ended.is_some() || downtime.total <= self.downtime_seen {
            return;
        }
        let seconds = downtime.owed_to(self.downtime_seen, self.turn.since);
        if let Some(round) = &mut self.round {
            round.give_back(downtime.total - self.downtime_seen);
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
