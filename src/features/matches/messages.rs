//! The message that seals the dice of a match's next game.

use crate::base::{Language, Message};
use crate::features::people;
use crate::features::play::{self, SavedGame};
use crate::game::Seed;
use crate::rules::Side;

/// The first player whom it names counts as the challenger.
pub fn seal(lang: Language, previous: &SavedGame, seed: Seed) -> Message {
    let [one, other] = Side::BOTH.map(|side| people::mention(lang, &previous.seats[side]));
    Message::lines([
        say!(lang, "match-next", one = one, other = other),
        play::seal_line(lang, &seed.commitment()),
    ])
}
