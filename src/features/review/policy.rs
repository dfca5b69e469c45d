//! How well someone has been playing, and what can be shared of a game.

use strum::{Display, EnumString};

use crate::base::GameNumber;
use crate::engine::{Review, Tally, Theme};
use crate::features::play::SavedGame;
use crate::rules::Side;

/// The trend of a person's accuracy covers their last `JUDGED_GAMES` games. Up to `RECENT_GAMES` of them
/// count as recent.
pub const JUDGED_GAMES: u32 = 20;
const RECENT_GAMES: usize = 5;

/// How well a person played in one game that counts.
#[derive(Clone, Copy, Debug)]
pub struct Judgement {
    pub game: GameNumber,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Form {
    /// Their accuracy in their latest games, and in those before.
    pub recent: Option<f64>,
    pub earlier: Option<f64>,
    pub costliest: Option<Theme>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Shareable {
    Review,
    Highlights,
}

impl Judgement {
    /// Returns `None` if the player took a hint, or had no choice that mattered.
    pub fn of(saved: &SavedGame, side: Side, review: &Review) -> Option<Self> {
        let tally = review.sides[side];
        (saved.game.hints(side) == 0 && tally.accuracy().is_some())
            .then_some(Self { game: saved.number, tally })
    }
}

impl Form {
    /// `games` holds the tallies of a person's games, latest first.
    pub fn of(games: &[Tally]) -> Self {
        // Splitting a short list in half lets two games give a trend.
        let (recent, earlier) = games.split_at(games.len().div_ceil(2).min(RECENT_GAMES));
        let accuracy = |games: &[Tally]| {
            let sum = |figure: fn(&Tally) -> f64| games.iter().map(figure).sum();
            Tally::share_kept(sum(|game| game.mistakes), sum(|game| game.at_stake))
        };
        let costs = std::array::from_fn(|theme| games.iter().map(|game| game.by_theme[theme]).sum());
        Self { recent: accuracy(recent), earlier: accuracy(earlier), costliest: Theme::costliest(costs) }
    }
}
