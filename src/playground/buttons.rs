//! What a button does, read from its `custom_id` as `docs/formats.md` describes it.

use crate::base::Button;
use crate::rules::House;

pub(super) fn verb(button: &Button) -> &str {
    button.custom_id.split(':').nth(1).unwrap_or_default()
}

/// The house of the piece that the button moves, in a game, a lesson or a puzzle.
pub(super) fn house(button: &Button) -> Option<House> {
    match button.custom_id.split(':').collect::<Vec<_>>()[..] {
        [_, "move" | "vote" | "lesson" | "strategy", _, _, house]
        | [_, "dailymove", _, _, _, house]
        | [_, "retry", _, _, _, _, house]
        | [_, "solve", _, house, ..] => House::new(house.parse().ok()?),
        _ => None,
    }
}
