//! How long a game usually takes. `cargo bench --bench pace` prints the tables.

use super::{Pace, Terms};
use crate::rules::RuleSet;

/// A game with at most this many hand-overs ends in ten days if each player looks in once a day.
const FEW_HAND_OVERS: u16 = 20;

/// Each figure is a range, `[low, high]`, between the mean for casual players and that for strong ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    /// How many choices the two sides make in all.
    pub choices: [u16; 2],
    /// How often the next choice passes to the other player.
    pub hand_overs: [u16; 2],
}

/// Row n is for n + 1 pieces a side. It holds the range of choices, and then the range of hand-overs.
#[rustfmt::skip]
const fn table(rules: RuleSet, pace: Pace) -> &'static [[u16; 4]] {
    match (rules, pace) {
        (RuleSet::Pharaohs, Pace::Full) => &[
            [0, 0, 0, 0], [27, 27, 12, 13], [54, 54, 26, 26], [82, 82, 40, 41], [115, 119, 58, 59], [152, 163, 78, 82], [194, 200, 100, 101],
        ],
        (RuleSet::Pharaohs, Pace::Brisk) => &[
            [0, 0, 0, 0], [19, 19, 8, 8], [32, 33, 13, 14], [39, 40, 15, 16], [37, 39, 14, 15], [44, 46, 16, 17], [53, 58, 18, 18],
        ],
        (RuleSet::Scarabs, Pace::Full) => &[
            [0, 0, 0, 0], [41, 43, 22, 24], [76, 78, 42, 43], [120, 142, 68, 81], [176, 241, 100, 139],
        ],
        (RuleSet::Scarabs, Pace::Brisk) => &[
            [0, 0, 0, 0], [28, 31, 15, 17], [46, 48, 24, 24], [71, 89, 36, 44], [95, 142, 45, 68],
        ],
        (RuleSet::Kendall, Pace::Full) => &[
            [0, 0, 0, 0], [35, 35, 17, 18], [67, 67, 35, 36], [97, 97, 52, 54], [130, 131, 71, 74], [159, 162, 91, 91], [187, 196, 107, 111],
        ],
        (RuleSet::Kendall, Pace::Brisk) => &[
            [0, 0, 0, 0], [16, 17, 7, 8], [33, 35, 13, 15], [39, 41, 15, 16], [40, 41, 15, 16], [45, 49, 17, 18], [50, 53, 17, 19],
        ],
    }
}

impl Terms {
    pub fn usual_length(self) -> Length {
        let [fewest, most, least_often, most_often] =
            table(self.rules(), self.pace())[usize::from(self.pieces()) - 1];
        Length { choices: [fewest, most], hand_overs: [least_often, most_often] }
    }

    /// Brisk terms with as many pieces as still make a short game, or `None` if there is nothing to gain.
    pub fn quicker(self) -> Option<Self> {
        let is_short = |terms: &Self| terms.usual_length().hand_overs[1] <= FEW_HAND_OVERS;
        let brisk = (Self::QUICK_PIECES..=self.pieces()).rev().filter_map(|pieces| {
            Some(
                Self::new(self.rules(), pieces)
                    .ok()?
                    .with_streak_limit(self.streak_limit())
                    .with_pace(Pace::Brisk),
            )
        });
        let quickest = brisk.clone().next_back();
        brisk.into_iter().find(is_short).or(quickest).filter(|&quicker| quicker != self && !is_short(&self))
    }
}
