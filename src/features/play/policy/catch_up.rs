//! Adjusts a game after the bot has been away, or has been restored from a backup.

use super::saved_game::SavedGame;
use super::stakes::Stakes;
use super::turn::{Turn, Warning};
use crate::base::Downtime;
use crate::game::Time;
use crate::rules::Side;

impl SavedGame {
    /// Extends the game's timers by any downtime that they have not yet been given.
    pub fn catch_up(&mut self, downtime: Downtime, now: Time) {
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

    /// Stops a restored game from counting, and shows its turn afresh. The game may have gone on after the
    /// backup, so its revision and edition `leap` past any that a button or a nonce could hold.
    pub fn expose(&mut self, leap: u32, now: Time) {
        if !self.is_only_for_play() {
            self.stakes = Stakes::Exposed;
        }
        self.revision += leap;
        self.place.edition += leap;
        self.turn = Turn::new(now);
        self.owe_board(now);
        if self.place.venue.can_post && !self.is_solo() {
            self.place.discard_board();
            for side in Side::BOTH {
                self.owe_ping(side, now);
            }
        }
    }
}
