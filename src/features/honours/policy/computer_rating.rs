//! The rating from games against the computer. Each level's own is fixed, by how often it beats random moves.

use super::facts::Facts;
use super::rating::Rating;
use crate::engine::Level;
use crate::features::play::{FEWEST_PIECES_FOR_SKILL, SavedGame};
use crate::game::{Pace, Terms};
use crate::rules::{RuleSet, Side};

impl Rating {
    /// Everyone starts as random moves would end, so a place on the board has to be earned.
    pub const RANDOM_MOVER: Self = Self { value: 1000.0, ..Self::NEWCOMER };

    pub fn after_computer(self, level: Level, terms: Terms, won: bool) -> Self {
        let value = match level {
            Level::Novice => 1075.0,
            Level::Scribe => 1155.0,
            Level::Vizier => 1225.0,
            Level::Pharaoh => 1350.0,
        };
        // Luck decides more games under some terms, which must not be a way up. `docs/honours.md` has the figures.
        let rules = match terms.rules() {
            RuleSet::Pharaohs => 1.0,
            RuleSet::Scarabs => 1.25,
            RuleSet::Kendall => 0.67,
        };
        let pace = if terms.pace() == Pace::Brisk { 0.9 } else { 1.0 };
        self.after_weighed(Self { value, deviation: 0.0, ..self }, won, rules * pace)
    }
}

/// The rating after a finished game, or `None` if that leaves it alone. A loss counts even with hints, and so
/// does leaving a game unfinished, since otherwise either would be a way out of losing.
pub fn after_game(before: Option<Rating>, saved: &SavedGame, side: Side) -> Option<Rating> {
    let terms = saved.game.terms();
    let level = saved.level().filter(|_| saved.counts() && terms.pieces() >= FEWEST_PIECES_FOR_SKILL)?;
    let won = match Facts::counted(saved, side) {
        Some(facts) if facts.won && facts.hinted => return None,
        Some(facts) => facts.won,
        None if saved.game.is_under_way() => false,
        None => return None,
    };
    Some(before.unwrap_or(Rating::RANDOM_MOVER).after_computer(level, terms, won))
}
