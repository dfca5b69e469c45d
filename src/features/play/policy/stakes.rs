//! What a game can earn, and the limits that stop people from farming ratings and medals.

use strum::{Display, EnumString};

use crate::game::{Ending, Game, Terms, Verdict};

/// How many games between the same two people count, of those begun within 24 hours.
pub const COUNTED_GAMES_A_DAY: u32 = 3;

/// With fewer pieces a side there is too little choice for a win to show skill.
pub const FEWEST_PIECES_FOR_SKILL: u8 = 3;

/// A lone piece never has a choice, so a one-piece game is not rated, and does not add to a career's games or
/// wins.
pub const FEWEST_PIECES_FOR_A_CHOICE: u8 = 2;

/// A game that is given up before this many throws per piece has ended early. That is a quarter to a third of
/// a game.
const EARLY_THROWS_PER_PIECE: usize = 10;

/// What a game counts for. This is fixed when the game begins, so that nobody can choose it after seeing how
/// the game goes. Only a restore changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Stakes {
    /// The game counts for ratings, leaderboards and medals.
    Rated,
    /// The game counts for medals, but is not rated.
    Friendly,
    /// The game earns nothing, because these two players have reached their daily limit.
    Repeat,
    /// One account plays both sides, so the game earns nothing and adds no win or loss.
    Together,
    /// The game was running in a backup that has been restored, so its players may have seen its next throws.
    /// It earns nothing, and adds no win or loss.
    Exposed,
    /// The game takes up a position of another, so it earns nothing, and adds no win or loss.
    Practice,
}

impl Stakes {
    /// Returns the stakes of a new game between two players who have begun `games_today` games in the last 24
    /// hours.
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
