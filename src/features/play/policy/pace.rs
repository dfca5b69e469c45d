//! How a game's pace changes: by itself if it is adaptive, or because both players agree.

use std::fmt;
use std::str::FromStr;

use super::saved_game::SavedGame;
use super::stakes::FEWEST_PIECES_FOR_A_CHOICE;
use crate::game::{HOUR, Pace, Time};
use crate::rules::{Invalid, Side};

/// A turn that waits this long shows that the players are not both there.
const SLOW_TURN: i64 = HOUR;

/// How far the players have come in agreeing on [`SavedGame::other_pace`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaceOffer {
    /// The board has a button for it. The button stays, so that the other player sees it too.
    Offered,
    WantedBy(Side),
}

impl fmt::Display for PaceOffer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Offered => f.write_str("offered"),
            Self::WantedBy(side) => side.fmt(f),
        }
    }
}

impl FromStr for PaceOffer {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        if text == "offered" { Ok(Self::Offered) } else { text.parse().map(Self::WantedBy) }
    }
}

impl SavedGame {
    /// The pace that both players can agree to change to.
    pub fn other_pace(&self) -> Pace {
        if self.game.terms().pace() == Pace::Full { Pace::Brisk } else { Pace::Full }
    }

    /// Whether the game has turned brisk by itself. A game that is brisk by agreement has no offer.
    pub fn has_adapted(&self) -> bool {
        self.game.terms().pace() == Pace::Brisk && self.pace_offer.is_some()
    }

    /// The pace that the players last agreed on, which a rematch offers again.
    pub fn agreed_pace(&self) -> Pace {
        if self.has_adapted() { Pace::Adaptive } else { self.game.terms().pace() }
    }

    /// Returns when this turn will count as slow, or `None` if that would change nothing.
    pub fn slow_turn_due(&self) -> Option<Time> {
        let terms = self.game.terms();
        let would_change = match terms.pace() {
            Pace::Adaptive => true,
            Pace::Full => self.pace_offer.is_none(),
            Pace::Brisk => false,
        };
        let would_help = terms.pieces() >= FEWEST_PIECES_FOR_A_CHOICE && !self.is_solo();
        // With a shorter clock, the turn would be timing out by then.
        let may_wait = self.ended.is_none() && (!self.has_clock || self.clock.seconds() > SLOW_TURN);
        (would_change && would_help && may_wait).then(|| self.turn.since + SLOW_TURN)
    }

    /// After a slow turn an adaptive game goes on brisk, and a full one offers to. The choice that is waiting
    /// stays with its player, who has been pinged for it.
    pub fn note_slow_turn_if_due(&mut self, now: Time) {
        if self.slow_turn_due().is_some_and(|due| due <= now) {
            if self.game.terms().pace() == Pace::Adaptive {
                self.game.set_pace(Pace::Brisk);
            }
            self.pace_offer.get_or_insert(PaceOffer::Offered);
            self.owe_board(now);
        }
    }

    /// Records that `side` wants `pace`. Wanting things as they are declines a request, or withdraws it.
    /// Returns whether the pace has changed.
    pub fn want_pace(&mut self, side: Side, pace: Pace, now: Time) -> bool {
        let offer = match self.pace_offer {
            None => return false,
            Some(_) if pace != self.other_pace() => Some(PaceOffer::Offered),
            Some(PaceOffer::WantedBy(by)) if by != side => None,
            Some(_) => Some(PaceOffer::WantedBy(side)),
        };
        if offer != self.pace_offer {
            self.pace_offer = offer;
            self.owe_board(now);
        }
        if offer.is_none() {
            self.game.set_pace(pace);
        }
        offer.is_none()
    }
}
