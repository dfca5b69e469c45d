//! Which tip each board has. A board has one at most, so a twist waits until it happens with no other before it.

use super::saved_game::SavedGame;
use crate::game::{Entry, Twist, Twists};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Goal,
    Twist(Twist),
}

impl SavedGame {
    /// The tip for the board that is waiting for `side`.
    pub fn tip(&self, side: Side) -> Option<Tip> {
        self.tips(side, self.game.entries().len()).0
    }

    /// The twists that `side`'s player has been told of, in earlier games and on the boards that they played on.
    pub fn twists_told(&self, side: Side) -> Twists {
        let last_say = self.game.entries().iter().rposition(|entry| self.is_a_say_of(side, entry));
        self.tips(side, last_say.unwrap_or(0)).1
    }

    /// Goes through the side's boards for the first `count` entries. Returns the last one's tip, and all that
    /// has been told by then.
    fn tips(&self, side: Side, count: usize) -> (Option<Tip>, Twists) {
        let Some(person) = self.seats[side].person() else { return (None, Twists::default()) };
        let (rules, entries) = (self.game.terms().rules(), &self.game.entries()[..count]);
        let says = (0..count).filter(|&index| self.is_a_say_of(side, &entries[index]));
        let (mut tip, mut told, mut from) = (None, person.twists_met, 0);
        for (nth, until) in says.chain([count]).enumerate() {
            let is_new = |&twist: &Twist| {
                !told.contains(rules, twist)
                    && entries[from..until].iter().any(|it| twist.happens_in(rules, &it.play))
            };
            tip = if nth == 0 && person.newcomer {
                Some(Tip::Goal)
            } else {
                Twist::ALL.into_iter().find(is_new).map(Tip::Twist)
            };
            if let Some(Tip::Twist(twist)) = tip {
                told = told.with(rules, twist);
            }
            from = until;
        }
        (tip, told)
    }

    fn is_a_say_of(&self, side: Side, entry: &Entry) -> bool {
        (entry.play.side == side || self.is_together()) && (entry.chosen || entry.by_hand)
    }
}
