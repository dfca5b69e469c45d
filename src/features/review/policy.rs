//! How well someone has been playing, and what can be shared of a game.

use strum::{Display, EnumString};

use crate::engine::{Tally, Theme};

/// The trend of a person's accuracy covers their last `JUDGED_GAMES` games. Up to `RECENT_GAMES` of them
/// count as recent.
pub const JUDGED_GAMES: u32 = 20;
const RECENT_GAMES: usize = 5;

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
