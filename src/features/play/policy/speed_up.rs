//! Agreeing in mid-game to go on at a brisk pace.

use std::fmt;
use std::str::FromStr;

use super::saved_game::{SavedGame, SpeedUp};
use super::stakes::FEWEST_PIECES_FOR_A_CHOICE;
use crate::game::{HOUR, Pace, Time};
use crate::rules::{Invalid, Side};

const OFFERED_AFTER: i64 = HOUR;

impl fmt::Display for SpeedUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Offered => f.write_str("offered"),
            Self::WantedBy(side) => side.fmt(f),
        }
    }
}

impl FromStr for SpeedUp {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        if text == "offered" { Ok(Self::Offered) } else { text.parse().map(Self::WantedBy) }
    }
}

impl SavedGame {
    /// Returns when the board should start offering Speed up if this turn lasts that long, or `None` if it
    /// should not.
    pub fn speed_up_due(&self) -> Option<Time> {
        let terms = self.game.terms();
        let would_help =
            terms.pace() == Pace::Full && terms.pieces() >= FEWEST_PIECES_FOR_A_CHOICE && !self.is_solo();
        // With a shorter clock, the turn would be timing out by the time of the offer.
        let may_wait = self.ended.is_none() && (!self.has_clock || self.clock.seconds() > OFFERED_AFTER);
        (self.speed_up.is_none() && would_help && may_wait).then(|| self.turn.since + OFFERED_AFTER)
    }

    pub fn offer_to_speed_up_if_due(&mut self, now: Time) {
        if self.speed_up_due().is_some_and(|due| due <= now) {
            self.speed_up = Some(SpeedUp::Offered);
            self.owe_board(now);
        }
    }

    /// Withdraws a request to speed up. Either player may do so, whoever made the request.
    pub fn keep_the_pace(&mut self, now: Time) {
        if matches!(self.speed_up, Some(SpeedUp::WantedBy(_))) {
            self.speed_up = Some(SpeedUp::Offered);
            self.owe_board(now);
        }
    }

    /// Records that `side` wants a brisk pace. Returns whether the game has just turned brisk.
    pub fn want_to_speed_up(&mut self, side: Side, now: Time) -> bool {
        let is_agreed = self.speed_up == Some(SpeedUp::WantedBy(side.other()));
        if is_agreed {
            self.game.speed_up();
        }
        if is_agreed || self.speed_up == Some(SpeedUp::Offered) {
            self.speed_up = (!is_agreed).then_some(SpeedUp::WantedBy(side));
            self.owe_board(now);
        }
        is_agreed
    }
}
