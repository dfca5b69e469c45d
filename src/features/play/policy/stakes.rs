//! What a game can earn: the rule against farming.

use strum::{Display, EnumString};

use crate::game::{Ending, Game, Terms, Verdict};

/// How many games between the same two people count, of those begun within 24 hours.
pub const COUNTED_GAMES_A_DAY: u32 = 3;

/// With fewer pieces a side there is too little choice for a win to show skill.
pub const FEWEST_PIECES_FOR_SKILL: u8 = 3;

/// A lone piece never has a choice, so its game is neither rated nor counted toward persistence.
pub const FEWEST_PIECES_FOR_A_CHOICE: u8 = 2;

/// A quarter to a third of a game.
const EARLY_THROWS_PER_PIECE: usize = 10;

/// Settled when a game begins, so that nobody can choose it on seeing how the game goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Stakes {
    /// Ratings, leaderboards and medals.
    Rated,
    /// Medals only.
    Friendly,
    /// Nothing: the same two have already played their share today.
    Repeat,
    /// Nothing, not even a result: one account plays both sides.
    Together,
}

impl Stakes {
    /// The stakes of a new game between two who have begun `games_today` in the last 24 hours.
    pub fn of(rated: bool, terms: Terms, games_today: u32) -> Self {
        match (games_today >= COUNTED_GAMES_A_DAY, rated && terms.pieces() >= FEWEST_PIECES_FOR_A_CHOICE) {
            (true, _) => Self::Repeat,
            (false, true) => Self::Rated,
            (false, false) => Self::Friendly,
        }
    }
}

/// Whether the game was given up so soon that it earns nothing. It is still the loser's loss.
pub fn ended_early(game: &Game) -> bool {
    matches!(
        game.verdict(),
        Some(Verdict::Won { by: Ending::Resignation | Ending::Timeout | Ending::Deadline, .. })
    ) && game.throws_made() < EARLY_THROWS_PER_PIECE * usize::from(game.terms().pieces())
}
