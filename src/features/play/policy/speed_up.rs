//! Agreeing in mid-game to go on at a brisk pace.

use super::saved_game::{SavedGame, SpeedUp};
use crate::game::{HOUR, Pace, Time};
use crate::honours::FEWEST_PIECES_FOR_A_CHOICE;
use crate::rules::Side;

const OFFERED_AFTER: i64 = HOUR;

impl SpeedUp {
    pub(crate) const fn id(self) -> Option<&'static str> {
        match self {
            Self::NotOffered => None,
            Self::Offered => Some("offered"),
            Self::WantedBy(side) => Some(side.id()),
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        if id == "offered" { Some(Self::Offered) } else { id.parse().ok().map(Self::WantedBy) }
    }
}

impl SavedGame {
    /// When the board is to begin offering it, if this turn waits that long.
    pub(crate) fn speed_up_due(&self) -> Option<Time> {
        let terms = self.game.terms();
        let would_help =
            terms.pace() == Pace::Full && terms.pieces() >= FEWEST_PIECES_FOR_A_CHOICE && !self.is_solo();
        // With a shorter clock, the game is about to end by then.
        let may_wait = self.ended.is_none() && (!self.has_clock || self.clock.seconds() > OFFERED_AFTER);
        (self.speed_up == SpeedUp::NotOffered && would_help && may_wait)
            .then(|| self.turn.since + OFFERED_AFTER)
    }

    pub(crate) fn offer_to_speed_up_if_due(&mut self, now: Time) {
        if self.speed_up_due().is_some_and(|due| due <= now) {
            self.speed_up = SpeedUp::Offered;
            self.owe_board(now);
        }
    }

    /// Either player can take a wish to speed up off the board, their own or the other's.
    pub(crate) fn keep_the_pace(&mut self, now: Time) {
        if matches!(self.speed_up, SpeedUp::WantedBy(_)) {
            self.speed_up = SpeedUp::Offered;
            self.owe_board(now);
        }
    }

    /// Notes that `side` wants it. Returns whether the game has just turned brisk.
    pub(crate) fn want_to_speed_up(&mut self, side: Side, now: Time) -> bool {
        let is_agreed = self.speed_up == SpeedUp::WantedBy(side.other());
        if is_agreed {
            self.game.speed_up();
        }
        if is_agreed || self.speed_up == SpeedUp::Offered {
            self.speed_up = if is_agreed { SpeedUp::NotOffered } else { SpeedUp::WantedBy(side) };
            self.owe_board(now);
        }
        is_agreed
    }
}
